/* A board in the middle of a deal: which colours still fit where. */
#pragma once

#include "swap/rules.h"

typedef struct {
    const MsPalette *palette;
    MsMask uncolored;
    MsMask has[MS_COLOR_COUNT];
    MsMask allowed[MS_COLOR_COUNT]; /* where a colour of the level would make no line */
} MsColoring;

/* The cells that lie beside two in a row of `has`, or between two. */
static inline MsMask ms_completes_line(MsMask has)
{
    MsMask left = ms_left(has), right = ms_right(has);
    MsMask pair_right = ms_left(has & left), pair_left = ms_right(has & right);
    return (left & right) | pair_right | pair_left | (ms_up(has) & (ms_down(has) | has << 2)) |
           (ms_down(has) & has >> 2);
}

static inline void ms_coloring_init(MsColoring *coloring, const MsPalette *palette,
                                    const MsPieces *pieces, MsMask uncolored)
{
    coloring->palette = palette;
    coloring->uncolored = uncolored;
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        coloring->has[color] = ms_pieces_of_color(pieces, color) & ~uncolored;
        coloring->allowed[color] = MS_NO_CELLS;
    }
    for (int i = 0; i < palette->count; i++)
        coloring->allowed[palette->colors[i]] =
            ~ms_completes_line(coloring->has[palette->colors[i]]);
}

/* Gives uncoloured cells one of the level's colours, or takes it from them again. */
static inline void ms_coloring_toggle(MsColoring *coloring, MsMask cells, int color)
{
    coloring->uncolored ^= cells;
    coloring->has[color] ^= cells;
    coloring->allowed[color] = ~ms_completes_line(coloring->has[color]);
}

/* How many openings could be planted, where `free` holds the free pieces, coloured or not yet. */
int ms_coloring_count_openings(const MsColoring *coloring, MsMask free);

/* Plants the opening with that number. False if that makes a line. */
bool ms_coloring_plant(MsColoring *coloring, MsMask free, int number);

/* Colours the rest by backtracking, with draws that depend only on the key and the cell. */
bool ms_coloring_fill(MsColoring *coloring, uint64_t key, int *effort);
