/* What things do by themselves, when they break or after a move, and what that is to a player. */
#include "swap/insight/plan.h"
#include "swap/insight/weights.h"

static MsRowSet find_put_by(const MsSwapPlan *plan, const MsRowEffect *effect)
{
    MsRowSet put = 0;
    for (int i = 0; i < effect->as_written->choice_count; i++) {
        const MsRow *row = ms_rows_find(plan->rows, effect->choices[i]);
        put |= row ? plan->rules->outlook.yields[row->plane] : 0;
    }
    return put;
}

MsRowSet ms_plan_find_grown(const MsSwapPlan *plan, const MsRow *row)
{
    MsRowSet grown = 0;
    for (int i = 0; i < row->on_turn.count; i++)
        grown |= find_put_by(plan, &row->on_turn.items[i]);
    return grown;
}

static bool is_gift(const MsSwapPlan *plan, const MsRowEffect *effect)
{
    for (int i = 0; i < effect->as_written->choice_count; i++)
        if (effect->choices[i] != MS_THING_DEALT &&
            ms_thing_has(plan->rules->common.kit, effect->choices[i], MS_TRAIT_SPECIAL))
            return true;
    return effect->as_written->kind == MS_EFFECT_BLAST;
}

/* A thing that gives a blast or a special is worth wearing down. One that loses the game is better
 * left whole, since a cascade may give it the last hit. */
static int price_for_breaking(const MsSwapPlan *plan, const MsRow *row)
{
    int price = 0;
    for (int i = 0; i < row->on_break.count; i++) {
        const MsRowEffect *effect = &row->on_break.items[i];
        if (effect->as_written->kind == MS_EFFECT_LOSE)
            return -MS_WORTH_OF_FRAGILE_LAYER;
        if (is_gift(plan, effect))
            price = MS_PRICE_OF_GIFT / row->whole.depth;
    }
    return price;
}

static int moves_until_due(const MsSwapState *state, const MsRowEffect *effect)
{
    int every = effect->as_written->every;
    return every > 0 ? every - state->common.moves_played % every : 1;
}

/* A time bomb gets dearer as its move comes near. */
static int price_for_threats(MsSwapPlan *plan, const MsRow *row)
{
    int price = 0;
    for (int i = 0; i < row->on_turn.count; i++)
        if (row->on_turn.items[i].as_written->kind == MS_EFFECT_LOSE) {
            price += MS_PRICE_OF_THREAT / moves_until_due(plan->start, &row->on_turn.items[i]);
            ms_plan_aim_at(plan, row, MS_ALL_CELLS);
        }
    return price;
}

/* A source of nuisances is worth destroying, unless all its kind share one put, as moss does. Where
 * a hit stops the put, that hit is a gain or, if a goal needs what would grow, a loss. */
static int price_for_spreading(MsSwapPlan *plan, const MsRow *row)
{
    MsRowSet nuisances = plan->rules->outlook.blockers | plan->rules->outlook.threats;
    bool is_spared = ms_row_bit(row) & plan->spared, is_source = false;
    MsSpread spread = {ms_row_bit(row),
                       .cost = is_spared ? -MS_EXTRA_FOR_MISSING : MS_PRICE_OF_SPREAD};
    for (int i = 0; i < row->on_turn.count; i++) {
        const MsRowEffect *effect = &row->on_turn.items[i];
        if (is_spared || find_put_by(plan, effect) & nuisances) {
            spread.calmed_by |= effect->unless_worn;
            is_source |= !effect->as_written->once;
        }
    }
    if (spread.calmed_by)
        plan->spreads[plan->spread_count++] = spread;
    return is_source && !is_spared ? MS_PRICE_OF_SOURCE : 0;
}

void ms_plan_price_effects(MsSwapPlan *plan)
{
    MS_FOR_EACH_ROW (row, plan->rows, plan->rows->with_on_break | plan->rows->with_on_turn) {
        MsPrice price = {row->corners, row, price_for_breaking(plan, row), MS_NO_GOAL};
        price.each += price_for_threats(plan, row);
        price.each += price_for_spreading(plan, row);
        ms_plan_add_price(plan, price);
        if (price.each < 0)
            plan->base_cost -= (int)ms_plan_cost_of_price(plan->start, &price);
    }
}

static bool goes_off(const MsSwapState *foreseen, const MsRow *row)
{
    for (int i = 0; i < row->on_turn.count; i++) {
        const MsEffect *effect = row->on_turn.items[i].as_written;
        bool is_due = effect->every == 0 || foreseen->common.moves_played % effect->every == 0;
        if (effect->kind == MS_EFFECT_LOSE && is_due &&
            !(row->on_turn.items[i].unless_worn & foreseen->worn))
            return ms_mask_any(foreseen->board.planes[row->plane]);
    }
    return false;
}

/* Foreseeing a move stops before things act, because a put draws its cell. Whether they will act is
 * in plain sight, though. */
int ms_plan_cost_of_acts(const MsSwapPlan *plan, const MsSwapState *foreseen)
{
    MS_FOR_EACH_ROW (row, plan->rows, MS_RARE(plan->rules->outlook.threats))
        if (goes_off(foreseen, row))
            return MS_COST_OF_LOSING;
    int cost = 0;
    for (int i = 0; i < plan->spread_count; i++) {
        const MsSpread *spread = &plan->spreads[i];
        if (!(spread->calmed_by & foreseen->worn) &&
            ms_mask_any(ms_swap_cells(&foreseen->board, spread->spreading)))
            cost += spread->cost;
    }
    return cost;
}
