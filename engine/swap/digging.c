/* What lies between the part of the board that is in play and the cells that must be hit. */
#include "swap/plan.h"

enum {
    DEEPEST_DIG = 12
};

static MsMask find_cells_in_play(const MsSwapState *state)
{
    const MsSwapBoard *board = &state->board;
    MsMask free = ms_swap_swappable(board);
    MsMask cells = state->legal.in_row | state->legal.in_column, before;
    do {
        before = cells;
        cells |= ms_beside(&board->rules->geometry, cells) & free;
    } while (ms_mask_any(cells ^ before));
    return cells;
}

static MsMask find_shortest_ways(const MsSwapRules *rules, MsMask from, MsMask to, MsMask through)
{
    const MsGeometry *geometry = &rules->board.geometry;
    MsMask rings[DEEPEST_DIG] = {from}, reached = from, ways = MS_NO_CELLS;
    int depth = 0;
    while (depth + 1 < DEEPEST_DIG && ms_mask_any(to & ~reached) && ms_mask_any(rings[depth])) {
        MsMask ring = ms_beside(geometry, rings[depth]) & through & ~reached;
        rings[++depth] = ring;
        reached |= ring;
    }
    for (MsMask front = MS_NO_CELLS; depth > 0; depth--) {
        MsMask leading = rings[depth] & ms_beside(geometry, front);
        ways |= leading;
        front = leading | (rings[depth] & to);
    }
    return ways;
}

MsRoutes ms_swap_find_routes(const MsSwapState *state, MsMask targets)
{
    const MsSwapRules *rules = ms_swap_rules(state->common.rules);
    const MsSwapBoard *board = &state->board;
    const MsRows *rows = ms_swap_rows(board);
    MsMask empty = ms_swap_empty(board, rules->flow.open);
    MsRoutes routes = {0};
    if (ms_mask_any(empty))
        routes.dams = ms_flow_previous(&rules->flow, empty);
    if (!ms_mask_any(targets))
        return routes;
    MsMask in_play = find_cells_in_play(state);
    MsMask lasting = ms_swap_cells(board, (rows->covers | rows->cell_things) & rows->pinning &
                                              ~rules->outlook.blockers);
    routes.out_of_reach = ~(in_play | ms_beside(&board->rules->geometry, in_play));
    if (ms_mask_any(targets & routes.out_of_reach))
        routes.in_the_way =
            find_shortest_ways(rules, in_play, targets, (rules->flow.open & ~lasting) | targets);
    return routes;
}
