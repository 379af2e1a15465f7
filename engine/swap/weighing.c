/* Holds a position against the plan. */
#include "swap/judging.h"
#include "swap/plan.h"
#include "swap/weights.h"

enum {
    IN_PERCENT = 100,
    FAR_FROM_WINNING = 1000 * MS_WORTH_OF_A_MOVE,
};

static inline int64_t lesser(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static int64_t cost_of_ways(const MsSwapPlan *plan, const MsSwapState *state, int slot)
{
    const MsRow *row = ms_rows_find(ms_swap_rows(&state->board), state->common.rules->goals[slot]);
    MsMask cargo = row ? state->board.planes[row->plane] : MS_NO_CELLS;
    int64_t count = ms_mask_count(cargo), left = state->common.left[slot];
    int64_t cost = MS_PRICE_OF_CARGO_STEP * ms_swap_count_ways(state, cargo) +
                   MS_PRICE_OF_CARGO_ASTRAY * ms_mask_count(cargo & plan->astray);
    cost = cost * plan->goal_prices[slot] / MS_PRICE_OF_CARGO;
    return left < count ? cost * left / count : cost;
}

int64_t ms_swap_cost_of_goal(const MsSwapPlan *plan, const MsSwapState *state, int slot)
{
    const MsRules *rules = state->common.rules;
    int64_t price = plan->goal_prices[slot], left = state->common.left[slot];
    MsGoalKind kind = ms_swap_rules(rules)->outlook.goal_kinds[slot];
    if (left == 0)
        return 0;
    if (kind == MS_GOAL_OF_SCORE)
        return price * ms_swap_usual_points(rules, left) / MS_USUAL_PIECE_POINTS;
    if (kind == MS_GOAL_TO_DELIVER)
        return price * left + cost_of_ways(plan, state, slot);
    if (kind == MS_GOAL_OF_SPECIAL) {
        int present = ms_mask_count(ms_swap_board_find(&state->board, rules->goals[slot]));
        return price * left -
               price * lesser(present, left) * MS_PERCENT_FOR_PRESENT_SPECIAL / IN_PERCENT;
    }
    if (kind == MS_GOAL_OF_COLOR && plan->common.is_keen) {
        int present = ms_mask_count(
            ms_pieces_of_color(&state->board.pieces, rules->goals[slot] - MS_THING_RED));
        return price * left -
               price * lesser(present, left) * MS_PERCENT_FOR_PRESENT_PIECE / IN_PERCENT;
    }
    return price * left;
}

int64_t ms_swap_cost_of_price(const MsSwapState *state, const MsPrice *price)
{
    const MsRow *row = price->row;
    MsMask cells = state->board.planes[row->plane];
    if (ms_row_bit(row) & ms_swap_rows(&state->board)->carpet)
        return (int64_t)price->each * ms_mask_count(price->cells & ~cells);
    int layers = ms_swap_count_hit_points(&state->board, row, price->cells);
    int later = MS_RARE(ms_swap_rules(state->common.rules)->outlook.later_hit_points[row->plane]);
    if (later > 0)
        layers += later * ms_mask_count(cells & price->cells);
    return (int64_t)price->each * layers;
}

static int64_t cost_of_shortage(const MsSwapState *state, const MsShortage *shortage)
{
    const MsSwapBoard *board = &state->board;
    int64_t missing =
        state->common.left[shortage->row->slot] - ms_swap_count_things(board, shortage->row);
    if (missing <= 0)
        return 0;
    int64_t cost = shortage->each * missing;
    if (!shortage->growers)
        return cost;
    int layers = ms_swap_count_layers(board, shortage->growers, MS_ALL_CELLS);
    return cost + (layers > 0 ? MS_PRICE_OF_SCARCITY / layers : MS_COST_OF_LOSING);
}

static bool is_about_to_lose(const MsSwapState *state)
{
    MsRowSet threats = MS_RARE(ms_swap_rules(state->common.rules)->outlook.threats);
    MS_FOR_EACH_ROW (row, ms_swap_rows(&state->board), threats)
        for (int i = 0; i < row->on_turn.count; i++) {
            const MsRowEffect *effect = &row->on_turn.items[i];
            int every = effect->as_written->every;
            if (effect->as_written->kind == MS_EFFECT_LOSE &&
                (every == 0 || state->common.moves_played % every == 0) &&
                !(effect->unless_worn & state->worn) &&
                ms_mask_any(state->board.planes[row->plane]))
                return true;
        }
    return false;
}

static int cost_of_acts_to_come(const MsSwapPlan *plan, const MsSwapState *state)
{
    int cost = is_about_to_lose(state) ? MS_COST_OF_LOSING : 0;
    for (int i = 0; i < plan->spread_count; i++) {
        const MsSpread *spread = &plan->spreads[i];
        if (!(spread->calmed_by & state->worn) &&
            ms_mask_any(ms_swap_cells(&state->board, spread->row)))
            cost += spread->cost;
    }
    return cost;
}

static int worth_of_luck_to_come(const MsSwapPlan *plan, const MsSwapState *state)
{
    const MsPieces *before = &ms_swap_state(plan->common.start)->board.pieces;
    const MsPieces *after = &state->board.pieces;
    MsMask stirred = MS_NO_CELLS;
    MS_UNROLLED
    for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
        stirred |= before->planes[plane] ^ after->planes[plane];
    return MS_WORTH_OF_NEW_PIECE * ms_mask_count(ms_pieces_all(before) & ~ms_pieces_all(after)) +
           MS_WORTH_OF_STIRRING * ms_mask_count(stirred) +
           plan->stirring_focus * ms_mask_count(stirred & plan->focus);
}

static int worth_of_pairs(const MsSwapBoard *board, MsMask specials)
{
    MsMask paired = specials & ms_beside(&board->rules->geometry, specials);
    if (ms_mask_any(paired))
        return ms_mask_any(paired & ms_pieces_prisms(&board->pieces)) ? MS_WORTH_OF_PRISM_PAIR
                                                                      : MS_WORTH_OF_PAIR;
    MsMask sideways = ms_left(specials) | ms_right(specials);
    MsMask near = ms_up(sideways) | ms_up(ms_up(specials)) | ms_left(ms_left(specials));
    return MS_WORTH_OF_NEAR_PAIR * ms_mask_any(specials & near);
}

static int worth_of_hand(const MsSwapPlan *plan, const MsSwapBoard *board)
{
    MsMask specials = ms_swap_uncovered_specials(board);
    if (!ms_mask_any(specials))
        return 0;
    MsMask across = specials & board->pieces.planes[MS_PLANE_ROW];
    MsMask along = specials & board->pieces.planes[MS_PLANE_COLUMN];
    MsMask bombs = across & along;
    int worth = plan->kept.blaster * ms_mask_count(across ^ along) +
                plan->kept.bomb * ms_mask_count(bombs) +
                plan->kept.prism * ms_mask_count(specials & ms_pieces_prisms(&board->pieces)) +
                plan->kept.homing * ms_mask_count(specials & ms_swap_homing(board)) +
                worth_of_pairs(board, specials & ms_swap_may_swap(board));
    if (!ms_mask_any(plan->targets))
        return worth;
    MsMask aimed = (across & ~along & ms_whole_rows(plan->targets)) |
                   (along & ~across & ms_whole_columns(plan->targets)) | (bombs & plan->focus);
    return worth + MS_WORTH_OF_AIM * ms_mask_count(aimed);
}

static int worth_of_chances(const MsSwapPlan *plan, const MsSwapBoard *board)
{
    MsChances chances = ms_swap_find_chances(board);
    const MsSpecialWorths *made = &plan->made;
    int best = ms_mask_any(chances.fives)     ? made->prism
               : ms_mask_any(chances.crosses) ? made->bomb
               : ms_mask_any(chances.fours)   ? made->blaster
               : ms_mask_any(chances.squares) ? made->homing
                                              : 0;
    int count = ms_mask_count(chances.crosses | chances.fours | chances.squares);
    int second = count > 1 ? made->blaster : 0;
    return (best * MS_PERCENT_FOR_CHANCE + second * MS_PERCENT_FOR_SECOND_CHANCE) / IN_PERCENT +
           MS_WORTH_OF_HIT_READY * (int)lesser(ms_mask_count(chances.matched & plan->strikes), 3) +
           MS_WORTH_OF_SPECIAL_READY *
               ms_mask_any(chances.matched & ms_pieces_explosive(&board->pieces)) +
           MS_WORTH_OF_CELL_READY * ms_mask_count(chances.matched);
}

MS_FLATTENED int64_t ms_swap_weigh(const MsPlan *common, const MsState *state, MsSight sight)
{
    const MsSwapPlan *plan = (const MsSwapPlan *)common;
    const MsSwapState *game = ms_swap_state(state);
    int64_t cost = 0, other_cost = 0;
    for (int slot = 0; slot < state->rules->goal_count; slot++)
        cost += ms_swap_cost_of_goal(plan, game, slot);
    for (int i = 0; i < plan->shortage_count; i++)
        cost += cost_of_shortage(game, &plan->shortages[i]);
    for (const MsPrice *price = plan->prices; price < plan->prices + plan->price_count; price++)
        *(price->slot == MS_NO_GOAL ? &other_cost : &cost) += ms_swap_cost_of_price(game, price);

    int64_t hand = worth_of_hand(plan, &game->board);
    if (common->is_keen)
        hand += worth_of_chances(plan, &game->board);
    if (sight == MS_SIGHT_FORESEEN) {
        hand += worth_of_luck_to_come(plan, game);
        other_cost += cost_of_acts_to_come(plan, game);
    }
    int64_t use = (lesser(cost, FAR_FROM_WINNING) + MS_WORTH_OF_A_MOVE) * MS_PERCENT_OF_HAND_USED /
                  IN_PERCENT;
    return hand * use / (hand + use) - cost - other_cost;
}
