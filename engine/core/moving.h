/* Edits that move cells with all that is on them, the ends of portals, the drops, the spawns and
 * the tutorial included.
 *
 * An area has the big things that lie wholly in it, and the walls between two of its cells. A big
 * thing that an edit would cut is removed. In a level with gravity, new cells fall as most do. */
#pragma once

#include "core/edits.h"
#include "core/transform.h"

/* Adds so many cells at each edge, or removes them for a negative count. False, with nothing
 * changed, where the size would leave the mode's limits.
 *
 * A painted spawner or exit that is where the default would be stays at its column's end. A new
 * column has one there too, unless the column beside it goes without. */
bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom);

/* Lifts an area, flips it, and sets it down with its top left on `corner`. It is on the board both
 * before and after.
 *
 * Default spawners and exits belong to no area. Pieces still fall down afterwards, so an area that
 * is rotated or turned upside down leaves painted ones at their column's end, with their drops.
 * In a level with gravity, its directions turn with the cells instead.
 *
 * A rotation removes rigid things, so ask ms_level_find_rigid first. */
void ms_level_transform(MsLevel *level, MsArea area, MsFlip flip, MsCell corner);

/* A big thing in the area that cannot be rotated, or MS_THING_NONE. */
MsThing ms_level_find_rigid(const MsLevel *level, MsArea area);

/* Whether the board keeps to the mode's limits when it is flipped so. */
bool ms_level_can_flip(const MsLevel *level, MsFlip flip);

/* As ms_level_transform of the whole board, whose width and height a rotation exchanges. The
 * columns' ends then keep their distance from the middle, as far as the new width allows. */
void ms_level_flip(MsLevel *level, MsFlip flip);
