/* The grips beside the board's edges, by which it is resized. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"
#include "editor/canvas/layout.h"

typedef struct {
    GtkWidget *widgets[MS_EDGE_COUNT];
} MsGrips;

void ms_grips_init(MsGrips *self, GtkWidget *parent);
void ms_grips_clear(MsGrips *self);
void ms_grips_allocate(const MsGrips *self, MsLayout at);

/* MS_EDGE_COUNT for a widget that is no grip. */
MsEdge ms_grips_find(const MsGrips *self, GtkWidget *widget);
