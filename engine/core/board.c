/* A board as layers of tiles. */
#include "core/board.h"

void ms_board_init(MsBoard *board, MsMode mode, int width, int height)
{
    *board = (MsBoard){.width = width, .height = height};
    MS_FOR_EACH_CELL (cell, board)
        ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile_default(mode, MS_LAYER_CELLS));
}

bool ms_board_is_open(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) &&
           !ms_thing_has(ms_board_thing(board, MS_LAYER_CELLS, cell), MS_TRAIT_CLOSED);
}

bool ms_board_supports(const MsBoard *board, MsLayer layer, MsCell cell)
{
    MsThing base = ms_board_thing(board, MS_LAYER_CELLS, cell);
    switch (layer) {
    case MS_LAYER_CELLS:
        return true;
    case MS_LAYER_SPECIALS:
        return ms_thing_has(base, MS_TRAIT_COLORED);
    case MS_LAYER_LOCKS:
        return ms_thing_has(base, MS_TRAIT_FALLS);
    default:
        return ms_board_is_open(board, cell);
    }
}

bool ms_board_layer_is_default(const MsBoard *board, MsMode mode, MsLayer layer)
{
    MsTile blank = ms_tile_default(mode, layer);
    MS_FOR_EACH_CELL (cell, board)
        if (!ms_tile_equal(ms_board_get(board, layer, cell), blank))
            return false;
    return true;
}

MsRowText ms_board_row(const MsBoard *board, MsMode mode, MsLayer layer, int y)
{
    MsRowText row = {""};
    for (int x = 0; x < board->width; x++)
        row.text[x] = ms_tile_symbol(mode, layer, ms_board_get(board, layer, (MsCell){x, y}));
    return row;
}

MsCellSet ms_board_find(const MsBoard *board, MsThing thing)
{
    MsCellSet found = {0};
    MsLayer layer = ms_thing_info(thing)->layer;
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_thing(board, layer, cell) == thing)
            ms_cell_set_add(&found, cell);
    return found;
}
