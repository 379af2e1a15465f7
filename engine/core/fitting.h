/* Makes a tile one that its thing can have, after a kit's edit or on the way to another kit. */
#pragma once

#include "core/tile.h"

/* The top left tile with the nearest hit points, colours and size that the thing allows. Hit points
 * of 0 mean whole. */
MsTile ms_tile_fitted(const MsKit *kit, MsTile tile);

/* Makes a tile of one kit that of the thing with the same name in another. False, with nothing
 * changed, where there is none. */
bool ms_tile_move_to_kit(MsTile *tile, const MsKit *from, const MsKit *to);
