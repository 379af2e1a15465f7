/* Counts how often each cell is in a set, for all cells at once. */
#pragma once

#include <string.h>

#include "core/cell.h"

enum {
    MS_HEAT_DIGITS = 8,
    MS_HEAT_BANDS = MS_MAX_HEIGHT / 16
};

typedef uint16_t MsHeatBand __attribute__((vector_size(32), aligned(16)));

/* Each cell has a small binary counter, whose digit k is that cell's bit in `digits[band][k]`.
 * The counters are poured into the totals before they can overflow. */
typedef struct {
    MsHeatBand digits[MS_HEAT_BANDS][MS_HEAT_DIGITS];
    int pending;
    int width, height;
    int64_t (*totals)[MS_MAX_WIDTH];
} MsHeat;

static inline void ms_heat_pour(MsHeat *heat)
{
    MS_FOR_EACH_CELL (cell, heat) {
        const MsHeatBand *digits = heat->digits[cell.y / 16];
        for (int digit = 0; digit < MS_HEAT_DIGITS; digit++)
            heat->totals[cell.y][cell.x] += (digits[digit][cell.x] >> (15 - cell.y % 16) & 1)
                                            << digit;
    }
    memset(heat->digits, 0, sizeof heat->digits);
    heat->pending = 0;
}

static inline void ms_heat_add(MsHeat *heat, const MsCellSet *cells)
{
    for (int band = 0; 16 * band < heat->height; band++) {
        MsHeatBand carry;
        memcpy(&carry, cells->bands[band], sizeof carry);
        _Pragma("GCC unroll 8") for (int digit = 0; digit < MS_HEAT_DIGITS; digit++)
        {
            MsHeatBand before = heat->digits[band][digit];
            heat->digits[band][digit] = before ^ carry;
            carry &= before;
        }
    }
    if (++heat->pending == (1 << MS_HEAT_DIGITS) - 1)
        ms_heat_pour(heat);
}
