/* The solver's sense of progress: what the goals still cost, less what is at hand to pay it. */
#include "swap/judging.h"

/* Costs in one unit. Only their proportions matter. */
enum {
    PIECE = 60,
    SPECIAL = 400,
    POINT = 1,
    CELL = 40,
    LAYER = 40,
    HARD_CELL = 35,
    BURIED_CELL = 30,
    IN_THE_WAY = 25,
    ANY_LAYER = 12,
    CARGO = 300,
    CARGO_STEP = 45,
    THREAT = 200,
    YET_TO_BE_PUT = 150,
    KEPT_BLASTER = 110,
    KEPT_PRISM = 300,
    KEPT_PAIR = 200,
    LEGAL_MOVE = 3,
};

static int count_blocker_layers(const MsSwapState *state, MsMask cells)
{
    return ms_swap_count_layers(&state->board, ms_swap_rules(state->common.rules)->outlook.blockers,
                                cells);
}

/* Cells in corners, and those far from any free piece, are the ones left over at the end. Making
 * them dear gets them done while the chance is there. */
static int64_t cost_of_cells(const MsSwapState *state, MsMask targets, int layers)
{
    const MsTerrain *terrain = &ms_swap_rules(state->common.rules)->terrain;
    const MsSwapBoard *board = &state->board;
    MsMask free = ms_pieces_colored(&board->pieces) & ~ms_swap_covered(board);
    int hard = ms_mask_count(targets & terrain->starved);
    for (int tier = 0; tier < MS_HARDNESS_TIERS; tier++)
        hard += ms_mask_count(targets & terrain->hard[tier]) << tier;
    return LAYER * layers + HARD_CELL * hard +
           BURIED_CELL * ms_mask_count(targets & ~ms_beside(&board->rules->geometry, free)) +
           IN_THE_WAY * count_blocker_layers(state, ms_around(targets));
}

/* A goal that wants only some of what is there pays only its share. */
static int64_t share_of(int64_t cost, int64_t left, int count)
{
    return left < count ? cost * left / count : cost;
}

static int64_t cost_of_carpet(const MsSwapState *state, int64_t left)
{
    const MsSwapRules *rules = ms_swap_rules(state->common.rules);
    MsMask bare = rules->flow.open & ~ms_swap_cells(&state->board, rules->board.rows.carpet);
    int count = ms_mask_count(bare);
    return share_of(cost_of_cells(state, bare, count), left, count);
}

static int64_t cost_of_breaking(const MsSwapState *state, const MsRow *row, int64_t left)
{
    const MsSwapBoard *board = &state->board;
    MsMask cells = board->planes[row->plane];
    int layers = ms_swap_count_work(state, row);
    if (row->info.hit_by & MS_CAUSE_BARE)
        layers += ms_swap_count_layers(board, ms_swap_rows(board)->floors, cells);
    return share_of(cost_of_cells(state, cells, layers), left, ms_swap_count_things(board, row));
}

/* The cost of wanted things that are not on the board yet, and must come out of others that break.
 * Each costs more now than it will once it is there, so that bringing it out counts as progress. */
static int64_t cost_of_bringing(const MsSwapState *state, const MsRow *wanted, int64_t left)
{
    const MsSwapRules *rules = ms_swap_rules(state->common.rules);
    const MsRows *rows = &rules->board.rows;
    int64_t missing = left - ms_swap_count_things(&state->board, wanted), cost = 0;
    MS_FOR_EACH_ROW (row, rows, rows->with_on_break & ~ms_row_bit(wanted))
        if (missing > 0 && rules->outlook.yields[row->plane] & ms_row_bit(wanted))
            cost += cost_of_breaking(state, row, missing) +
                    (YET_TO_BE_PUT + LAYER * wanted->info.max_depth) * missing;
    return cost;
}

static int64_t cost_of_delivering(const MsSwapState *state, MsMask cargo, int64_t left)
{
    const MsRules *rules = state->common.rules;
    MsMask path = ms_flow_follow(&ms_swap_rules(rules)->flow, cargo, MS_ALL_CELLS);
    int count = ms_mask_count(cargo);
    int64_t cost = CARGO_STEP * ms_swap_count_ways(state, cargo) +
                   IN_THE_WAY * count_blocker_layers(state, path);
    /* Cargo that is still to drop has the whole way before it, so that its coming is progress. */
    return left < count ? share_of(cost, left, count)
                        : cost + (left - count) * CARGO_STEP * (rules->height + 1);
}

static int64_t cost_of_obstacle(const MsSwapState *state, MsThing goal, int64_t left)
{
    const MsRow *row = ms_rows_find(ms_swap_rows(&state->board), goal);
    if (!row)
        return CELL * left;
    int64_t cost = cost_of_bringing(state, row, left);
    if (row->info.hit_by & MS_CAUSE_EXIT)
        return cost + CARGO * left +
               cost_of_delivering(state, state->board.planes[row->plane], left);
    int each = row->info.traits & MS_TRAIT_ENDLESS ? CELL + LAYER : CELL;
    return cost + each * left + cost_of_breaking(state, row, left);
}

static int64_t cost_of_goal(const MsSwapState *state, int slot)
{
    MsThing goal = state->common.rules->goals[slot];
    int64_t left = state->common.left[slot];
    MsGoalKind kind = ms_swap_rules(state->common.rules)->outlook.goal_kinds[slot];
    if (left == 0 || kind == MS_GOAL_OF_SCORE)
        return POINT * ms_swap_usual_points(state->common.rules, left);
    if (kind == MS_GOAL_OF_CARPET)
        return CELL * left + cost_of_carpet(state, left);
    if (kind == MS_GOAL_TO_BREAK || kind == MS_GOAL_TO_DELIVER)
        return cost_of_obstacle(state, goal, left);

    /* A wanted piece that is already on the board is part of the way there. */
    int cost = kind == MS_GOAL_OF_COLOR ? PIECE : SPECIAL;
    int64_t present = ms_mask_count(ms_swap_board_find(&state->board, goal));
    return cost * left - cost * 2 / 5 * (present < left ? present : left);
}

/* Specials are worth keeping, and more so side by side, while moves are left to use them. */
static int worth_at_hand(const MsSwapState *state)
{
    const MsSwapBoard *board = &state->board;
    MsMask specials = ms_swap_uncovered_specials(board);
    MsMask prisms = specials & ms_pieces_prisms(&board->pieces);
    int worth = KEPT_BLASTER * ms_mask_count(specials & ~prisms) +
                KEPT_PRISM * ms_mask_count(prisms) +
                KEPT_PAIR * ms_mask_any(specials & ms_beside(&board->rules->geometry, specials));
    int moves_left = ms_state_moves_left(&state->common);
    if (moves_left >= 0 && moves_left < 3)
        worth = worth * moves_left / 3;
    return worth + LEGAL_MOVE * ms_mask_count(state->legal.in_row | state->legal.in_column);
}

int64_t ms_swap_promise(const MsState *state)
{
    const MsSwapState *game = ms_swap_state(state);
    int64_t cost = 0;
    for (int i = 0; i < state->rules->goal_count; i++)
        cost += cost_of_goal(game, i);

    /* However much is at hand, it can pay for no more than is left, so hoarding never beats use. */
    int64_t at_hand = worth_at_hand(game);
    int64_t promise = at_hand * cost / (at_hand + cost + 1) - cost;
    MsRowSet threats = ms_swap_rules(state->rules)->outlook.threats;
    return promise - ANY_LAYER * count_blocker_layers(game, MS_ALL_CELLS) -
           THREAT * ms_swap_count_layers(&game->board, threats, MS_ALL_CELLS);
}
