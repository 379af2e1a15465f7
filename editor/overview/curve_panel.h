/* The overview's curve, with its zoom and its presets. */
#pragma once

#include "editor/overview/curve_editor.h"

#define MS_TYPE_CURVE_PANEL (ms_curve_panel_get_type())
G_DECLARE_FINAL_TYPE(MsCurvePanel, ms_curve_panel, MS, CURVE_PANEL, AdwBin)

void ms_curve_panel_set_sources(MsCurvePanel *self, MsPackHistory *history,
                                GtkSelectionModel *selection);
MsCurveEditor *ms_curve_panel_get_curve(MsCurvePanel *self);
