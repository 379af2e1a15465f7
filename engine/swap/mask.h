/* A set of cells in 256 bits, combined with & | ^ and ~. One operation serves the whole board.
 *
 * Each column is a 16-bit *lane*, with the top row in its highest bit. A cell's *index* is the
 * number of its bit, and that order is the rules' "board order":
 *
 *               lane 0   lane 1   lane 2  ...
 *     row 1       15       31       47
 *     row 2       14       30       46
 *     ...
 *     row 16       0       16       32
 *
 * So a shift within the lanes moves all cells up or down, a shuffle of the lanes moves them to the
 * side, and the carry of an addition runs up a column.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "core/cell.h"
#include "swap/linkage.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Masks are read both as lanes and as words, which agree only on little-endian processors."
#endif

/* Aligned no more strictly than malloc is, since games and rules hold masks. */
typedef uint16_t MsMask __attribute__((vector_size(32), aligned(_Alignof(max_align_t))));
typedef int16_t MsSignedLanes __attribute__((vector_size(32)));
typedef uint64_t MsWords __attribute__((vector_size(32)));

enum {
    MS_MASK_SIDE = 16,
    MS_MASK_CELLS = 256,
    MS_MASK_WORDS = 4
};

#define MS_NO_CELLS ((MsMask){0})
#define MS_ALL_CELLS (~MS_NO_CELLS)

/* Visits a mask's cells in board order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name that is declared here. */
#define MS_FOR_EACH_INDEX(index, mask)                               \
    for (int index = ms_mask_next(mask, 0); (index) < MS_MASK_CELLS; \
         (index) = ms_mask_next(mask, (index) + 1))

/* NOLINTEND(bugprone-macro-parentheses) */

static inline int ms_index_of(MsCell cell)
{
    return cell.x * MS_MASK_SIDE + (MS_MASK_SIDE - 1 - cell.y);
}

static inline MsCell ms_cell_at(int index)
{
    return (MsCell){index / MS_MASK_SIDE, MS_MASK_SIDE - 1 - index % MS_MASK_SIDE};
}

/* The four shifts move every cell of a mask one step. */
static inline MsMask ms_up(MsMask mask)
{
    return mask << 1;
}

static inline MsMask ms_down(MsMask mask)
{
    return mask >> 1;
}

#if defined(__AVX2__) || defined(__clang__)

static inline MsMask ms_left(MsMask mask)
{
    return __builtin_shufflevector(mask, MS_NO_CELLS, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
                                   15, 16);
}

static inline MsMask ms_right(MsMask mask)
{
    return __builtin_shufflevector(MS_NO_CELLS, mask, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                                   26, 27, 28, 29, 30);
}

#else

/* Without 32-byte registers GCC shuffles lane by lane, so it is given halves that it can hold. */
typedef uint16_t MsHalfMask __attribute__((vector_size(16)));
typedef union {
    MsMask whole;
    MsHalfMask halves[2];
} MsSplitMask;

#define MS_LANES_FROM(a, b, n) \
    __builtin_shufflevector(a, b, n, (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7)

static inline MsMask ms_left(MsMask mask)
{
    MsSplitMask split = {mask};
    MsHalfMask low = split.halves[0], high = split.halves[1], none = {0};
    split.halves[0] = MS_LANES_FROM(low, none, 1) | MS_LANES_FROM(none, high, 1);
    split.halves[1] = MS_LANES_FROM(high, none, 1);
    return split.whole;
}

static inline MsMask ms_right(MsMask mask)
{
    MsSplitMask split = {mask};
    MsHalfMask low = split.halves[0], high = split.halves[1], none = {0};
    split.halves[0] = MS_LANES_FROM(none, low, 7);
    split.halves[1] = MS_LANES_FROM(low, none, 7) | MS_LANES_FROM(none, high, 7);
    return split.whole;
}

#endif

static inline MsMask ms_mask_shift(MsMask mask, int right, int down)
{
    for (; right > 0; right--)
        mask = ms_right(mask);
    for (; right < 0; right++)
        mask = ms_left(mask);
    return down >= 0 ? mask >> (uint16_t)down : mask << (uint16_t)-down;
}

static inline MsMask ms_step(MsMask mask, MsDirection direction)
{
    switch (direction) {
    case MS_DOWN:
        return ms_down(mask);
    case MS_LEFT:
        return ms_left(mask);
    case MS_UP:
        return ms_up(mask);
    default:
        return ms_right(mask);
    }
}

/* The cells from which a step in that direction leads into the mask. */
static inline MsMask ms_step_back(MsMask mask, MsDirection direction)
{
    return ms_step(mask, ms_direction_turned(direction, 2));
}

static inline bool ms_mask_any(MsMask mask)
{
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)mask, (__m256i)mask);
#else
    MsWords words = (MsWords)mask;
    return words[0] | words[1] | words[2] | words[3];
#endif
}

