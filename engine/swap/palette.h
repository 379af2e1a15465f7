/* Colours and their weights, and drawing from them for all columns at once.
 *
 * The values below MS_PALETTE_RANGE are shared out among the colours by weight. One random number
 * is hashed into a value for each column, and a column gets the colour in whose share its value
 * lies. With weights of 2, 1 and 1:
 *
 *     0                        16384        24576        32768
 *     |------- colour 0 -------|- colour 1 -|- colour 2 -|
 *     starts[0]                starts[1]    starts[2]    starts[3] to starts[7]
 */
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
    /* In every lane: the lowest value that gives this colour or a later one, of all eight. */
    MsMask starts[MS_COLOR_COUNT];
} MsPalette;

/* The palette is zeroed, and some weight is above 0. */
static inline void ms_palette_init(MsPalette *palette, const int weights[MS_COLOR_COUNT])
{
    int total = 0, sum = 0;
    for (int color = 0; color < MS_COLOR_COUNT; color++)
        total += weights[color];
    for (int color = 0; color < MS_COLOR_COUNT; sum += weights[color++]) {
        palette->starts[color] = MS_NO_CELLS | (uint16_t)(MS_PALETTE_RANGE * sum / total);
        palette->colors[palette->count] = color;
        palette->weights[palette->count] = weights[color];
        palette->count += weights[color] > 0;
    }
}

/* Spreads one draw over the lanes, as a value below MS_PALETTE_RANGE for each column. */
static inline MsMask ms_spread_draw(uint64_t draw)
{
    const MsMask columns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    draw |= 1;
    MsMask values = columns * ms_mask_spread_part(draw, 0) + ms_mask_spread_part(draw, 1);
    values = (values ^ values >> 8) * 0x88B5 + ms_mask_spread_part(draw, 2);
    values = (values ^ values >> 7) * 0xDB2D;
    return values >> 1;
}

/* Gives each of the cells the colour that the draw has for its column. The rules call this a "row
 * of colours". The cells must have no colour yet. */
static inline void ms_palette_paint_row(const MsPalette *palette, MsPieces *pieces, MsMask cells,
                                        uint64_t draw)
{
    /* A value has 15 bits, so the 16th is the borrow that says whether it is short of a colour. */
    MsMask values = ms_spread_draw(draw), short_of[MS_COLOR_COUNT];
    MS_UNROLLED
    for (int color = 1; color < MS_COLOR_COUNT; color++)
        short_of[color] = values - palette->starts[color];

    /* A value of colour n is short of the 7 - n colours after it, so the bits of n follow without a
     * branch. Bit 0 is set if it is short of an even number of colours, bit 1 if it is short of an
     * even number of the colours 2, 4 and 6, and bit 2 if it is not short of colour 4. */
    MsMask even = short_of[2] ^ short_of[4] ^ short_of[6];
    MsMask odd = short_of[1] ^ short_of[3] ^ short_of[5] ^ short_of[7];
    pieces->planes[0] |= cells & ~ms_mask_spread_bit(even ^ odd, 15);
    pieces->planes[1] |= cells & ~ms_mask_spread_bit(even, 15);
    pieces->planes[2] |= cells & ~ms_mask_spread_bit(short_of[4], 15);
    pieces->planes[MS_PLANE_COLORED] |= cells;
}
