/* Masks of a row's cells, alone and four to a word. */
#pragma once

#include "falling/state.h"

enum {
    MS_LANE_BITS = 16
};

static inline MsRowMask ms_column_bit(int column)
{
    return (MsRowMask)(1U << column);
}

/* To the right, or with a negative count to the left, by no more than a lane. */
static inline MsRowMask ms_shift_row(MsRowMask mask, int columns)
{
    return (MsRowMask)((uint32_t)mask << MS_LANE_BITS >> (MS_LANE_BITS - columns));
}

/* By table, because the baseline x86-64 has no instruction for it. */
static inline int ms_count_cells(MsRowMask mask)
{
#define TWO_BITS(n) (n), (n) + 1, (n) + 1, (n) + 2
#define FOUR_BITS(n) TWO_BITS(n), TWO_BITS((n) + 1), TWO_BITS((n) + 1), TWO_BITS((n) + 2)
#define SIX_BITS(n) FOUR_BITS(n), FOUR_BITS((n) + 1), FOUR_BITS((n) + 1), FOUR_BITS((n) + 2)
    static const uint8_t counts[256] = {SIX_BITS(0), SIX_BITS(1), SIX_BITS(1), SIX_BITS(2)};
#undef SIX_BITS
#undef FOUR_BITS
#undef TWO_BITS
    return counts[mask & 0xFF] + counts[mask >> 8];
}

static inline MsRowMask ms_lane(uint64_t word, int lane)
{
    return (MsRowMask)(word >> lane * MS_LANE_BITS);
}

static inline uint64_t ms_in_lane(MsRowMask mask, int lane)
{
    return (uint64_t)mask << lane * MS_LANE_BITS;
}

static inline uint64_t ms_in_every_lane(MsRowMask mask)
{
    return mask * UINT64_C(0x0001000100010001);
}

/* As boards and events count it: y is negative above the well. */
static inline MsCell ms_well_cell(int column, int row)
{
    return (MsCell){column, row - MS_ROOM_ROWS};
}

static inline void ms_cell_set_add_row(MsCellSet *set, int row, MsRowMask mask)
{
    for (unsigned left = mask; left; left &= left - 1)
        ms_cell_set_add(set, ms_well_cell(__builtin_ctz(left), row));
}
