/* Makes the plan. */
#include "swap/plan.h"

#include "swap/judging.h"
#include "swap/weights.h"

enum {
    WHOLE = 100
};

typedef struct {
    MsSwapPlan *plan;
    const MsSwapState *state;
    const MsSwapRules *rules;
    const MsSwapBoard *board;
    const MsRows *rows;
    MsRowSet present, wanted, spared;
    MsMask under; /* wanted cells by what lies on top */
    MsMask covered, paths;
} Planner;

static void add_price(Planner *planner, const MsRow *row, MsMask cells, int each, int slot)
{
    MsSwapPlan *plan = planner->plan;
    bool stays = ms_row_bit(row) & (planner->rows->pinning | planner->rows->floors) &&
                 !planner->rows->with_on_turn && !MS_RARE(planner->rows->with_on_break);
    MsMask relevant = stays ? cells & planner->board->planes[row->plane] : cells;
    if (each != 0 && ms_mask_any(relevant) && plan->price_count < MS_MOST_PRICES)
        plan->prices[plan->price_count++] = (MsPrice){cells, row, each, slot};
}

static int price_of_layer(const Planner *planner, const MsRow *row)
{
    if (row->info.hit_by & (MS_CAUSE_MATCH | MS_CAUSE_BESIDE))
        return ms_row_bit(row) & (planner->rows->pinning | planner->rows->floors)
                   ? MS_PRICE_OF_LAYER
                   : MS_PRICE_OF_LOOSE_LAYER;
    if (row->info.clear_count > 0 &&
        (row->clears[0] == MS_THING_DEALT || ms_thing_is_color(row->clears[0])))
        return MS_PRICE_OF_CHARGE;
    return MS_PRICE_OF_BLAST_LAYER;
}

static void aim_at(Planner *planner, const MsRow *row, MsMask cells)
{
    MsSwapPlan *plan = planner->plan;
    if (!(ms_row_bit(row) & planner->rows->by_hits))
        return;
    plan->targets |= cells;
    if (row->info.hit_by & MS_CAUSE_MATCH)
        plan->strikes |= cells;
    if (row->info.hit_by & MS_CAUSE_BESIDE)
        plan->strikes |= ms_beside(&planner->board->rules->geometry, cells);
    if (row->info.layer == MS_LAYER_FLOOR)
        planner->under |= cells;
    if (row->info.layer != MS_LAYER_LOCKS)
        planner->covered |= cells;
}

static void price_awkward_cells(Planner *planner, const MsRow *row, MsMask cells, int share,
                                int slot)
{
    const MsTerrain *terrain = &planner->rules->terrain;
    add_price(planner, row, cells & terrain->hard[0], MS_EXTRA_AT_EDGE * share / WHOLE, slot);
    add_price(planner, row, cells & terrain->hard[1], MS_EXTRA_IN_CORNER * share / WHOLE, slot);
}

static void want_layers(Planner *planner, const MsRow *row, MsMask cells, int share, int slot)
{
    MsMask counted = cells & row->corners;
    add_price(planner, row, counted, price_of_layer(planner, row) * share / WHOLE, slot);
    if (ms_row_bit(row) & planner->rows->by_hits && !(ms_row_bit(row) & planner->rows->big))
        price_awkward_cells(planner, row, counted, share, slot);
    aim_at(planner, row, cells & planner->board->planes[row->plane]);
    planner->wanted |= ms_row_bit(row);
}

static void want_broken(Planner *planner, const MsRow *row, int share, int slot)
{
    const MsRows *rows = planner->rows;
    MsMask cells = planner->board->planes[row->plane];
    if (row->info.hit_by & MS_CAUSE_BARE) {
        MS_FOR_EACH_ROW (floor, rows, rows->floors)
            want_layers(planner, floor, cells, share, slot);
        return;
    }
    want_layers(planner, row, MS_ALL_CELLS, share, slot);
    for (int i = 0; i < row->info.clear_count; i++) {
        const MsRow *key = ms_rows_find(rows, row->clears[i]);
        if (key)
            aim_at(planner, key, planner->board->planes[key->plane]);
    }
}

static MsRowSet find_grown(const Planner *planner, const MsRowEffect *effect)
{
    MsRowSet grown = 0;
    for (int i = 0; i < effect->as_written->choice_count; i++) {
        const MsRow *row = ms_rows_find(planner->rows, effect->choices[i]);
        grown |= row ? planner->rules->outlook.yields[row->plane] : 0;
    }
    return grown;
}

static MsRowSet find_all_grown(const Planner *planner, const MsRow *row)
{
    MsRowSet grown = 0;
    for (int i = 0; i < row->on_turn.count; i++)
        grown |= find_grown(planner, &row->on_turn.items[i]);
    return grown;
}

