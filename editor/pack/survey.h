/* Reads and judges a pack's levels in the background: first what is on the screen, and on no more
 * than one processor. */
#pragma once

#include "editor/pack/pack_level.h"

typedef struct MsSurvey MsSurvey;

/* `levels` is where the pack keeps its MsPackLevel pointers. `progressed` follows each result. */
MsSurvey *ms_survey_new(GPtrArray *const *levels, GHookFunc progressed, gpointer data);

/* Cancels the work, and does not wait for it. */
void ms_survey_free(MsSurvey *survey);

/* Looks for work, after the list or a level in it has changed. */
void ms_survey_wake(MsSurvey *survey);

/* Drops the judging that is under way, and leaves the processors to the live checks for a moment.
 */
void ms_survey_yield(MsSurvey *survey);

gboolean ms_survey_is_busy(const MsSurvey *survey);
