/* The middle of the window: the tools, the palette, the board and the findings under it. */
#pragma once

#include <adwaita.h>

#include "editor/canvas/heat_bar.h"

#define MS_TYPE_CANVAS (ms_canvas_get_type())
G_DECLARE_FINAL_TYPE(MsCanvas, ms_canvas, MS, CANVAS, AdwBin)

/* Once, before it is shown. */
void ms_canvas_set_sources(MsCanvas *self, MsJudge *judge, MsExplainer *explainer);

/* `document` may be NULL. */
void ms_canvas_set_document(MsCanvas *self, MsDocument *document);

/* Whose deal shows, faded, on the dealt cells. */
void ms_canvas_set_seed(MsCanvas *self, uint32_t seed);

void ms_canvas_show_heat(MsCanvas *self, MsHeatKind kind);
void ms_canvas_focus_board(MsCanvas *self);

/* Gives the board the focus when the popover closes, where GTK would leave it on a button. */
void ms_canvas_refocus_after(MsCanvas *self, GtkPopover *popover);
