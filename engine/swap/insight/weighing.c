/* Holds a position against the plan's prices. */
#include "swap/insight/plan.h"
#include "swap/insight/weights.h"

enum {
    FAR_FROM_WINNING = 1 << 24 /* keeps a product of two costs small */
};

/* The cost of cargo that would fall to no exit. It goes by the nearest that the cargo can come to
 * an exit by falling, so it says how far aside the cargo must be swapped, and a fall alone gains
 * nothing. */
static int cost_astray(const MsSwapPlan *plan, int index)
{
    MsMask column = ms_flow_follow(&plan->rules->flow, ms_mask_of(index), MS_ALL_CELLS);
    int nearest = UINT8_MAX;
    MS_FOR_EACH_INDEX (below, column)
        nearest = (int)ms_lesser(nearest, plan->rules->terrain.way_to_exit[below]);
    return MS_PRICE_OF_WAY_ASIDE * nearest +
           MS_EXTRA_STRANDED * ms_mask_has(&plan->stranded, index);
}

/* The way that cargo has before it is as urgent as the cargo itself. */
static int64_t cost_of_ways(const MsSwapPlan *plan, const MsSwapState *state, int slot)
{
    const MsRow *row = ms_rows_find(plan->rows, plan->rules->common.goals[slot]);
    MsMask cargo = row ? state->board.planes[row->plane] : MS_NO_CELLS;
    int64_t count = ms_mask_count(cargo), left = state->common.left[slot];
    int64_t cost = MS_PRICE_OF_CARGO_STEP * ms_swap_count_ways(state, cargo & ~plan->astray);
    MS_FOR_EACH_INDEX (index, cargo & plan->astray)
        cost += MS_PRICE_OF_CARGO_STEP * plan->rules->common.height + cost_astray(plan, index);
    cost = cost * plan->goal_prices[slot] / MS_PRICE_OF_CARGO;
    return left < count ? cost * left / count : cost;
}

int64_t ms_plan_cost_of_goal(const MsSwapPlan *plan, const MsSwapState *state, int slot)
{
    const MsRules *rules = &plan->rules->common;
    int64_t price = plan->goal_prices[slot], left = state->common.left[slot];
    MsGoalKind kind = plan->rules->outlook.goal_kinds[slot];
    if (kind == MS_GOAL_OF_SCORE)
        return price * ms_swap_usual_points(rules, left) / MS_USUAL_PIECE_POINTS;
    if (kind == MS_GOAL_TO_DELIVER)
        return price * left + cost_of_ways(plan, state, slot);
    if (kind != MS_GOAL_OF_SPECIAL)
        return price * left;
    /* A goal counts a special when it fires, but making it is most of the work. */
    int64_t made = ms_mask_count(ms_swap_board_find(&state->board, rules->goals[slot]));
    return price * left - price * ms_lesser(made, left) * MS_PERCENT_FOR_MAKING / MS_PERCENT;
}

/* A thing also pays for the stages that will take its place, or cracking armour would be a loss. */
int64_t ms_plan_cost_of_price(const MsSwapState *state, const MsPrice *price)
{
    const MsSwapRules *rules = ms_swap_rules(state->common.rules);
    const MsRow *row = price->row;
    MsMask cells = state->board.planes[row->plane];
    if (ms_row_bit(row) & rules->board.rows.carpet)
        return (int64_t)price->each * ms_mask_count(price->cells & ~cells);
    int layers = ms_swap_count_hit_points(&state->board, row, price->cells);
    int later = MS_RARE(rules->outlook.later_hit_points[row->plane]);
    if (later > 0)
        layers += later * ms_mask_count(cells & price->cells);
    return (int64_t)price->each * layers;
}

/* The fewer hit points the growers have, the likelier a cascade is to take the last. */
static int64_t cost_of_shortage(const MsSwapState *state, const MsShortage *shortage)
{
    const MsSwapBoard *board = &state->board;
    int64_t missing =
        state->common.left[shortage->row->slot] - ms_swap_count_things(board, shortage->row);
    if (missing <= 0)
        return 0;
    if (!shortage->growers)
        return shortage->each * missing;
    int layers = ms_swap_count_layers(board, shortage->growers, MS_ALL_CELLS);
    return shortage->each * missing +
           (layers > 0 ? MS_PRICE_OF_LAST_GROWER / layers : MS_COST_OF_LOSING);
}

/* A foreseen move has had no refills, so this stands for what they tend to bring: cascades from new
 * pieces, and new swaps where they are needed. */
static int worth_of_luck_to_come(const MsSwapPlan *plan, const MsSwapState *foreseen)
{
    const MsPieces *before = &plan->start->board.pieces, *after = &foreseen->board.pieces;
    MsMask changed = MS_NO_CELLS;
    MS_UNROLLED
    for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
        changed |= before->planes[plane] ^ after->planes[plane];
    MsMask refilled = ms_pieces_all(before) & ~ms_pieces_all(after) &
                      ms_mask_if(plan->rules->common.options.refill);
    return MS_WORTH_OF_NEW_PIECE * ms_mask_count(refilled) +
           plan->stirring * ms_mask_count(changed & plan->focus);
}

/* However much is in hand, it can pay for little more than the goals still cost. So a special is
 * kept early in a game, and spent as the end comes near, with no need to know the moves left. */
static int64_t usable_part(int64_t hand, int64_t cost)
{
    int64_t most = ms_lesser(cost, FAR_FROM_WINNING) + MS_WORTH_OF_A_MOVE;
    return hand * most / (hand + most);
}

MS_FLATTENED int64_t ms_swap_weigh(const MsPlan *common, const MsState *state, MsSight sight)
{
    const MsSwapPlan *plan = (const MsSwapPlan *)common;
    const MsSwapState *game = ms_swap_state(state);
    int64_t of_goals = 0, of_the_rest = plan->base_cost;
    for (int slot = 0; slot < state->rules->goal_count; slot++)
        of_goals += state->left[slot] > 0 ? ms_plan_cost_of_goal(plan, game, slot) : 0;
    for (int i = 0; i < plan->shortage_count; i++)
        of_goals += cost_of_shortage(game, &plan->shortages[i]);
    for (const MsPrice *price = plan->prices; price < plan->prices + plan->price_count; price++) {
        if (price->slot == MS_NO_GOAL)
            of_the_rest += ms_plan_cost_of_price(game, price);
        else if (state->left[price->slot] > 0)
            of_goals += ms_plan_cost_of_price(game, price);
    }
    int64_t hand = ms_plan_worth_of_hand(plan, &game->board);
    if (sight == MS_SIGHT_FORESEEN) {
        hand += worth_of_luck_to_come(plan, game);
        of_the_rest += ms_plan_cost_of_acts(plan, game);
    }
    return usable_part(hand, of_goals) - of_goals - of_the_rest;
}
