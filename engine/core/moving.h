/* Edits that move cells with all that is on them, the ends of portals and drops included. */
#pragma once

#include "core/edits.h"

typedef enum {
    MS_FLIP_LEFT_RIGHT = 1 << 0,
    MS_FLIP_UP_DOWN = 1 << 1,
} MsFlip;

/* Adds so many cells at each edge, or removes them for a negative count. False, with nothing
 * changed, where the size would leave the mode's limits.
 *
 * A painted spawner or exit that is where the default would be stays at its column's end. A new
 * column has one there too, unless the column beside it goes without. */
bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom);

/* Both take an area that is on the board. Default spawners and exits belong to no area, and
 * flipping up and down leaves painted ones at their column's end, as resizing does. */
void ms_level_move(MsLevel *level, MsArea area, int right, int down);
void ms_level_flip(MsLevel *level, MsArea area, MsFlip flip);