static inline int ms_mask_count(MsMask mask)
{
    MsWords words = (MsWords)mask;
#if defined(__x86_64__) && !defined(__POPCNT__)
    /* With no instruction for it, neighbours are added in ever wider fields, all words at once. */
    words -= words >> 1 & 0x5555555555555555;
    words = (words & 0x3333333333333333) + (words >> 2 & 0x3333333333333333);
    words = (words + (words >> 4)) & 0x0F0F0F0F0F0F0F0F;
    uint64_t bytes = words[0] + words[1] + words[2] + words[3];
    uint64_t lanes = (bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF;
    return (int)(lanes * 0x0001000100010001 >> 48);
#else
    return __builtin_popcountll(words[0]) + __builtin_popcountll(words[1]) +
           __builtin_popcountll(words[2]) + __builtin_popcountll(words[3]);
#endif
}

static inline bool ms_mask_has(const MsMask *mask, int index)
{
    return (*mask)[(unsigned)index / MS_MASK_SIDE] >> (unsigned)index % MS_MASK_SIDE & 1;
}

/* The mask of one cell. Its column comes from sliding a window over a single full lane. */
static inline MsMask ms_mask_of(int index)
{
    static const uint16_t lanes[2 * MS_MASK_SIDE] = {[MS_MASK_SIDE] = UINT16_MAX};
    MsMask column;
    memcpy(&column, &lanes[MS_MASK_SIDE - (unsigned)index / MS_MASK_SIDE], sizeof column);
    return column & (uint16_t)(1U << (unsigned)index % MS_MASK_SIDE);
}

static inline MsMask ms_mask_rectangle(MsCell corner, int width, int height)
{
    const MsSignedLanes columns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    MsSignedLanes within = (columns >= (int16_t)corner.x) & (columns < (int16_t)(corner.x + width));
    return (MsMask)within & (uint16_t)((0xFFFF >> corner.y) & ~(0xFFFF >> (corner.y + height)));
}

/* Every cell or none, for choosing without a branch. */
static inline MsMask ms_mask_if(bool condition)
{
    return MS_NO_CELLS | (uint16_t)-condition;
}

/* Fills each lane with its own bit number `bit`. */
static inline MsMask ms_mask_spread_bit(MsMask lanes, int bit)
{
    return (MsMask)((MsSignedLanes)(lanes << (uint16_t)(15 - bit)) >> 15);
}

/* Fills each lane with the 16 bits of `word` that are number `part`, counting from the lowest. */
static inline MsMask ms_mask_spread_part(uint64_t word, int part)
{
#ifdef __AVX2__
    /* The word then goes to a vector register once for all its parts. */
    __m256i bytes = _mm256_set1_epi16((int16_t)(0x0100 + 0x0202 * part));
    return (MsMask)_mm256_shuffle_epi8(_mm256_set1_epi64x((int64_t)word), bytes);
#else
    return MS_NO_CELLS | (uint16_t)(word >> 16 * part);
#endif
}

/* The first cell at or after `index`, or MS_MASK_CELLS. */
static inline int ms_mask_next(MsMask mask, int index)
{
    MsWords words = (MsWords)mask;
    for (; index < MS_MASK_CELLS; index = (index | 63) + 1) {
        uint64_t rest = words[index / 64] >> index % 64;
        if (rest)
            return index + __builtin_ctzll(rest);
    }
    return MS_MASK_CELLS;
}

/* The number of the set bit that has `rank` others below it. */
static inline int ms_nth_bit(uint64_t bits, int rank)
{
#ifdef __BMI2__
    return __builtin_ctzll(_pdep_u64(UINT64_C(1) << rank, bits));
#else
    for (; rank > 0; rank--)
        bits &= bits - 1;
    return __builtin_ctzll(bits);
#endif
}

/* The cell with `rank` others before it. The mask has more than that many. */
static inline int ms_mask_nth(MsMask mask, int rank)
{
    MsWords words = (MsWords)mask;
    int word = 0, before = 0, seen = 0;
    MS_UNROLLED
    for (int i = 0; i < MS_MASK_WORDS - 1; i++) {
        seen += __builtin_popcountll(words[i]);
        word += rank >= seen;
        before = rank >= seen ? seen : before;
    }
    return 64 * word + ms_nth_bit(words[word], rank - before);
}

/* The mask has a cell. */
static inline int ms_mask_first(MsMask mask)
{
#ifdef __AVX2__
    int column = __builtin_ctz(~_mm256_movemask_epi8((__m256i)(mask == 0))) / 2;
    return MS_MASK_SIDE * column + __builtin_ctz(mask[column]);
#else
    return ms_mask_next(mask, 0);
#endif
}

/* The four cells next to each cell, walls or no walls. */
static inline MsMask ms_next_to(MsMask mask)
{
    return ms_up(mask) | ms_down(mask) | ms_left(mask) | ms_right(mask);
}

/* The 3×3 around each cell. */
static inline MsMask ms_around(MsMask mask)
{
    MsMask tall = mask | ms_up(mask) | ms_down(mask);
    return tall | ms_left(tall) | ms_right(tall);
}

/* The square around each cell that reaches so many cells to each side. */
static inline MsMask ms_widened(MsMask mask, int radius)
{
    for (int i = 0; i < radius; i++)
        mask = ms_around(mask);
    return mask;
}

/* The whole columns that have a cell: only a lane of zero leaves both itself and its negation
 * without a top bit. */
static inline MsMask ms_whole_columns(MsMask mask)
{
    return ms_mask_spread_bit(mask | -mask, 15);
}

/* The whole rows that have a cell. */
static inline MsMask ms_whole_rows(MsMask mask)
{
    MsWords words = (MsWords)mask;
    uint64_t rows = words[0] | words[1] | words[2] | words[3];
    rows |= rows >> 32;
    return MS_NO_CELLS | (uint16_t)(rows | rows >> 16);
}

/* The lowest cell of each column: negation keeps the lowest set bit and flips all above it. */
static inline MsMask ms_lowest(MsMask mask)
{
    return mask & -mask;
}

static inline MsCellSet ms_mask_to_cells(MsMask mask)
{
    MsCellSet cells = {0};
    memcpy(cells.bands[0], &mask, sizeof mask);
    return cells;
}

static inline MsMask ms_mask_from_cells(MsCellSet cells)
{
    MsMask mask;
    memcpy(&mask, cells.bands[0], sizeof mask);
    return mask;
}
