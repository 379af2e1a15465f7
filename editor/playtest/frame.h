/* Draws one frame of a play with cairo. It knows no widget. */
#pragma once

#include "art/art.h"
#include "editor/playtest/play.h"

/* Where the board lies in an area. */
typedef struct {
    int x, y; /* of the top left corner of a1 */
    int size; /* of a cell */
} MsPlacement;

/* Centres the play's level, which it must have. */
MsPlacement ms_frame_place(const MsPlay *play, int width, int height);

/* The picture of the rim and the empty cells, kept from frame to frame. It starts zeroed. */
typedef struct {
    cairo_surface_t *picture;
    MsPainter painter; /* that it was drawn for */
    MsCellSet blocked, gaps;
    int width, height;
} MsBackdrop;

void ms_backdrop_clear(MsBackdrop *backdrop);

/* With the top left corner of a1 at the origin. Without a game it draws the level as painted. */
void ms_frame_draw(const MsPainter *painter, MsBackdrop *backdrop, const MsPlay *play);
