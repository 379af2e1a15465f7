/* Checks and measures an edited level, for the other files of this folder. */
#pragma once

#include "analysis/validation.h"
#include "explain/remedy.h"

/* Every check but the target's. Without `search`, only stored solutions prove anything. */
MsValidationOptions ms_trial_checks(bool search, const MsExplainOptions *options);

/* False when cancelled, and for a level that cannot be dealt. */
bool ms_trial_measure(const MsLevel *level, int first_game, int games,
                      const MsExplainOptions *options, MsShowing *showing);
