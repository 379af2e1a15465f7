/* The pack's difficulty curve as a control: a drag over it draws the levels' targets. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

#define MS_TYPE_CURVE_EDITOR (ms_curve_editor_get_type())
G_DECLARE_FINAL_TYPE(MsCurveEditor, ms_curve_editor, MS, CURVE_EDITOR, GtkDrawingArea)

/* Signals:
 *   "level-chosen" (MsPackLevel *level)  by a click
 */

/* `view` counts levels: its value is the first that is shown, and its page size how many are. */
void ms_curve_editor_set_sources(MsCurveEditor *self, MsPackHistory *history,
                                 GtkSelectionModel *selection, GtkAdjustment *view);

/* Shows `factor` times as many levels, around the selection if that is in view. */
void ms_curve_editor_zoom(MsCurveEditor *self, double factor);

/* New references to the MsPackLevel pointers that are shown, and that no filter leaves out. */
GPtrArray *ms_curve_editor_list_shown(MsCurveEditor *self);

/* Shows a win rate as the level's target to be, as a drag does. */
void ms_curve_editor_draft(MsCurveEditor *self, MsPackLevel *level, double rate);
void ms_curve_editor_drop_drafts(MsCurveEditor *self);

/* Makes the drafts the levels' targets, as one undo step. */
void ms_curve_editor_apply_drafts(MsCurveEditor *self);
