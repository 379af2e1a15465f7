/* Tunes levels one after another, and shows each change before any is made. */
#pragma once

#include <adwaita.h>

#include "editor/judge/pack_level.h"
#include "editor/shaping/tuned.h"

#define MS_TYPE_TUNE_DIALOG (ms_tune_dialog_get_type())
G_DECLARE_FINAL_TYPE(MsTuneDialog, ms_tune_dialog, MS, TUNE_DIALOG, AdwWindow)

/* Signals:
 *   "accepted"  it closes right after
 */

/* One level, to a rate that the user may change. A result that falls short can be accepted too. */
MsTuneDialog *ms_tune_dialog_new(MsPackLevel *level, double rate, const char *title,
                                 const char *verb);

/* Each of the MsPackLevel pointers to the middle of its target. */
MsTuneDialog *ms_tune_dialog_new_for_targets(GPtrArray *levels);

/* The MsPackLevel pointers that it tunes. */
const GPtrArray *ms_tune_dialog_get_levels(MsTuneDialog *self);

/* Hands over the result for one of them, or NULL if that level is to stay as it is. */
MsTuned *ms_tune_dialog_take_result(MsTuneDialog *self, guint index);
