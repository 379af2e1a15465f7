/* A level's board in miniature. */
#pragma once

#include <adwaita.h>

#include "cleanup.h"

/* Centres it in a square at the origin, for the widget's scale and the current theme. */
void ms_thumbnail_draw(GtkWidget *widget, cairo_t *cairo, const MsLevel *level, int size);
