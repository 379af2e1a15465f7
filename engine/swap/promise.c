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
    KEPT_BLASTER = 110,
    KEPT_PRISM = 300,
    KEPT_PAIR = 200,
    LEGAL_MOVE = 3,
};

static MsMask find_blockers(const MsSwapBoard *board)
{
    return ms_swap_solid(board) | board->covers[MS_COVER_LOCK] |
           ms_pieces_colorless(&board->pieces, MS_PLANE_STONE);
}

static int count_blocker_layers(const MsSwapState *state, MsMask cells)
{
    return ms_swap_count_layers(state, MS_COVER_CRATE, cells) +
           ms_swap_count_layers(state, MS_COVER_LOCK, cells) +
           ms_mask_count(cells & (state->board.covers[MS_COVER_MOSS] |
                                  ms_pieces_colorless(&state->board.pieces, MS_PLANE_STONE)));
}

/* The cells on which something must still happen for a goal. */
static MsMask find_targets(const MsSwapState *state, MsThing goal)
{
    MsMask cells = ms_swap_board_find(&state->board, goal);
    return goal == MS_THING_CARPET ? ms_swap_rules(state->common.rules)->flow.open & ~cells : cells;
}

static int count_target_layers(const MsSwapState *state, MsThing goal, MsMask targets)
{
    for (int i = 0; i < MS_COVER_COUNT; i++)
        if (ms_swap_covers[i].thing == goal && goal != MS_THING_CARPET)
            return ms_swap_count_layers(state, ms_swap_covers[i].cover, targets);
    return ms_mask_count(targets);
}

/* Cells in corners, and those far from any free piece, are the ones left over at the end. Making
 * them dear gets them done while the chance is there. */
static int cost_of_cells(const MsSwapState *state, MsThing goal)
{
    const MsTerrain *terrain = &ms_swap_rules(state->common.rules)->terrain;
    const MsSwapBoard *board = &state->board;
    MsMask targets = find_targets(state, goal);
    MsMask reachable = ms_beside(ms_swap_unlocked(board, ms_pieces_colored(&board->pieces)));
    int hard = ms_mask_count(targets & terrain->starved);
    for (int tier = 0; tier < MS_HARDNESS_TIERS; tier++)
        hard += ms_mask_count(targets & terrain->hard[tier]) << tier;
    int64_t cost = LAYER * count_target_layers(state, goal, targets) + HARD_CELL * hard +
                   BURIED_CELL * ms_mask_count(targets & ~reachable) +
                   IN_THE_WAY * count_blocker_layers(state, ms_around(targets));

    /* A goal that wants only some of the cells pays only its share. */
    int left = state->common.left[goal], count = ms_mask_count(targets);
    return (int)(left < count ? cost * left / count : cost);
}

static int64_t cost_of_cargo(const MsSwapState *state)
{
    const MsRules *rules = state->common.rules;
    MsMask cargo = ms_pieces_colorless(&state->board.pieces, MS_PLANE_CARGO);
    MsMask path = ms_flow_follow(&ms_swap_rules(rules)->flow, cargo, ~MS_NO_CELLS);
    int left = state->common.left[MS_THING_CARGO], count = ms_mask_count(cargo);
    int64_t cost =
        CARGO_STEP * ms_swap_cargo_ways(state) + IN_THE_WAY * count_blocker_layers(state, path);
    /* Cargo that is still to drop has the whole way before it, so that its coming is progress. */
    return left < count ? cost * left / count
                        : cost + (int64_t)(left - count) * CARGO_STEP * (rules->height + 1);
}

static int64_t cost_of_goal(const MsSwapState *state, MsThing goal)
{
    int64_t left = state->common.left[goal];
    if (left == 0 || goal == MS_THING_SCORE)
        return POINT * left;
    if (goal == MS_THING_CARGO)
        return CARGO * left + cost_of_cargo(state);
    if (ms_thing_has(goal, MS_TRAIT_GOAL_ALL))
        return CELL * left + cost_of_cells(state, goal);

    /* A wanted piece that is already on the board is part of the way there. */
    int cost = ms_thing_has(goal, MS_TRAIT_COLORED) ? PIECE : SPECIAL;
    int64_t present = ms_mask_count(ms_pieces_find(&state->board.pieces, goal));
    return cost * left - cost * 2 / 5 * (present < left ? present : left);
}

/* Specials are worth keeping, and more so side by side, while moves are left to use them. */
static int worth_at_hand(const MsSwapState *state)
{
    const MsSwapBoard *board = &state->board;
    MsMask specials = ms_swap_unlocked(board, ms_pieces_special(&board->pieces));
    MsMask prisms = specials & board->pieces.planes[MS_PLANE_COLORLESS];
    int worth = KEPT_BLASTER * ms_mask_count(specials & ~prisms) +
                KEPT_PRISM * ms_mask_count(prisms) +
                KEPT_PAIR * ms_mask_any(specials & ms_beside(specials));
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
        cost += cost_of_goal(game, state->rules->goals[i]);

    /* However much is at hand, it can pay for no more than is left, so hoarding never beats use. */
    int64_t at_hand = worth_at_hand(game);
    int64_t promise = at_hand * cost / (at_hand + cost + 1) - cost;
    if (ms_swap_rules(state->rules)->has_obstacles)
        promise -= ANY_LAYER * count_blocker_layers(game, find_blockers(&game->board));
    return promise;
}
