/* Makes the plan for a move, and decides which goal is the most pressing. */
#include "swap/insight/plan.h"

#include "swap/insight/weights.h"

/* Every price is counted for every move that is weighed, so none is listed that would always be
 * zero: one for cells that have no such thing, and where none can fall or be put. */
void ms_plan_add_price(MsSwapPlan *plan, MsPrice price)
{
    const MsRows *rows = plan->rows;
    bool stays = ms_row_bit(price.row) & (rows->pinning | rows->floors) &&
                 !(rows->with_on_turn | rows->with_on_break);
    MsMask possible = stays ? price.cells & ms_plan_cells(plan, price.row) : price.cells;
    if (price.each != 0 && ms_mask_any(possible) && plan->price_count < MS_MOST_PRICES)
        plan->prices[plan->price_count++] = price;
}

void ms_plan_aim_at(MsSwapPlan *plan, const MsRow *row, MsMask cells)
{
    if (!(ms_row_bit(row) & plan->rows->by_hits))
        return;
    cells &= ms_plan_cells(plan, row);
    plan->targets |= cells;
    if (row->info.hit_by & MS_CAUSE_MATCH)
        plan->strikes |= cells;
    if (row->info.hit_by & MS_CAUSE_BESIDE)
        plan->strikes |= ms_beside(&plan->rules->board.geometry, cells);
    if (row->info.layer != MS_LAYER_LOCKS)
        plan->to_free_of_covers |= cells;
    if (row->info.layer == MS_LAYER_FLOOR)
        plan->to_free_of_things |= cells;
}

static bool is_bound_to_cells(const MsSwapPlan *plan, int slot)
{
    MsGoalKind kind = plan->rules->outlook.goal_kinds[slot];
    return kind == MS_GOAL_TO_BREAK || kind == MS_GOAL_OF_CARPET;
}

/* Goals advance side by side, and the game lasts as long as the longest of them, so that one counts
 * for more. And while a board is full of jelly any move clears some, but the last few cells take
 * moves each: so a goal that is bound to cells counts for more as the end comes near. */
static void find_urgencies(const MsSwapPlan *plan, int percents[MS_GOAL_SLOTS])
{
    int goal_count = plan->rules->common.goal_count;
    int64_t costs[MS_GOAL_SLOTS], longest = 1, total = 0;
    for (int slot = 0; slot < goal_count; slot++) {
        costs[slot] = ms_plan_cost_of_goal(plan, plan->start, slot);
        for (int i = 0; i < plan->price_count; i++)
            if (plan->prices[i].slot == slot)
                costs[slot] += ms_plan_cost_of_price(plan->start, &plan->prices[i]);
        if (is_bound_to_cells(plan, slot))
            costs[slot] = costs[slot] * MS_PERCENT_AT_ONCE / MS_PERCENT;
        longest = costs[slot] > longest ? costs[slot] : longest;
        total += costs[slot];
    }
    int64_t near_the_end =
        (int64_t)MS_PERCENT_AT_THE_END * MS_COST_NEAR_THE_END / (MS_COST_NEAR_THE_END + total);
    for (int slot = 0; slot < goal_count; slot++) {
        percents[slot] = MS_PERCENT + (int)(MS_PERCENT_FOR_LONGEST_GOAL * costs[slot] / longest);
        if (is_bound_to_cells(plan, slot))
            percents[slot] += ms_percent_of((int)near_the_end, percents[slot]);
    }
}

/* So far, every price in the plan is a goal's. */
static void balance_goals(MsSwapPlan *plan)
{
    int percents[MS_GOAL_SLOTS];
    find_urgencies(plan, percents);
    for (int slot = 0; slot < plan->rules->common.goal_count; slot++)
        plan->goal_prices[slot] = ms_percent_of(percents[slot], plan->goal_prices[slot]);
    for (MsPrice *price = plan->prices; price < plan->prices + plan->price_count; price++)
        price->each = ms_percent_of(percents[price->slot], price->each);
    for (int i = 0; i < plan->shortage_count; i++) {
        MsShortage *shortage = &plan->shortages[i];
        shortage->each = ms_percent_of(percents[shortage->row->slot], shortage->each);
    }
}

/* A move that hits no target can still bring new pieces to where they are. The fewer pieces lie
 * there, the more each one matters. */
static void find_focus(MsSwapPlan *plan)
{
    plan->focus = ms_around(plan->strikes | plan->targets) & ms_swap_swappable(&plan->start->board);
    plan->stirring = MS_WORTH_OF_STIRRING / (MS_SMALLEST_FOCUS + ms_mask_count(plan->focus));
}

/* Field by field, because the lists are long and mostly unused. */
static void begin_plan(MsSwapPlan *plan)
{
    plan->start = ms_swap_state(plan->common.start);
    plan->rules = ms_swap_rules(plan->common.start->rules);
    plan->rows = &plan->rules->board.rows;
    plan->present = plan->wanted = plan->spared = 0;
    plan->targets = plan->strikes = plan->focus = MS_NO_CELLS;
    plan->to_free_of_covers = plan->to_free_of_things = plan->astray = plan->stranded = MS_NO_CELLS;
    plan->base_cost = plan->stirring = 0;
    plan->shortage_count = plan->spread_count = plan->price_count = 0;
    MS_FOR_EACH_ROW (row, plan->rows, plan->rows->obstacles)
        plan->present |= ms_mask_any(ms_plan_cells(plan, row)) ? ms_row_bit(row) : 0;
}

void ms_swap_plan(MsPlan *common)
{
    MsSwapPlan *plan = (MsSwapPlan *)common;
    begin_plan(plan);
    ms_plan_price_goals(plan);
    balance_goals(plan);
    if (plan->rows->count > 0) {
        ms_plan_price_effects(plan);
        ms_plan_price_digging(plan);
        find_focus(plan);
    }
    ms_plan_value_specials(plan);
    ms_plan_direct_the_eye(plan);
}
