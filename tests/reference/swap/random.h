/* "Random numbers". */
#pragma once

#include "reference/swap/grid.h"

uint64_t ref_branch(uint64_t key, int number);
int ref_scale(uint64_t value, int bound);
uint64_t ref_draw(uint64_t *stream);
int ref_below(uint64_t *stream, int bound);
MsCell ref_pick(uint64_t *stream, const RefList *cells);

/* A colour for each column. */
void ref_draw_colors(uint64_t *stream, const MsLevel *level, MsThing colors[REF_MAX_SIDE]);
