/* What reaches beyond one cell: a big thing, which is only ever edited whole, and a wall, which
 * lies between two cells. */
#pragma once

#include "core/area.h"

/* The cells of the thing that has this tile on this cell. */
MsArea ms_tile_extent(MsTile tile, MsCell cell);

/* The same of what a layer holds. */
MsArea ms_board_extent(const MsBoard *board, MsLayer layer, MsCell cell);

/* Whether two tiles differ at most in their size, and in their place within a big thing. */
bool ms_tile_is_like(MsTile a, MsTile b);

/* Whether it is of a thing whose size is "any". */
bool ms_tile_stretches(const MsKit *kit, MsTile tile);

/* Whether a quarter turn would give it a size that its thing cannot have. */
bool ms_tile_is_rigid(const MsKit *kit, MsTile tile);

/* Sets every cell of the thing there to `blank`. */
void ms_board_erase_whole(MsBoard *board, MsLayer layer, MsCell cell, MsTile blank);

/* The smallest area round this one that cuts no big thing in these layers, a bit for each. */
MsArea ms_board_whole_area(const MsBoard *board, MsArea area, unsigned layers);

/* Between two cells that are next to each other. Does nothing unless both are on the board. */
void ms_board_set_wall(MsBoard *board, MsCell a, MsCell b, bool wall);
