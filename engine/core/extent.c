/* Big things and walls on a board. */
#include "core/extent.h"

MsArea ms_tile_extent(MsTile tile, MsCell cell)
{
    if (!ms_tile_is_big(tile))
        return ms_area_between(cell, cell);
    return (MsArea){cell.x - tile.x, cell.y - tile.y, tile.width, tile.height};
}

MsArea ms_board_extent(const MsBoard *board, MsLayer layer, MsCell cell)
{
    return ms_tile_extent(ms_board_get(board, layer, cell), cell);
}

bool ms_tile_is_like(MsTile a, MsTile b)
{
    return a.thing == b.thing && a.depth == b.depth && a.colors == b.colors;
}

bool ms_tile_stretches(const MsKit *kit, MsTile tile)
{
    return ms_tile_is_big(tile) && ms_thing_info(kit, tile.thing)->width == 0;
}

bool ms_tile_is_rigid(const MsKit *kit, MsTile tile)
{
    return tile.width != tile.height && !ms_tile_stretches(kit, tile);
}

void ms_board_erase_whole(MsBoard *board, MsLayer layer, MsCell cell, MsTile blank)
{
    MsArea extent = ms_board_extent(board, layer, cell);
    MS_FOR_EACH_CELL_IN (part, extent)
        ms_board_set(board, layer, part, blank);
}

MsArea ms_board_whole_area(const MsBoard *board, MsArea area, unsigned layers)
{
    MsArea before;
    do {
        before = area;
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            MS_FOR_EACH_CELL_IN (cell, before)
                if (layers & 1U << layer)
                    area = ms_area_around(area, ms_board_extent(board, layer, cell));
    } while (!ms_area_equal(area, before));
    return area;
}

void ms_board_set_wall(MsBoard *board, MsCell a, MsCell b, bool wall)
{
    static const MsThing walls[2][2] = {{MS_THING_NONE, MS_THING_WALL_BELOW},
                                        {MS_THING_WALL_RIGHT, MS_THING_WALL_BOTH}};
    if (!ms_board_contains(board, a) || !ms_board_contains(board, b))
        return;
    MsCell owner = ms_area_corner(ms_area_between(a, b));
    bool right = a.y == b.y ? wall : ms_board_has_wall(board, owner, MS_RIGHT);
    bool below = a.x == b.x ? wall : ms_board_has_wall(board, owner, MS_DOWN);
    ms_board_set(board, MS_LAYER_WALLS, owner, ms_tile(walls[right][below]));
}
