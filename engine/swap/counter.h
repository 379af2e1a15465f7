/* A small number on every cell, held as planes of bits so that all cells count at once.
 *
 *     cell       a  b  c  d
 *     plane 0    1  0  1  0
 *     plane 1    0  1  1  0
 *     number     1  2  3  0
 */
#pragma once

#include "swap/mask.h"

/* Which of a board's planes hold the bits, the lowest first. With none, every number is 0. */
typedef struct {
    int first, bits;
} MsCounter;

static inline int ms_bits_for(int most)
{
    return most > 0 ? 32 - __builtin_clz((unsigned)most) : 0;
}

static inline int ms_counter_get(MsCounter counter, const MsMask *planes, int index)
{
    int number = 0;
    for (int bit = 0; bit < counter.bits; bit++)
        number |= ms_mask_has(&planes[counter.first + bit], index) << bit;
    return number;
}

static inline void ms_counter_set(MsCounter counter, MsMask *planes, MsMask cells, int number)
{
    for (int bit = 0; bit < counter.bits; bit++) {
        MsMask *plane = &planes[counter.first + bit];
        *plane = (*plane & ~cells) | (cells & ms_mask_if(number >> bit & 1));
    }
}

static inline int ms_counter_sum(MsCounter counter, const MsMask *planes, MsMask cells)
{
    int sum = 0;
    for (int bit = 0; bit < counter.bits; bit++)
        sum += ms_mask_count(planes[counter.first + bit] & cells) << bit;
    return sum;
}

static inline MsMask ms_counter_above_zero(MsCounter counter, const MsMask *planes)
{
    MsMask cells = MS_NO_CELLS;
    for (int bit = 0; bit < counter.bits; bit++)
        cells |= planes[counter.first + bit];
    return cells;
}

/* Takes one from cells that are above zero. A bit that turns from 0 to 1 borrows from the next. */
static inline void ms_counter_decrement(MsCounter counter, MsMask *planes, MsMask cells)
{
    for (int bit = 0; bit < counter.bits; bit++) {
        planes[counter.first + bit] ^= cells;
        cells &= planes[counter.first + bit];
    }
}
