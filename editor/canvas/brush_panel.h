/* Under the palette of a level with a kit: what the brush is, and its hit points and colours. */
#pragma once

#include <adwaita.h>

#include "editor/canvas/board_editor.h"

#define MS_TYPE_BRUSH_PANEL (ms_brush_panel_get_type())
G_DECLARE_FINAL_TYPE(MsBrushPanel, ms_brush_panel, MS, BRUSH_PANEL, AdwBin)

/* Once. It then shows itself while the board editor has an obstacle for its brush, in such a level.
 */
void ms_brush_panel_set_editor(MsBrushPanel *self, MsBoardEditor *editor);
