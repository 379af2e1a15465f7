/* What each goal asks of the board: which things to wear, to bring, or to let grow. */
#include "swap/insight/plan.h"
#include "swap/insight/weights.h"

/* A goal that needs only some of what is there can choose the easy ones. So the work that stands
 * between it and all of them counts only by its `share`, in percent. */
typedef struct {
    int slot, share;
} Demand;

static Demand demand_of(int slot, int left, int count)
{
    return (Demand){slot, left < count ? MS_PERCENT * left / count : MS_PERCENT};
}

static void charge(MsSwapPlan *plan, Demand demand, const MsRow *row, MsMask cells, int each)
{
    ms_plan_add_price(plan, (MsPrice){cells, row, ms_percent_of(demand.share, each), demand.slot});
}

/* Few lines pass through a cell at an edge, and fewer still in a corner, so those cells are left
 * over at the end. Making them dear gets them done while the chance is there. */
static void charge_awkward_cells(MsSwapPlan *plan, Demand demand, const MsRow *row, MsMask cells)
{
    const MsTerrain *terrain = &plan->rules->terrain;
    charge(plan, demand, row, cells & terrain->hard[0], MS_EXTRA_AT_EDGE);
    charge(plan, demand, row, cells & terrain->hard[1], MS_EXTRA_IN_CORNER);
}

static int price_of_layer(const MsRow *row)
{
    bool is_plain = row->info.hit_by & (MS_CAUSE_MATCH | MS_CAUSE_BESIDE);
    for (int i = 0; i < row->info.clear_count; i++)
        is_plain |= row->clears[i] == MS_THING_DEALT || ms_thing_is_color(row->clears[i]);
    return is_plain ? MS_PRICE_OF_LAYER : MS_PRICE_OF_TOUGH_LAYER;
}

static void want_layers(MsSwapPlan *plan, Demand demand, const MsRow *row, MsMask cells)
{
    charge(plan, demand, row, cells & row->corners, price_of_layer(row));
    if (ms_row_bit(row) & plan->rows->by_hits & ~plan->rows->big)
        charge_awkward_cells(plan, demand, row, cells);
    ms_plan_aim_at(plan, row, cells);
    plan->wanted |= ms_row_bit(row);
}

/* A buried thing is won by way of the floors over it, and a chest by way of its keys. */
static void want_broken(MsSwapPlan *plan, Demand demand, const MsRow *row)
{
    if (row->info.hit_by & MS_CAUSE_BARE) {
        MS_FOR_EACH_ROW (floor, plan->rows, plan->rows->floors)
            want_layers(plan, demand, floor, ms_plan_cells(plan, row));
        return;
    }
    want_layers(plan, demand, row, MS_ALL_CELLS);
    for (int i = 0; i < row->info.clear_count; i++) {
        const MsRow *key = ms_rows_find(plan->rows, row->clears[i]);
        if (key)
            ms_plan_aim_at(plan, key, MS_ALL_CELLS);
    }
}

static bool yields(const MsSwapPlan *plan, const MsRow *row, const MsRow *wanted)
{
    return plan->rules->outlook.yields[row->plane] & ms_row_bit(wanted);
}

static bool is_still_dropped(const MsSwapPlan *plan, const MsRow *wanted)
{
    for (int i = 0; i < plan->rules->drop_count; i++) {
        const MsSwapDrop *drop = &plan->rules->drops[i];
        if (drop->row && plan->start->drops_entered[i] < drop->total &&
            yields(plan, drop->row, wanted))
            return true;
    }
    return false;
}

/* What the board lacks must come out of other things, or drop, or grow. Where only growing is left,
 * the growers are spared: to clear the last moss of a goal that wants more is to lose the game.
 *
 * One that is missing costs more than it will once it is there, so that its coming is progress. */
static void want_more(MsSwapPlan *plan, const MsRow *wanted, int missing)
{
    const MsRows *rows = plan->rows;
    MS_FOR_EACH_ROW (row, rows, rows->with_on_break & plan->present & ~ms_row_bit(wanted))
        if (yields(plan, row, wanted)) {
            want_broken(plan, (Demand){wanted->slot, MS_PERCENT}, row);
            missing -= ms_swap_count_things(&plan->start->board, row);
        }
    MsRowSet growers = 0;
    MS_FOR_EACH_ROW (row, rows, rows->with_on_turn & plan->present)
        if (missing > 0 && ms_plan_find_grown(plan, row) & ms_row_bit(wanted) &&
            !is_still_dropped(plan, wanted))
            growers |= ms_row_bit(row);
    plan->spared |= growers;
    int once_there = wanted->info.hit_by & MS_CAUSE_EXIT
                         ? MS_PRICE_OF_CARGO_STEP * plan->rules->common.height
                         : price_of_layer(wanted) * wanted->whole.depth;
    plan->shortages[plan->shortage_count++] =
        (MsShortage){wanted, once_there + MS_EXTRA_FOR_MISSING, growers};
}

