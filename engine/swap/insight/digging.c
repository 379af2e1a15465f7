/* Prices the blockers, the more the nearer they lie to the way from the play to its targets. */
#include "swap/insight/plan.h"
#include "swap/insight/weights.h"

enum {
    DEEPEST_DIG = 16
};

/* The pieces that are joined to a legal swap. Those in a pocket that has none are not in play. */
static MsMask find_cells_in_play(const MsSwapState *state)
{
    const MsSwapBoard *board = &state->board;
    MsMask loose = ms_swap_swappable(board);
    MsMask cells = state->legal.in_row | state->legal.in_column, before;
    do {
        before = cells;
        cells |= ms_beside(&board->rules->geometry, cells) & loose;
    } while (ms_mask_any(cells ^ before));
    return cells;
}

/* Rings spread from the play until they have met every target. Then the walk goes back, ring by
 * ring, keeping the cells that touch a target or a kept cell of the ring beyond:
 *
 *     . . . . .      0 0 0 0 0      . . . . .
 *     c c c c c      1 1 1 1 1      c c * c c
 *     c c c c c      2 2 2 2 2      c c * c c
 *     c c T c c      3 3 3 3 3      c c T c c
 */
static MsMask find_shortest_ways(const MsSwapPlan *plan, MsMask in_play)
{
    const MsGeometry *geometry = &plan->rules->board.geometry;
    MsRowSet lasting = plan->rows->pinning & ~plan->rules->outlook.blockers & ~plan->rows->floors;
    MsMask through =
        (plan->rules->flow.open & ~ms_swap_cells(&plan->start->board, lasting)) | plan->targets;
    MsMask rings[DEEPEST_DIG], reached = in_play, ways = MS_NO_CELLS;
    int depth = 0;
    for (MsMask ring = in_play;
         depth < DEEPEST_DIG && ms_mask_any(ring) && ms_mask_any(plan->targets & ~reached);) {
        ring = ms_beside(geometry, ring) & through & ~reached;
        rings[depth++] = ring;
        reached |= ring;
    }
    for (MsMask beyond = MS_NO_CELLS; depth-- > 0;) {
        MsMask leading = rings[depth] & ms_beside(geometry, beyond);
        ways |= leading;
        beyond = leading | (rings[depth] & plan->targets);
    }
    return ways;
}

static void add_extra(MsSwapPlan *plan, const MsRow *row, MsMask cells, int each)
{
    ms_plan_add_price(plan, (MsPrice){cells, row, each, MS_NO_GOAL});
}

/* Makes the targets that no match can reach dearer, so that a blast which gets there is welcome,
 * and returns the ways to them. */
static MsMask price_walled_in(MsSwapPlan *plan)
{
    if (!ms_mask_any(plan->targets))
        return MS_NO_CELLS;
    MsMask in_play = find_cells_in_play(plan->start);
    MsMask walled_in =
        plan->targets & ~(in_play | ms_beside(&plan->rules->board.geometry, in_play));
    if (!ms_mask_any(walled_in))
        return MS_NO_CELLS;
    MS_FOR_EACH_ROW (row, plan->rows, plan->wanted & plan->present & plan->rows->by_hits)
        add_extra(plan, row, walled_in & row->corners, MS_EXTRA_WALLED_IN);
    return find_shortest_ways(plan, in_play);
}

/* The cells that keep new pieces from an empty one. */
static MsMask find_dams(const MsSwapPlan *plan)
{
    MsMask empty = ms_swap_empty(&plan->start->board, plan->rules->flow.open);
    return ms_mask_any(empty) ? ms_flow_previous(&plan->rules->flow, empty) : empty;
}

void ms_plan_price_digging(MsSwapPlan *plan)
{
    const MsRows *rows = plan->rows;
    MsMask ways = price_walled_in(plan), dams = find_dams(plan), to_dig = MS_NO_CELLS;
    MS_FOR_EACH_ROW (row, rows, plan->rules->outlook.blockers & ~plan->spared) {
        bool is_fixed = ms_row_bit(row) & rows->pinning;
        add_extra(plan, row, MS_ALL_CELLS,
                  is_fixed ? MS_PRICE_OF_BLOCKER : MS_PRICE_OF_LOOSE_BLOCKER);
        if (!(ms_row_bit(row) & plan->present))
            continue;
        MsMask in_the_way = ways | (ms_row_bit(row) & rows->covers ? plan->to_free_of_covers
                                                                   : plan->to_free_of_things);
        add_extra(plan, row, in_the_way, MS_EXTRA_IN_THE_WAY);
        add_extra(plan, row, dams & ms_mask_if(is_fixed), MS_EXTRA_FOR_DAM);
        to_dig |= ms_plan_cells(plan, row) & in_the_way;
    }
    plan->strikes |= ms_beside(&plan->rules->board.geometry, to_dig);
}
