/* Falls to a cell that is not the very next one: through portals, or through gaps. */
#pragma once

#include "swap/mask.h"

/* No two start or end on the same cell. The tables are by index, and hold for those cells only. */
typedef struct {
    MsMask starts, ends;
    uint8_t end_of[MS_MASK_CELLS], start_of[MS_MASK_CELLS];
} MsJumps;

static inline void ms_jumps_add(MsJumps *jumps, MsCell from, MsCell to)
{
    int start = ms_index_of(from), end = ms_index_of(to);
    jumps->starts |= ms_mask_of(start);
    jumps->ends |= ms_mask_of(end);
    jumps->end_of[start] = (uint8_t)end;
    jumps->start_of[end] = (uint8_t)start;
}

static inline MsMask ms_mask_look_up(MsMask cells, const uint8_t table[MS_MASK_CELLS])
{
    MsMask found = MS_NO_CELLS;
    if (ms_mask_any(cells))
        MS_FOR_EACH_INDEX (index, cells)
            found |= ms_mask_of(table[index]);
    return found;
}

/* Where the jumps from these cells end. */
static inline MsMask ms_jumps_forward(const MsJumps *jumps, MsMask cells)
{
    return ms_mask_look_up(cells & jumps->starts, jumps->end_of);
}

/* Where the jumps to these cells start. */
static inline MsMask ms_jumps_back(const MsJumps *jumps, MsMask cells)
{
    return ms_mask_look_up(cells & jumps->ends, jumps->start_of);
}