static MsMask find_cells_astray(const MsFlow *flow)
{
    MsMask on_track = MS_NO_CELLS;
    for (MsMask front = flow->exits; ms_mask_any(front); front &= ~on_track) {
        on_track |= front;
        front = ms_flow_previous(flow, front);
    }
    return flow->open & ~on_track;
}

/* Cargo moves when the cells on its way are cleared. Where that way leads to no exit, it must be
 * swapped aside instead, and soon: at the very end of a column, few swaps can move it. */
static void want_delivered(MsSwapPlan *plan, MsMask cargo)
{
    const MsFlow *flow = &plan->rules->flow;
    plan->astray = find_cells_astray(flow);
    if (ms_mask_any(plan->astray))
        plan->stranded = plan->astray & ~ms_flow_previous(flow, ms_flow_previous(flow, flow->open));
    MsMask way = ms_flow_follow(flow, cargo & ~plan->astray, MS_ALL_CELLS);
    MsMask to_match = (way & ~cargo) | (cargo & plan->astray);
    plan->targets |= to_match;
    plan->strikes |= to_match;
    plan->to_free_of_covers |= way | cargo;
    plan->to_free_of_things |= way;
}

static int plan_for_obstacle(MsSwapPlan *plan, const MsRow *row, int left)
{
    if (row->info.traits & MS_TRAIT_ENDLESS) {
        ms_plan_aim_at(plan, row, MS_ALL_CELLS);
        return MS_PRICE_OF_ENDLESS_HIT;
    }
    int count = ms_swap_count_things(&plan->start->board, row);
    if (count < left && !row->wants_all)
        want_more(plan, row, left - count);
    if (row->info.hit_by & MS_CAUSE_EXIT) {
        want_delivered(plan, ms_plan_cells(plan, row));
        return MS_PRICE_OF_CARGO;
    }
    /* The last hit on a thing is worth the whole price of a layer, whatever the share. */
    Demand demand = demand_of(row->slot, left, count);
    want_broken(plan, demand, row);
    return MS_PRICE_OF_THING + ms_percent_of(MS_PERCENT - demand.share, MS_PRICE_OF_LAYER);
}

/* Carpet spreads from its rim, and only over cells that have nothing else. */
static int plan_for_carpet(MsSwapPlan *plan, const MsRow *row, int left)
{
    MsMask carpet = ms_plan_cells(plan, row), bare = plan->rules->flow.open & ~carpet;
    Demand demand = demand_of(row->slot, left, ms_mask_count(bare));
    charge_awkward_cells(plan, demand, row, bare);
    MS_FOR_EACH_ROW (floor, plan->rows, plan->rows->floors)
        charge(plan, demand, floor, MS_ALL_CELLS, MS_PRICE_OF_LAYER);
    plan->targets |= bare & ms_around(carpet);
    plan->strikes |= bare & ms_around(carpet);
    plan->to_free_of_covers |= bare;
    plan->to_free_of_things |= bare;
    return MS_PRICE_OF_CARPET;
}

/* Returns the price of each that is left of the goal. */
static int plan_for_goal(MsSwapPlan *plan, int slot, int left)
{
    MsGoalKind kind = plan->rules->outlook.goal_kinds[slot];
    if (kind == MS_GOAL_OF_SCORE)
        return MS_PRICE_OF_TEN_POINTS;
    if (kind == MS_GOAL_OF_COLOR)
        return MS_PRICE_OF_PIECE;
    if (kind == MS_GOAL_OF_SPECIAL)
        return MS_PRICE_OF_SPECIAL;
    const MsRow *row = ms_rows_find(plan->rows, plan->rules->common.goals[slot]);
    if (!row)
        return 0;
    return kind == MS_GOAL_OF_CARPET ? plan_for_carpet(plan, row, left)
                                     : plan_for_obstacle(plan, row, left);
}

void ms_plan_price_goals(MsSwapPlan *plan)
{
    for (int slot = 0; slot < plan->rules->common.goal_count; slot++) {
        int left = plan->start->common.left[slot];
        plan->goal_prices[slot] = left > 0 ? plan_for_goal(plan, slot, left) : 0;
    }
}
