/* "Random numbers". */
#pragma once

#include "reference/swap/grid.h"

uint64_t ref_branch(uint64_t key, int number);
int ref_scale(uint64_t value, int bound);
uint64_t ref_draw(uint64_t *stream);
int ref_below(uint64_t *stream, int bound);
MsCell ref_pick(uint64_t *stream, const RefList *cells);

/* The number of the choice that is drawn. */
int ref_draw_by_weight(uint64_t *stream, const int *weights, int count);
MsThing ref_draw_color(uint64_t *stream, const MsLevel *level);

/* The colour that a column gets from the draw of a row of colours. The weights start at red. */
MsThing ref_column_color(uint64_t draw, int x, const int weights[MS_COLOR_COUNT]);
