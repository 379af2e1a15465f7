/* A board as layers of tiles. */
#include "core/board.h"

void ms_board_init(MsBoard *board, MsMode mode, int width, int height)
{
    *board = (MsBoard){.width = width, .height = height};
    MS_FOR_EACH_CELL (cell, board)
        ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile_default(mode, MS_LAYER_CELLS));
}

void ms_board_set_whole(MsBoard *board, MsLayer layer, MsCell corner, MsTile tile)
{
    if (!ms_tile_is_big(tile))
        ms_board_set(board, layer, corner, tile);
    for (tile.y = 0; tile.y < tile.height; tile.y++)
        for (tile.x = 0; tile.x < tile.width; tile.x++)
            ms_board_set(board, layer, (MsCell){corner.x + tile.x, corner.y + tile.y}, tile);
}

static bool is_built_in_with(MsThing thing, MsTrait trait)
{
    return ms_thing_is_built_in(thing) && ms_thing_has(NULL, thing, trait);
}

bool ms_board_is_open(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) &&
           !is_built_in_with(ms_board_thing(board, MS_LAYER_CELLS, cell), MS_TRAIT_CLOSED);
}

bool ms_board_supports(const MsBoard *board, const MsKit *kit, MsLayer layer, MsCell cell)
{
    MsTile base = ms_board_get(board, MS_LAYER_CELLS, cell);
    switch (layer) {
    case MS_LAYER_CELLS:
    case MS_LAYER_WALLS:
    case MS_LAYER_GRAVITY:
        return true;
    case MS_LAYER_SPECIALS:
        return is_built_in_with(base.thing, MS_TRAIT_COLORED);
    case MS_LAYER_LOCKS:
        return kit ? ms_board_is_open(board, cell) && !ms_tile_is_big(base)
                   : is_built_in_with(base.thing, MS_TRAIT_FALLS);
    default:
        return ms_board_is_open(board, cell);
    }
}

MsCellSet ms_board_find(const MsBoard *board, MsThing thing)
{
    MsCellSet found = {0};
    MsLayer layer = ms_thing_layer(thing);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_thing(board, layer, cell) == thing)
            ms_cell_set_add(&found, cell);
    return found;
}

int ms_board_count(const MsBoard *board, MsThing thing)
{
    int count = 0;
    MsLayer layer = ms_thing_layer(thing);
    MS_FOR_EACH_CELL (cell, board) {
        MsTile tile = ms_board_get(board, layer, cell);
        count += tile.thing == thing && ms_tile_is_corner(tile);
    }
    return count;
}

MsDirection ms_board_gravity(const MsBoard *board, MsCell cell)
{
    MsThing arrow = ms_board_thing(board, MS_LAYER_GRAVITY, cell);
    return arrow ? MS_LEFT + (arrow - MS_THING_GRAVITY_LEFT) : MS_DOWN;
}

/* A wall belongs to the cell on its left or above it. */
bool ms_board_has_wall(const MsBoard *board, MsCell cell, MsDirection direction)
{
    if (direction == MS_LEFT || direction == MS_UP)
        cell = ms_cell_next(cell, direction);
    if (!ms_board_contains(board, cell))
        return false;
    MsThing wall = ms_board_thing(board, MS_LAYER_WALLS, cell);
    bool sideways = direction == MS_LEFT || direction == MS_RIGHT;
    return wall == MS_THING_WALL_BOTH ||
           wall == (sideways ? MS_THING_WALL_RIGHT : MS_THING_WALL_BELOW);
}
