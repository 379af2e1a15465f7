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
    LAYER_OF_A_THREAT = 1500,
    BLASTER = 700,
    BOMB = 800,
    HOMING = 600,
    PRISM = 1800,
    POINTS_PER_UNIT = 2,
};

static int64_t burden_of_goals(const MsState *state)
{
    static const int64_t worths[] = {
        [MS_GOAL_OF_COLOR] = WANTED_PIECE,     [MS_GOAL_OF_SPECIAL] = WANTED_SPECIAL,
        [MS_GOAL_OF_CARPET] = WANTED_OBSTACLE, [MS_GOAL_TO_BREAK] = WANTED_OBSTACLE,
        [MS_GOAL_TO_DELIVER] = WANTED_CARGO,
    };
    const MsRules *rules = state->rules;
    int64_t burden = WANTED_POINT * ms_swap_usual_points(rules, state->left[rules->score_slot]);
    for (int slot = 0; slot < rules->goal_count; slot++)
        burden += worths[ms_swap_rules(rules)->outlook.goal_kinds[slot]] * state->left[slot];
    return burden;
}

static int64_t burden_of_wanted(const MsSwapState *state, const MsRow *row, int work)
{
    const MsSwapBoard *board = &state->board;
    const MsRows *rows = ms_swap_rows(board);
    MsMask cells = board->planes[row->plane];
    if (row->info.hit_by & MS_CAUSE_BARE)
        return WANTED_LAYER * ms_swap_count_layers(board, rows->floors, cells);
    /* What falls comes within reach by itself, so its goal is reward enough for its last hit. */
    if (ms_row_bit(row) & rows->cell_things & ~rows->pinning)
        work -= ms_mask_count(cells);
    int ways = row->info.hit_by & MS_CAUSE_EXIT ? ms_swap_count_ways(state, cells) : 0;
    return WANTED_LAYER * work + WAY_OF_CARGO * ways;
}

static int64_t burden_of_obstacles(const MsSwapState *state)
{
    const MsRows *rows = ms_swap_rows(&state->board);
    const MsOutlook *outlook = &ms_swap_rules(state->common.rules)->outlook;
    MsRowSet wanted = ms_swap_wanted_rows(state);
    int64_t burden = 0;
    MS_FOR_EACH_ROW (row, rows, rows->obstacles) {
        int work = ms_swap_count_work(state, row);
        if (outlook->blockers & ms_row_bit(row))
            burden += LAYER_IN_THE_WAY * work;
        if (outlook->threats & ms_row_bit(row))
            burden += LAYER_OF_A_THREAT * work;
        if (outlook->yields[row->plane] & wanted && !(row->info.traits & MS_TRAIT_ENDLESS))
            burden += burden_of_wanted(state, row, work);
    }
    return burden;
}

static int worth_of_specials(const MsSwapBoard *board)
{
    const MsPieces *pieces = &board->pieces;
    MsMask bombs = pieces->planes[MS_PLANE_ROW] & pieces->planes[MS_PLANE_COLUMN];
    if (!ms_mask_any(ms_swap_specials(board)))
        return 0;
    int homing = ms_swap_rows(board)->homing ? ms_mask_count(ms_swap_homing(board)) : 0;
    return BLASTER * ms_mask_count(ms_pieces_explosive(pieces) & ~bombs) +
           BOMB * ms_mask_count(bombs) + PRISM * ms_mask_count(ms_pieces_prisms(pieces)) +
           HOMING * homing;
}

MS_FLATTENED int64_t ms_swap_appraise(const MsState *state)
{
    const MsSwapState *game = ms_swap_state(state);
    int64_t worth = ms_swap_usual_points(state->rules, state->score) / POINTS_PER_UNIT +
                    worth_of_specials(&game->board);
    worth -= burden_of_goals(state);
    if (ms_swap_rows(&game->board)->obstacles)
        worth -= burden_of_obstacles(game);
    return worth;
}
