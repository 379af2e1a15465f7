/* Draws one frame of a play with cairo. It knows no widget. */
#pragma once

#include "editor/playtest/backdrop.h"
#include "editor/playtest/play.h"

/* Where the board lies in an area. */
typedef struct {
    int x, y; /* of the top left corner of a1 */
    int size; /* of a cell */
} MsPlacement;

/* Centres the play's level, which it must have. */
MsPlacement ms_frame_place(const MsPlay *play, int width, int height);

/* With the top left corner of a1 at the origin. Without a game it draws the level as painted.
 * The surface must be clear, since a tutorial dims all that is on it. */
void ms_frame_draw(const MsPainter *painter, MsBackdrop *backdrop, const MsPlay *play);
