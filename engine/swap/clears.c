/* The "clear:" causes: things that are worn, wherever they lie, by what a step's hits remove. */
#include "swap/turn.h"

/* What the hits removed. Things that these causes break in their turn are not in it. */
typedef struct {
    const MsSwapBoard *before;
    MsMask content;
    int things[MS_MAX_ROWS];
    int instant_count;
} Removed;

static int count_removed(const Removed *removed, MsThing thing)
{
    const MsRow *row = ms_rows_find(ms_swap_rows(removed->before), thing);
    int instant = thing == MS_THING_HOMING ? removed->instant_count : 0;
    return instant + (row ? removed->things[row->plane]
                          : ms_mask_count(removed->content &
                                          ms_pieces_find(&removed->before->pieces, thing)));
}

static int count_wear(const Removed *removed, const MsRow *row, MsThing own_color)
{
    int times = 0;
    for (int i = 0; i < row->info.clear_count; i++)
        times +=
            count_removed(removed, row->clears[i] == MS_THING_DEALT ? own_color : row->clears[i]);
    return times;
}

static MsMask find_weakest(const MsSwapBoard *board, const MsRow *row, MsMask cells)
{
    /* Finds the fewest hit points bit by bit, from the highest: if any of the cells has a 0 there,
     * those that have a 1 drop out. */
    for (int bit = row->spare.bits - 1; bit >= 0; bit--) {
        MsMask smaller = cells & ~board->planes[row->spare.first + bit];
        cells = ms_mask_any(smaller) ? smaller : cells;
    }
    return ms_row_extent(row, ms_mask_first(cells));
}

/* The things on these cells are of one colour. */
static void wear_alike(MsTurn *turn, const MsRow *row, MsMask cells, int times)
{
    while (times > 0 && ms_mask_any(cells)) {
        MsMask thing = find_weakest(ms_turn_board(turn), row, cells);
        int taken = ms_swap_wear_one(turn, row, thing, times);
        times -= row->info.wear == MS_WEAR_ONE ? taken : 0;
        cells &= ~thing;
    }
}

static void wear_row(MsTurn *turn, const Removed *removed, const MsRow *row)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask rest = board->planes[row->plane];
    if (row->info.layer != MS_LAYER_LOCKS)
        rest &= ~ms_row_whole(row, rest & ms_swap_covered(removed->before));
    while (ms_mask_any(rest)) {
        MsThing color = ms_swap_color_of(board, row, ms_mask_first(rest));
        MsMask alike = color ? rest & ms_swap_things_of_color(board, row, color) : rest;
        rest &= ~alike;
        wear_alike(turn, row, alike, count_wear(removed, row, color));
    }
}

MS_OUT_OF_LINE void ms_swap_wear_by_clears(MsTurn *turn, const MsSwapBoard *before,
                                           int instant_count)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    Removed removed = {
        .before = before,
        .content = ms_swap_empty(board, ms_pieces_all(&before->pieces)),
        .instant_count = instant_count,
    };
    for (int i = 0; i < rows->count; i++)
        removed.things[i] =
            ms_mask_count(before->planes[i] & ~board->planes[i] & rows->items[i].corners);
    MS_FOR_EACH_ROW (row, rows, rows->by_clears)
        wear_row(turn, &removed, row);
}