static bool is_dropped(const Planner *planner, const MsRow *row)
{
    for (int i = 0; i < planner->rules->drop_count; i++) {
        const MsSwapDrop *drop = &planner->rules->drops[i];
        if (drop->row && planner->state->drops_entered[i] < drop->total &&
            planner->rules->outlook.yields[drop->row->plane] & ms_row_bit(row))
            return true;
    }
    return false;
}

static void want_more(Planner *planner, const MsRow *wanted, int missing)
{
    const MsRows *rows = planner->rows;
    MsRowSet growers = 0;
    int hidden = 0;
    MS_FOR_EACH_ROW (row, rows, rows->with_on_break & planner->present & ~ms_row_bit(wanted))
        if (missing > 0 && planner->rules->outlook.yields[row->plane] & ms_row_bit(wanted)) {
            want_broken(planner, row, WHOLE, wanted->slot);
            hidden += ms_swap_count_things(planner->board, row);
        }
    MS_FOR_EACH_ROW (row, rows, rows->with_on_turn & planner->present)
        growers |= find_all_grown(planner, row) & ms_row_bit(wanted) ? ms_row_bit(row) : 0;
    if (missing <= hidden || is_dropped(planner, wanted))
        growers = 0;
    planner->spared |= growers;
    int each = wanted->info.hit_by & MS_CAUSE_EXIT
                   ? MS_PRICE_OF_CARGO_STEP * planner->rules->common.height
                   : price_of_layer(planner, wanted) * wanted->whole.depth;
    MsSwapPlan *plan = planner->plan;
    plan->shortages[plan->shortage_count++] =
        (MsShortage){wanted, each + MS_PRICE_OF_MISSING, growers};
}

static void want_delivered(Planner *planner, const MsRow *row)
{
    const MsFlow *flow = &planner->rules->flow;
    MsMask cargo = planner->board->planes[row->plane];
    MsMask path = ms_flow_follow(flow, cargo, MS_ALL_CELLS) & ~cargo;
    planner->paths |= path | cargo;
    planner->plan->targets |= path;
    planner->plan->strikes |= path;
    MsMask on_track = MS_NO_CELLS;
    for (MsMask front = flow->exits; ms_mask_any(front); front &= ~on_track) {
        on_track |= front;
        front = ms_flow_previous(flow, front);
    }
    planner->plan->astray = flow->open & ~on_track;
    planner->plan->targets |= cargo & ~on_track;
}

static int plan_obstacle(Planner *planner, const MsRow *row, int left)
{
    MsMask cells = planner->board->planes[row->plane];
    if (row->info.traits & MS_TRAIT_ENDLESS) {
        aim_at(planner, row, cells);
        return MS_PRICE_OF_ENDLESS_HIT;
    }
    int count = ms_swap_count_things(planner->board, row);
    if (count < left && !row->wants_all)
        want_more(planner, row, left - count);
    if (row->info.hit_by & MS_CAUSE_EXIT) {
        want_delivered(planner, row);
        return MS_PRICE_OF_CARGO;
    }
    int share = left < count ? WHOLE * left / count : WHOLE;
    want_broken(planner, row, share, row->slot);
    return MS_PRICE_OF_THING + MS_PRICE_OF_LAYER * (WHOLE - share) / WHOLE;
}

static int plan_carpet(Planner *planner, const MsRow *row, int left)
{
    MsMask carpet = planner->board->planes[row->plane];
    MsMask bare = planner->rules->flow.open & ~carpet;
    int count = ms_mask_count(bare);
    price_awkward_cells(planner, row, bare, left < count ? WHOLE * left / count : WHOLE, row->slot);
    MsMask next = bare & ms_around(carpet);
    planner->plan->targets |= next;
    planner->plan->strikes |= next;
    planner->under |= bare;
    planner->covered |= bare;
    MS_FOR_EACH_ROW (floor, planner->rows, planner->rows->floors)
        add_price(planner, floor, MS_ALL_CELLS, MS_EXTRA_ON_TOP, row->slot);
    return MS_PRICE_OF_CARPET;
}

static int plan_goal(Planner *planner, int slot)
{
    MsGoalKind kind = planner->rules->outlook.goal_kinds[slot];
    int left = planner->state->common.left[slot];
    if (left == 0)
        return 0;
    if (kind == MS_GOAL_OF_SCORE)
        return MS_PRICE_OF_TEN_POINTS;
    if (kind == MS_GOAL_OF_COLOR)
        return MS_PRICE_OF_PIECE;
    if (kind == MS_GOAL_OF_SPECIAL)
        return MS_PRICE_OF_SPECIAL;
    const MsRow *row = ms_rows_find(planner->rows, planner->rules->common.goals[slot]);
    if (!row)
        return 0;
    return kind == MS_GOAL_OF_CARPET ? plan_carpet(planner, row, left)
                                     : plan_obstacle(planner, row, left);
}

