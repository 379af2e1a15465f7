/* How good a position looks to a player. Bots and hints rest on it, so its numbers are final. */
#include "swap/judging.h"

/* A move that clears three wanted pieces gains about MS_WORTH_OF_A_MOVE. */
enum {
    WANTED_PIECE = 300,
    WANTED_SPECIAL = 2500,
    WANTED_POINT = 15,
    WANTED_OBSTACLE = 250,
    WANTED_CARGO = 1500,
    WANTED_LAYER = 200,
    WAY_OF_CARGO = 350,
    LAYER_IN_THE_WAY = 120,
    BLASTER = 700,
    BOMB = 800,
    PRISM = 1800,
    POINTS_PER_UNIT = 2,
};

static int worth_of_one(MsThing goal)
{
    if (goal == MS_THING_SCORE)
        return WANTED_POINT;
    if (goal == MS_THING_CARGO)
        return WANTED_CARGO;
    if (ms_thing_has(goal, MS_TRAIT_GOAL_ALL))
        return WANTED_OBSTACLE;
    return ms_thing_has(goal, MS_TRAIT_COLORED) ? WANTED_PIECE : WANTED_SPECIAL;
}

static int64_t burden_of_obstacles(const MsSwapState *state)
{
    const int32_t *left = state->common.left;
    int64_t burden =
        LAYER_IN_THE_WAY * ms_mask_count(ms_pieces_colorless(&state->board.pieces, MS_PLANE_STONE));
    for (int i = 0; i < MS_COVER_COUNT; i++) {
        const MsCoverInfo *info = &ms_swap_covers[i];
        bool in_the_way = ms_thing_info(info->thing)->layer != MS_LAYER_FLOOR;
        bool wanted = left[info->thing] > 0 && info->thing != MS_THING_CARPET;
        burden += (in_the_way * LAYER_IN_THE_WAY + wanted * WANTED_LAYER) *
                  ms_swap_count_layers(state, info->cover, ~MS_NO_CELLS);
    }
    if (left[MS_THING_CARGO] > 0)
        burden += WAY_OF_CARGO * ms_swap_cargo_ways(state);
    return burden;
}

static int worth_of_specials(const MsPieces *pieces)
{
    MsMask bombs = pieces->planes[MS_PLANE_ROW] & pieces->planes[MS_PLANE_COLUMN];
    if (!ms_mask_any(ms_pieces_special(pieces)))
        return 0;
    return BLASTER * ms_mask_count(ms_pieces_explosive(pieces) & ~bombs) +
           BOMB * ms_mask_count(bombs) +
           PRISM * ms_mask_count(ms_pieces_colorless(pieces, MS_PLANE_PRISM));
}

int64_t ms_swap_appraise(const MsState *state)
{
    const MsSwapState *game = ms_swap_state(state);
    int64_t worth = state->score / POINTS_PER_UNIT + worth_of_specials(&game->board.pieces);
    for (int i = 0; i < state->rules->goal_count; i++) {
        MsThing goal = state->rules->goals[i];
        worth -= (int64_t)worth_of_one(goal) * state->left[goal];
    }
    if (ms_swap_rules(state->rules)->has_obstacles)
        worth -= burden_of_obstacles(game);
    return worth;
}
