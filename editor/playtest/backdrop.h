/* The picture of a board's rim and empty cells, kept from frame to frame. */
#pragma once

#include "art/art.h"

/* It starts zeroed. */
typedef struct {
    cairo_surface_t *picture;
    MsPainter painter; /* that it was drawn for */
    MsCellSet blocked;
    MsCellSet gaps[MS_DIRECTION_COUNT]; /* by the way that pieces pass them */
    int width, height;
} MsBackdrop;

/* Draws the picture anew only where the board's shape, the size or the theme is another. */
void ms_backdrop_draw(MsBackdrop *backdrop, const MsPainter *painter, const MsBoard *board);
void ms_backdrop_clear(MsBackdrop *backdrop);
