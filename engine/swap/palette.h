/* The level's colours and their weights, and drawing from them for all columns at once. */
#pragma once

#include "core/level.h"
#include "core/random.h"
#include "swap/pieces.h"

enum {
    MS_PALETTE_RANGE = 1 << 15
};

typedef struct {
    int count;
    int colors[MS_COLOR_COUNT], weights[MS_COLOR_COUNT];
    /* In every lane: the highest value that still gives the colour before this one, and the bits in
     * which the two colours' numbers differ. */
    MsMask last_before[MS_COLOR_COUNT], change[MS_COLOR_COUNT];
} MsPalette;

static inline void ms_palette_init(MsPalette *palette, const MsLevel *level)
{
    const int *weights = &level->weights[MS_THING_RED];
    int total = 0, sum = 0, previous = 0;
    for (int color = 0; color < MS_COLOR_COUNT; color++)
        total += weights[color];
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        if (weights[color] == 0)
            continue;
        int i = palette->count++;
        palette->colors[i] = color;
        palette->weights[i] = weights[color];
        palette->last_before[i] = MS_NO_CELLS | (uint16_t)(MS_PALETTE_RANGE * sum / total - 1);
        palette->change[i] = MS_NO_CELLS | (uint16_t)(color ^ previous);
        sum += weights[color];
        previous = color;
    }
}

/* The rules' "row of colours": a colour's number in each lane. */
static inline MsMask ms_palette_draw_row(const MsPalette *palette, MsRandom *random)
{
    uint64_t draws[MS_MASK_WORDS];
    MS_UNROLLED
    for (int i = 0; i < MS_MASK_WORDS; i++)
        draws[i] = ms_random_next(random);
    MsWords words = {draws[0], draws[1], draws[2], draws[3]};
    MsMask values = (MsMask)words & (MS_PALETTE_RANGE - 1);

    /* Values have 15 bits, so the 16th is the borrow that says which lanes are past a bound. */
    MsMask colors = palette->change[0];
    for (int i = 1; i < palette->count; i++)
        colors ^= palette->change[i] & ms_mask_spread_bit(palette->last_before[i] - values, 15);
    return colors;
}

/* Gives each of the cells, which have no colour, that of its column in a drawn row. */
static inline void ms_palette_paint(MsPieces *pieces, MsMask cells, MsMask row)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_COLOR_PLANES; plane++)
        pieces->planes[plane] |= cells & ms_mask_spread_bit(row, plane);
    pieces->planes[MS_PLANE_COLORED] |= cells;
}
