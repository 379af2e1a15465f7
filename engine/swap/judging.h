/* What the mode interface asks about positions and levels. */
#pragma once

#include "swap/state.h"

int64_t ms_swap_appraise(const MsState *state);
int64_t ms_swap_promise(const MsState *state);
void ms_swap_inspect(const MsRules *rules, const MsLevel *level, MsFindings *findings);
void ms_swap_refute(const MsRules *rules, const MsLevel *level, MsFindings *findings);
int64_t ms_swap_supply(const MsRules *rules, const MsLevel *level, MsThing thing);

/* How many layers of a cover lie on these cells. */
static inline int ms_swap_count_layers(const MsSwapState *state, MsCover cover, MsMask cells)
{
    int layers = 0;
    for (int layer = 0; layer < ms_swap_rules(state->common.rules)->depth[cover]; layer++)
        layers += ms_mask_count(state->board.covers[cover + layer] & cells);
    return layers;
}

/* The ways to an exit of all cargo on the board, added up. */
static inline int ms_swap_cargo_ways(const MsSwapState *state)
{
    const MsTerrain *terrain = &ms_swap_rules(state->common.rules)->terrain;
    int ways = 0;
    MS_FOR_EACH_INDEX (index, ms_pieces_colorless(&state->board.pieces, MS_PLANE_CARGO))
        ways += terrain->way_to_exit[index];
    return ways;
}
