/* Between a board's planes and its tiles. */
#include "swap/board.h"

MsMask ms_swap_painted(const MsBoard *tiles, MsThing thing)
{
    return ms_mask_from_cells(ms_board_find(tiles, thing));
}

MsPieceCode ms_swap_make_piece(const MsBoardRules *rules, MsThing thing, MsThing color)
{
    MsPieceCode piece = ms_piece_bits(thing);
    if (piece & (MS_PIECE_COLORED | MS_PIECE_COLORLESS))
        return piece;
    return piece | (rules->fire_on_touch ? MS_PIECE_COLORLESS : ms_piece_bits(color));
}

void ms_swap_put_thing(MsSwapBoard *board, const MsRow *row, MsMask cells, MsTile tile)
{
    board->planes[row->plane] |= cells;
    ms_counter_set(row->spare, board->planes, cells, tile.depth - 1);
    if (ms_row_bit(row) & MS_RARE(ms_swap_rows(board)->matching)) {
        ms_swap_set_piece(board, cells, ms_piece_bits(ms_first_color(tile.colors)));
        return;
    }
    ms_counter_set(row->colors, board->planes, cells, tile.colors);
    if (row->info.layer == MS_LAYER_CELLS)
        ms_swap_set_piece(board, cells, MS_PIECE_COLORLESS);
}

void ms_swap_take_thing(MsSwapBoard *board, const MsRow *row, MsMask cells)
{
    board->planes[row->plane] &= ~cells;
    for (int bit = 0; bit < row->spare.bits; bit++)
        board->planes[row->spare.first + bit] &= ~cells;
    for (int bit = 0; bit < row->colors.bits; bit++)
        board->planes[row->colors.first + bit] &= ~cells;
    if (row->info.layer == MS_LAYER_CELLS)
        ms_pieces_remove(&board->pieces, cells);
}

MsTile ms_swap_tile(const MsSwapBoard *board, const MsRow *row, int index)
{
    MsTile tile = row->painted ? row->painted[index] : ms_tile(row->thing);
    tile.depth = (uint8_t)(1 + ms_counter_get(row->spare, board->planes, index));
    tile.colors = (MsColorSet)ms_counter_get(row->colors, board->planes, index);
    MsThing color = ms_piece_color(ms_pieces_get(&board->pieces, index));
    if (color && ms_thing_matches_itself(&row->info))
        tile.colors = ms_color_bit(color);
    return tile;
}

MsThing ms_swap_color_of(const MsSwapBoard *board, const MsRow *row, int index)
{
    return ms_swap_has_one_color(board, row)
               ? ms_first_color(ms_swap_tile(board, row, index).colors)
               : MS_THING_NONE;
}

MsMask ms_swap_things_of_color(const MsSwapBoard *board, const MsRow *row, MsThing color)
{
    int number = color - MS_THING_RED;
    return board->planes[row->plane] &
           (row->info.color == MS_COLOR_PAINTED ? board->planes[row->colors.first + number]
                                                : ms_pieces_of_color(&board->pieces, number));
}

MsMask ms_swap_board_find(const MsSwapBoard *board, MsThing thing)
{
    const MsRow *row = ms_rows_find(ms_swap_rows(board), thing);
    return row ? board->planes[row->plane] : ms_pieces_find(&board->pieces, thing);
}

static void load_cell(MsSwapBoard *board, const MsBoard *tiles, MsCell cell)
{
    const MsRows *rows = ms_swap_rows(board);
    MsMask mask = ms_mask_of(ms_index_of(cell));
    MsThing base = ms_board_thing(tiles, MS_LAYER_CELLS, cell);
    MsThing special = ms_board_thing(tiles, MS_LAYER_SPECIALS, cell);
    if (special && ms_board_supports(tiles, NULL, MS_LAYER_SPECIALS, cell))
        ms_swap_set_piece(board, mask, ms_swap_make_piece(board->rules, special, base));
    else
        ms_swap_set_piece(board, mask, ms_piece_bits(base));
    MS_FOR_EACH_ROW (row, rows, rows->obstacles | rows->carpet) {
        MsTile tile = ms_board_get(tiles, row->info.layer, cell);
        if (tile.thing == row->thing)
            ms_swap_put_thing(board, row, mask, tile);
    }
}

MsMask ms_swap_board_load(MsSwapBoard *board, const MsBoardRules *rules, const MsBoard *tiles)
{
    *board = (MsSwapBoard){.rules = rules};
    MS_FOR_EACH_CELL (cell, tiles)
        load_cell(board, tiles, cell);
    MsMask uncolored =
        ms_swap_painted(tiles, MS_THING_DEALT) | ms_swap_cells(board, rules->rows.matching);
    return ms_swap_empty(board, uncolored);
}

void ms_swap_board_view(const MsSwapBoard *board, MsBoard *tiles)
{
    const MsRows *rows = ms_swap_rows(board);
    MS_FOR_EACH_INDEX (index, ms_pieces_all(&board->pieces)) {
        MsPieceCode piece = ms_swap_get_piece(board, index);
        ms_board_set(tiles, MS_LAYER_CELLS, ms_cell_at(index), ms_tile(ms_piece_thing(piece)));
        ms_board_set(tiles, MS_LAYER_SPECIALS, ms_cell_at(index), ms_tile(ms_piece_special(piece)));
    }
    MS_FOR_EACH_ROW (row, rows, rows->obstacles | rows->carpet)
        MS_FOR_EACH_INDEX (index, board->planes[row->plane])
            ms_board_set(tiles, row->info.layer, ms_cell_at(index),
                         ms_swap_tile(board, row, index));
}