static void balance_goals(Planner *planner)
{
    MsSwapPlan *plan = planner->plan;
    int goal_count = planner->rules->common.goal_count;
    int64_t costs[MS_GOAL_SLOTS], longest = 1, total = 0;
    int percents[MS_GOAL_SLOTS];
    for (int slot = 0; slot < goal_count; slot++)
        costs[slot] = ms_swap_cost_of_goal(plan, planner->state, slot);
    for (int i = 0; i < plan->price_count; i++)
        costs[plan->prices[i].slot] += ms_swap_cost_of_price(planner->state, &plan->prices[i]);
    for (int slot = 0; slot < goal_count; slot++) {
        MsGoalKind kind = planner->rules->outlook.goal_kinds[slot];
        if (kind == MS_GOAL_TO_BREAK || kind == MS_GOAL_OF_CARPET)
            costs[slot] = costs[slot] * MS_PERCENT_AT_ONCE / WHOLE;
        longest = costs[slot] > longest ? costs[slot] : longest;
        total += costs[slot];
    }
    for (int slot = 0; slot < goal_count; slot++) {
        MsGoalKind kind = planner->rules->outlook.goal_kinds[slot];
        int64_t percent =
            MS_PERCENT_FOR_ANY_GOAL + MS_PERCENT_FOR_LONGEST_GOAL * costs[slot] / longest;
        if (kind == MS_GOAL_TO_BREAK || kind == MS_GOAL_OF_CARPET)
            percent += percent * MS_PERCENT_AT_THE_END * MS_COST_NEAR_THE_END /
                       (MS_COST_NEAR_THE_END + total) / WHOLE;
        percents[slot] = (int)percent;
        plan->goal_prices[slot] = plan->goal_prices[slot] * percents[slot] / WHOLE;
    }
    for (int i = 0; i < plan->price_count; i++)
        plan->prices[i].each = plan->prices[i].each * percents[plan->prices[i].slot] / WHOLE;
    for (int i = 0; i < plan->shortage_count; i++)
        plan->shortages[i].each =
            plan->shortages[i].each * percents[plan->shortages[i].row->slot] / WHOLE;
}

static int price_of_breaking(const Planner *planner, const MsRow *row)
{
    int price = 0;
    for (int i = 0; i < row->on_break.count; i++) {
        const MsRowEffect *effect = &row->on_break.items[i];
        if (effect->as_written->kind == MS_EFFECT_LOSE)
            return -MS_WORTH_OF_FRAGILE;
        if (effect->as_written->kind == MS_EFFECT_BLAST ||
            ms_thing_has(planner->rules->common.kit, effect->choices[0], MS_TRAIT_SPECIAL))
            price = MS_PRICE_OF_GIFT / row->whole.depth;
    }
    return price;
}

static int price_of_acting(Planner *planner, const MsRow *row)
{
    MsSwapPlan *plan = planner->plan;
    MsRowSet bit = ms_row_bit(row), calmed_by = 0;
    MsRowSet nuisances = planner->rules->outlook.blockers | planner->rules->outlook.threats;
    int price = 0;
    for (int i = 0; i < row->on_turn.count; i++) {
        const MsRowEffect *effect = &row->on_turn.items[i];
        int every = effect->as_written->every > 0 ? effect->as_written->every : 1;
        if (effect->as_written->kind == MS_EFFECT_LOSE) {
            price += MS_PRICE_OF_THREAT / (every - planner->state->common.moves_played % every);
            aim_at(planner, row, planner->board->planes[row->plane]);
        } else if (bit & planner->spared || find_grown(planner, effect) & nuisances) {
            calmed_by |= effect->unless_worn;
            price += bit & planner->spared || effect->as_written->once ? 0 : MS_PRICE_OF_SOURCE;
        }
    }
    if (calmed_by)
        plan->spreads[plan->spread_count++] = (MsSpread){
            bit, calmed_by, bit & planner->spared ? -MS_PRICE_OF_MISSING : MS_PRICE_OF_SPREAD};
    return price;
}

static void price_the_rest(Planner *planner)
{
    const MsRows *rows = planner->rows;
    MsRowSet blockers = planner->rules->outlook.blockers & ~planner->spared;
    MS_FOR_EACH_ROW (row, rows, rows->obstacles) {
        MsRowSet bit = ms_row_bit(row);
        int each = price_of_breaking(planner, row) + price_of_acting(planner, row);
        if (bit & blockers)
            each += bit & rows->pinning ? MS_PRICE_OF_BLOCKER : MS_PRICE_OF_LOOSE_BLOCKER;
        add_price(planner, row, MS_ALL_CELLS, each, MS_NO_GOAL);
    }
}

