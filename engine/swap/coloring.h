/* A board in the middle of a deal: which colours still fit where. */
#pragma once

#include "swap/rules.h"

typedef struct {
    const MsPalette *palette;
    const MsBoardRules *rules;
    MsMask uncolored;
    MsMask has[MS_COLOR_COUNT];
    MsMask allowed[MS_COLOR_COUNT]; /* where a colour of the level would make no match */
} MsColoring;

/* The cells that lie beside two in a row of `has`, or between two. It is what
 * ms_completes_match gives on a board without walls and squares, at half the cost. */
static inline MsMask ms_completes_line(MsMask has)
{
    MsMask left = ms_left(has), right = ms_right(has);
    MsMask pair_right = ms_left(has & left), pair_left = ms_right(has & right);
    return (left & right) | pair_right | pair_left | (ms_up(has) & (ms_down(has) | has << 2)) |
           (ms_down(has) & has >> 2);
}

static inline void ms_coloring_update(MsColoring *coloring, int color)
{
    MsMask has = coloring->has[color];
    coloring->allowed[color] = MS_RARE(coloring->rules->has_rare_matching)
                                   ? ~ms_completes_match(&coloring->rules->geometry, has)
                                   : ~ms_completes_line(has);
}

static inline void ms_coloring_init(MsColoring *coloring, const MsPalette *palette,
                                    const MsSwapBoard *board, MsMask uncolored)
{
    MsMask colored = ms_swap_colored(board) & ~uncolored;
    coloring->palette = palette;
    coloring->rules = board->rules;
    coloring->uncolored = uncolored;
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        coloring->has[color] = ms_pieces_of_color(&board->pieces, color) & colored;
        coloring->allowed[color] = MS_NO_CELLS;
    }
    for (int i = 0; i < palette->count; i++)
        ms_coloring_update(coloring, palette->colors[i]);
}

/* Gives uncoloured cells one of the level's colours, or takes it from them again. */
static inline void ms_coloring_toggle(MsColoring *coloring, MsMask cells, int color)
{
    coloring->uncolored ^= cells;
    coloring->has[color] ^= cells;
    ms_coloring_update(coloring, color);
}

/* How many openings could be planted, where `free` can swap, coloured or not yet. */
MS_LOCAL int ms_coloring_count_openings(const MsColoring *coloring, MsMask free);

/* Plants the opening with that number. False if that makes a match. */
MS_LOCAL bool ms_coloring_plant(MsColoring *coloring, MsMask free, int number);

/* Colours the rest by backtracking, with draws that depend only on the key and the cell. */
MS_LOCAL bool ms_coloring_fill(MsColoring *coloring, uint64_t key, int *effort);
