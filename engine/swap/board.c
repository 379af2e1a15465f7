/* Between a board's planes and its tiles. */
#include "swap/board.h"

const MsCoverInfo ms_swap_covers[MS_COVER_COUNT] = {
    {MS_THING_LOCK, MS_COVER_LOCK},     {MS_THING_CRATE, MS_COVER_CRATE},
    {MS_THING_MOSS, MS_COVER_MOSS},     {MS_THING_JELLY, MS_COVER_JELLY},
    {MS_THING_CARPET, MS_COVER_CARPET},
};

MsMask ms_swap_painted(const MsBoard *tiles, MsThing thing)
{
    return ms_mask_from_cells(ms_board_find(tiles, thing));
}

static void load_cell(MsSwapBoard *board, const MsBoard *tiles, MsCell cell)
{
    MsMask mask = ms_mask_of(ms_index_of(cell));
    ms_pieces_set(&board->pieces, mask,
                  ms_piece_bits(ms_board_thing(tiles, MS_LAYER_CELLS, cell)) |
                      ms_piece_bits(ms_board_thing(tiles, MS_LAYER_SPECIALS, cell)));
    for (int i = 0; i < MS_COVER_COUNT; i++) {
        const MsCoverInfo *info = &ms_swap_covers[i];
        MsTile tile = ms_board_get(tiles, ms_thing_info(info->thing)->layer, cell);
        for (int layer = 0; tile.thing == info->thing && layer < tile.depth; layer++)
            board->covers[info->cover + layer] |= mask;
    }
}

void ms_swap_board_load(MsSwapBoard *board, const MsBoard *tiles)
{
    *board = (MsSwapBoard){0};
    MS_FOR_EACH_CELL (cell, tiles)
        load_cell(board, tiles, cell);
}

int ms_swap_cover_depth(const MsSwapBoard *board, const MsCoverInfo *info, int index)
{
    int depth = 0;
    for (int layer = 0; layer < ms_thing_info(info->thing)->max_depth; layer++)
        depth += ms_mask_has(&board->covers[info->cover + layer], index);
    return depth;
}

void ms_swap_board_view(const MsSwapBoard *board, MsBoard *tiles)
{
    MS_FOR_EACH_INDEX (index, ms_pieces_all(&board->pieces)) {
        MsPieceCode piece = ms_pieces_get(&board->pieces, index);
        ms_board_set(tiles, MS_LAYER_CELLS, ms_cell_at(index), ms_tile(ms_piece_thing(piece)));
        ms_board_set(tiles, MS_LAYER_SPECIALS, ms_cell_at(index), ms_tile(ms_piece_special(piece)));
    }
    for (int i = 0; i < MS_COVER_COUNT; i++) {
        const MsCoverInfo *info = &ms_swap_covers[i];
        MS_FOR_EACH_INDEX (index, board->covers[info->cover]) {
            MsTile tile = {(uint8_t)info->thing, (uint8_t)ms_swap_cover_depth(board, info, index)};
            ms_board_set(tiles, ms_thing_info(info->thing)->layer, ms_cell_at(index), tile);
        }
    }
}

MsMask ms_swap_board_find(const MsSwapBoard *board, MsThing thing)
{
    for (int i = 0; i < MS_COVER_COUNT; i++)
        if (ms_swap_covers[i].thing == thing)
            return board->covers[ms_swap_covers[i].cover];
    return ms_pieces_find(&board->pieces, thing);
}
