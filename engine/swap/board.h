/* All that can change on a swap board, and what the rules ask about it. */
#pragma once

#include "swap/geometry.h"
#include "swap/pieces.h"
#include "swap/rows.h"

/* The part of the rules without which a board's planes mean nothing. */
typedef struct {
    bool fire_on_touch;
    bool has_rare_matching; /* walls, squares, or a cover that hides a colour */
    MsGeometry geometry;
    MsRows rows;
} MsBoardRules;

/* Only the first `rows.plane_count` of the planes are in use. The rest are never read, and need not
 * even have memory, so copy a board with ms_swap_board_copy. */
typedef struct {
    const MsBoardRules *rules;
    MsPieces pieces;
    MsMask planes[MS_MAX_PLANES];
} MsSwapBoard;

static inline const MsRows *ms_swap_rows(const MsSwapBoard *board)
{
    return &board->rules->rows;
}

static inline size_t ms_swap_board_size(const MsBoardRules *rules)
{
    return offsetof(MsSwapBoard, planes) + (size_t)rules->rows.plane_count * sizeof(MsMask);
}

static inline void ms_swap_board_copy(MsSwapBoard *copy, const MsSwapBoard *board)
{
    memcpy(copy, board, ms_swap_board_size(board->rules));
}

/* The cells that have a thing of any of these rows. */
static inline MsMask ms_swap_cells(const MsSwapBoard *board, MsRowSet rows)
{
    MsMask cells = MS_NO_CELLS;
    for (; rows; rows &= rows - 1)
        cells |= board->planes[__builtin_ctz(rows)];
    return cells;
}

static inline MsMask ms_swap_covered(const MsSwapBoard *board)
{
    return ms_swap_cells(board, ms_swap_rows(board)->covers);
}

static inline MsMask ms_swap_empty(const MsSwapBoard *board, MsMask open)
{
    return open & ~ms_pieces_all(&board->pieces);
}

/* The cells in which nothing keeps the content from falling and, below, from swapping. Empty cells
 * are among them. */
static inline MsMask ms_swap_may_fall(const MsSwapBoard *board)
{
    return ~ms_swap_cells(board, ms_swap_rows(board)->pinning);
}

static inline MsMask ms_swap_may_swap(const MsSwapBoard *board)
{
    return ~ms_swap_cells(board, ms_swap_rows(board)->unswappable);
}

static inline MsMask ms_swap_swappable(const MsSwapBoard *board)
{
    return ms_pieces_all(&board->pieces) & ms_swap_may_swap(board);
}

/* The cells that have a colour for the rules. */
static inline MsMask ms_swap_colored(const MsSwapBoard *board)
{
    return ms_pieces_colored(&board->pieces) &
           ~ms_swap_cells(board, MS_RARE(ms_swap_rows(board)->veiling));
}

static inline MsMask ms_swap_of_color(const MsSwapBoard *board, int color)
{
    return ms_pieces_of_color(&board->pieces, color) & ms_swap_colored(board);
}

static inline MsMask ms_swap_homing(const MsSwapBoard *board)
{
    return ms_swap_cells(board, MS_RARE(ms_swap_rows(board)->homing));
}

static inline MsMask ms_swap_specials(const MsSwapBoard *board)
{
    return ms_pieces_explosive(&board->pieces) | ms_pieces_prisms(&board->pieces) |
           ms_swap_homing(board);
}

static inline MsMask ms_swap_uncovered_specials(const MsSwapBoard *board)
{
    return ms_swap_specials(board) & ~ms_swap_covered(board);
}

/* The cells that hold more than a colour says: a special, a cell thing, or a cover that rides. */
static inline MsMask ms_swap_more_than_plain(const MsSwapBoard *board)
{
    return ms_pieces_more_than_plain(&board->pieces) |
           ms_swap_cells(board, MS_RARE(ms_swap_rows(board)->on_colors));
}

/* The cells that hold a piece, as against a cell thing, and no cover. */
static inline MsMask ms_swap_uncovered_pieces(const MsSwapBoard *board)
{
    const MsRows *rows = ms_swap_rows(board);
    return ms_pieces_all(&board->pieces) & ~ms_swap_cells(board, rows->covers | rows->cell_things);
}

static inline MsMask ms_swap_uncovered_plain_pieces(const MsSwapBoard *board)
{
    return ms_swap_uncovered_pieces(board) & ~ms_swap_specials(board);
}

/* The cells on which a hit would reach a thing of these rows, with nothing above to take it. */
static inline MsMask ms_swap_exposed(const MsSwapBoard *board, MsRowSet set)
{
    const MsRows *rows = ms_swap_rows(board);
    MsMask floors = ms_swap_cells(board, set & rows->floors) &
                    ~ms_swap_cells(board, rows->cell_things & ~rows->matching);
    return ms_swap_cells(board, set & rows->covers) |
           ((ms_swap_cells(board, set & rows->cell_things) | floors) & ~ms_swap_covered(board));
}

