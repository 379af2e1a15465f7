/* Checks and measures an edited level, for the other files of this folder. */
#pragma once

#include "analysis/validation.h"
#include "explain/remedy.h"

/* Every check but the target's. Without `search`, only stored solutions prove anything. */
MsValidation *ms_trial_validate(const MsLevel *level, bool search, const MsExplainOptions *options);

/* Counts findings and advice by code, apart from those that only say what was not searched for. */
void ms_trial_count_findings(const MsValidation *validation, int counts[MS_CODE_COUNT]);

/* Whether the edited level has no kind of finding or advice more often than the diagnosed one. */
bool ms_trial_is_sound(const MsDiagnosis *diagnosis, const MsValidation *validation);

/* False when cancelled, and for a level that cannot be dealt. */
bool ms_trial_measure(const MsLevel *level, int first_game, int games,
                      const MsExplainOptions *options, MsShowing *showing);