static void price_digging(Planner *planner)
{
    MsSwapPlan *plan = planner->plan;
    const MsRows *rows = planner->rows;
    MsRoutes routes = ms_swap_find_routes(planner->state, plan->targets);
    MS_FOR_EACH_ROW (row, rows, planner->wanted & planner->present & rows->by_hits)
        add_price(planner, row, routes.out_of_reach & plan->targets & row->corners,
                  MS_EXTRA_OUT_OF_REACH, MS_NO_GOAL);
    MsMask dug = MS_NO_CELLS;
    MS_FOR_EACH_ROW (row, rows,
                     planner->rules->outlook.blockers & planner->present & ~planner->spared) {
        MsMask on_top =
            planner->paths | (ms_row_bit(row) & rows->covers ? planner->covered : planner->under);
        add_price(planner, row, on_top, MS_EXTRA_ON_TOP, MS_NO_GOAL);
        add_price(planner, row, routes.in_the_way, MS_EXTRA_IN_THE_WAY, MS_NO_GOAL);
        if (ms_row_bit(row) & rows->pinning)
            add_price(planner, row, routes.dams, MS_EXTRA_FOR_DAM, MS_NO_GOAL);
        dug |= planner->board->planes[row->plane] & (on_top | routes.in_the_way);
    }
    plan->strikes |= ms_beside(&planner->board->rules->geometry, dug);
    plan->focus = ms_around(plan->strikes | plan->targets) & ms_swap_swappable(planner->board);
    plan->stirring_focus = MS_WORTH_OF_STIRRING_FOCUS / (ms_mask_count(plan->focus) + 4);
}

static int worth_for_goal(const Planner *planner, MsThing special)
{
    const MsRules *rules = &planner->rules->common;
    for (int slot = 0; slot < rules->goal_count; slot++)
        if (rules->goals[slot] == special)
            return planner->plan->goal_prices[slot] * MS_PERCENT_FOR_PRESENT_SPECIAL / WHOLE;
    return 0;
}

static void value_specials(Planner *planner)
{
    const MsOptions *options = &planner->rules->common.options;
    int percent = options->fire_on_touch ? MS_PERCENT_FOR_TOUCH : WHOLE;
    int bomb = options->bomb_radius > 1 || options->bomb_twice ? MS_PERCENT_FOR_BIG_BOMB : WHOLE;
    MsSpecialWorths kept = {
        .blaster = MS_WORTH_OF_BLASTER * percent / WHOLE,
        .bomb = MS_WORTH_OF_BOMB * bomb / WHOLE * percent / WHOLE,
        .prism = MS_WORTH_OF_PRISM,
        .homing = MS_WORTH_OF_HOMING * percent / WHOLE,
    };
    planner->plan->kept = kept;
    planner->plan->made = (MsSpecialWorths){0};
    if (options->specials && planner->plan->common.is_keen)
        planner->plan->made = (MsSpecialWorths){
            .blaster = kept.blaster + (worth_for_goal(planner, MS_THING_ROW) +
                                       worth_for_goal(planner, MS_THING_COLUMN)) /
                                          2,
            .bomb = kept.bomb + worth_for_goal(planner, MS_THING_BOMB),
            .prism = kept.prism + worth_for_goal(planner, MS_THING_PRISM),
            .homing = kept.homing + worth_for_goal(planner, MS_THING_HOMING),
        };
}

void ms_swap_plan(MsPlan *common)
{
    MsSwapPlan *plan = (MsSwapPlan *)common;
    const MsSwapState *state = ms_swap_state(common->start);
    Planner planner = {
        .plan = plan,
        .state = state,
        .rules = ms_swap_rules(state->common.rules),
        .board = &state->board,
        .rows = ms_swap_rows(&state->board),
    };
    plan->price_count = plan->shortage_count = plan->spread_count = plan->stirring_focus = 0;
    plan->targets = plan->strikes = plan->focus = plan->astray = MS_NO_CELLS;
    MS_FOR_EACH_ROW (row, planner.rows, planner.rows->obstacles)
        planner.present |= ms_mask_any(state->board.planes[row->plane]) ? ms_row_bit(row) : 0;
    for (int slot = 0; slot < planner.rules->common.goal_count; slot++)
        plan->goal_prices[slot] = plan_goal(&planner, slot);
    balance_goals(&planner);
    if (planner.rows->count > 0) {
        price_the_rest(&planner);
        price_digging(&planner);
    }
    value_specials(&planner);
}