/* The hit points of the row's things, once for each of these cells that they lie on. */
static inline int ms_swap_count_hit_points(const MsSwapBoard *board, const MsRow *row, MsMask cells)
{
    cells &= board->planes[row->plane];
    return ms_mask_count(cells) + ms_counter_sum(row->spare, board->planes, cells);
}

static inline bool ms_swap_has_one_color(const MsSwapBoard *board, const MsRow *row)
{
    return ms_row_bit(row) & MS_RARE(ms_swap_rows(board)->one_colored);
}

/* The tile of the row's thing as it is put or dropped, in this colour if it has one. */
static inline MsTile ms_swap_new_tile(const MsSwapBoard *board, const MsRow *row, MsThing color)
{
    MsTile tile = row->whole;
    if (ms_swap_has_one_color(board, row))
        tile.colors = ms_color_bit(color);
    return tile;
}

static inline MsPieceCode ms_swap_get_piece(const MsSwapBoard *board, int index)
{
    MsMask homing = ms_swap_homing(board);
    return ms_pieces_get(&board->pieces, index) | ms_mask_has(&homing, index) * MS_PIECE_HOMING;
}

/* Puts the same piece on all the cells, which hold no cell thing. */
static inline void ms_swap_set_piece(MsSwapBoard *board, MsMask cells, MsPieceCode piece)
{
    ms_pieces_set(&board->pieces, cells, piece);
    MS_FOR_EACH_ROW (row, ms_swap_rows(board), MS_RARE(ms_swap_rows(board)->homing))
        board->planes[row->plane] =
            (board->planes[row->plane] & ~cells) | (cells & ms_mask_if(piece & MS_PIECE_HOMING));
}

/* Exchanges the contents of two cells that are not empty, with their covers. */
static inline void ms_swap_board_exchange(MsSwapBoard *board, int first, int second)
{
    const MsRows *rows = ms_swap_rows(board);
    MS_UNROLLED
    for (int plane = 0; plane < MS_COLOR_PLANES; plane++)
        ms_plane_exchange(&board->pieces.planes[plane], first, second);
    if (!ms_mask_any((ms_mask_of(first) | ms_mask_of(second)) & ms_swap_more_than_plain(board)))
        return;
    for (int plane = MS_COLOR_PLANES; plane < MS_PLANE_COUNT; plane++)
        ms_plane_exchange(&board->pieces.planes[plane], first, second);
    for (int i = 0; i < rows->moving_count; i++)
        ms_plane_exchange(&board->planes[rows->moving[i]], first, second);
}

/* A colour, or a special of that colour if this level's specials have one. */
MS_LOCAL MsPieceCode ms_swap_make_piece(const MsBoardRules *rules, MsThing thing, MsThing color);

/* Lays the row's thing on the cells, with the tile's hit points and colours. A cell thing takes the
 * place of a piece. Nothing else is in the way. */
MS_LOCAL void ms_swap_put_thing(MsSwapBoard *board, const MsRow *row, MsMask cells, MsTile tile);
MS_LOCAL void ms_swap_take_thing(MsSwapBoard *board, const MsRow *row, MsMask cells);

/* The tile of the row's thing, which lies on that cell. */
MS_LOCAL MsTile ms_swap_tile(const MsSwapBoard *board, const MsRow *row, int index);

/* The one colour of the row's thing on that cell, or MS_THING_NONE. */
MS_LOCAL MsThing ms_swap_color_of(const MsSwapBoard *board, const MsRow *row, int index);

/* The cells of the row's things of that colour. One that has none goes by its cell's content. */
MS_LOCAL MsMask ms_swap_things_of_color(const MsSwapBoard *board, const MsRow *row, MsThing color);

/* The cells that hold a colour, a special or a thing, covered or not. */
MS_LOCAL MsMask ms_swap_board_find(const MsSwapBoard *board, MsThing thing);

/* The cells of a level's board that hold the thing. */
MS_LOCAL MsMask ms_swap_painted(const MsBoard *tiles, MsThing thing);

/* Returns the cells that are still to be dealt. They have all but their colour, and count as empty
 * until they get that. */
MS_LOCAL MsMask ms_swap_board_load(MsSwapBoard *board, const MsBoardRules *rules,
                                   const MsBoard *tiles);

/* Adds the pieces and things to the tiles. */
MS_LOCAL void ms_swap_board_view(const MsSwapBoard *board, MsBoard *tiles);
