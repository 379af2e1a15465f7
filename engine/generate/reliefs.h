/* The lines along which a level can be drawn.
 *
 * A *relief* gives each cell a height, and a figure is all cells between two heights. So one relief
 * holds a family of figures that fit into each other:
 *
 *     4 3 2 3 4        . . . . .        . . x . .        x x . x x
 *     3 2 1 2 3        . . x . .        . x . x .        x . . . x
 *     2 1 0 1 2        . x x x .        x . . . x        . . . . .
 *     3 2 1 2 3        . . x . .        . x . x .        x . . . x
 *     4 3 2 3 4        . . . . .        . . x . .        x x . x x
 *                       0 to 1             2              3 to 4
 */
#pragma once

#include "generate/sketch.h"

/* Any relief for the sketch's board: geometry, its own outline, or the shape that a thing in the
 * same layer has in another level. No height is below 0. */
MsRelief ms_pick_relief(const MsSketch *sketch, MsLayer layer);
