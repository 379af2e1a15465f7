/* Draws the canvas: the board, its rulers, and what the editor lays over it. */
#pragma once

#include <gtk/gtk.h>

#include "art/art.h"
#include "editor/canvas/board_editor.h"
#include "editor/canvas/layout.h"
#include "editor/explain/preview.h"
#include "explain/heat_map.h"

typedef struct {
    GtkWidget *widget; /* lends its font and its colours */
    MsSprites *sprites;
    MsLayout layout;
    MsBoardEditor *editor; /* with a level */

    /* Each may be NULL. */
    const MsFindings *findings;
    const MsHeatMap *heat;
    const MsPreview *preview; /* of a level of the same size, in place of all else */
    const MsCell *hover;

    MsCellSide hover_side; /* with `hover` */
    MsCellSet spotlight;
    bool shows_cursor, shows_flow;
} MsPicture;

void ms_picture_draw(const MsPicture *picture, cairo_t *cairo);

/* Sets the colour of a place on a heat map's scale, from 0 to 1. */
void ms_picture_use_heat(cairo_t *cairo, double heat);
