/* Draws one cell of the pack's table. */
#pragma once

#include <adwaita.h>

#include "editor/pack/columns.h"

/* A pen that moves from left to right along one line. */
typedef struct {
    GtkWidget *widget;
    GtkSnapshot *snapshot;
    int x, end; /* where it is, and where it must stop */
    int middle; /* the line's y */
} MsCellPainter;

void ms_paint_cell(MsCellPainter *painter, MsLevelColumn column, MsPackLevel *level);
