/* What the shape of a board says about how hard its cells are, for judging positions. */
#pragma once

#include "swap/flow.h"

enum {
    MS_HARDNESS_TIERS = 3
};

typedef struct {
    /* Open cells that at most 4, at most 2, and no lines of three or squares can cover. */
    MsMask hard[MS_HARDNESS_TIERS];
    MsMask starved; /* open cells that no spawner's pieces reach */
    /* How far each cell is from an exit: a fall counts 1, and a swap aside counts more. */
    uint8_t way_to_exit[MS_MASK_CELLS];
} MsTerrain;

MS_LOCAL void ms_terrain_init(MsTerrain *terrain, const MsFlow *flow, const MsGeometry *geometry);

static inline MsMask ms_terrain_dead(const MsTerrain *terrain)
{
    return terrain->hard[MS_HARDNESS_TIERS - 1];
}
