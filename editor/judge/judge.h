/* Judges the editor's levels off the main thread: the open one anew after each edit, and the rest
 * of its pack one after another. It knows no widget. */
#pragma once

#include "editor/judge/pack_level.h"

#define MS_TYPE_JUDGE (ms_judge_get_type())
G_DECLARE_FINAL_TYPE(MsJudge, ms_judge, MS, JUDGE, GObject)

/* Signals about the open level:
 *   "restarted"  the document or its level is another, and all its results are gone
 *   "validated"  the validation came
 *   "measured"   a difficulty or the forecast came. The last difficulty may add a finding.
 * About any level of the pack:
 *   "judged"     the MsPackLevel that it passes has a new judgement
 *
 * Dropping the last reference cancels the work and does not wait for it.
 */

/* `cache` is the folder in which results are kept, or NULL. */
MsJudge *ms_judge_new(const char *cache);

/* Connects a handler, swapped, to all three signals about the open level. */
void ms_judge_follow(MsJudge *self, GCallback handler, gpointer object);

/* `document` may be NULL. */
void ms_judge_set_document(MsJudge *self, MsDocument *document);
MsDocument *ms_judge_get_document(MsJudge *self);

/* The document's level, or NULL. */
const MsLevel *ms_judge_get_level(MsJudge *self);

/* Results for the level as it now stands, or NULL while there is none. They live until the next
 * signal. The difficulty is that of the level's bot; where that ends no game, there is none. */
const MsValidation *ms_judge_get_validation(MsJudge *self);
const MsDifficulty *ms_judge_get_difficulty(MsJudge *self);

/* With a calibrated kit, the players' rate, whichever the level's bot is. Else, and until it is
 * measured, it has no games. */
MsRate ms_judge_get_forecast(MsJudge *self);

/* Whether more of the open level's validation or difficulty is to come. */
gboolean ms_judge_is_busy(MsJudge *self);

/* Keeps a reference to the pack's MsPackLevel pointers, and fills in their judgements. */
void ms_judge_set_levels(MsJudge *self, GPtrArray *levels);

/* Looks for work among them, after one has changed or come onto the screen. */
void ms_judge_wake(MsJudge *self);

/* Whether any of them but the open one is still to be judged. */
gboolean ms_judge_has_backlog(MsJudge *self);
