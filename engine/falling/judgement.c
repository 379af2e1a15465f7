/* Weighing a stack and what is left of the goals. */
#include "falling/judgement.h"

#include "falling/clearing.h"
#include "falling/survey.h"

/* What one of each costs. */
typedef struct {
    int features[MS_FEATURE_COUNT];
    int line, cell_for_lines;
    int brick, cell_for_bricks;
    int point, point_in_stack, point_in_ready_rows; /* in hundredths */
    int cell_short; /* needed, but more than the pieces that are left have */
} Costs;

/* A new hole brings a gap, a roof, a lid and a holed row: about MS_WORTH_OF_A_MOVE. These are
 * final. */
static const Costs bot_costs = {
    .features[MS_FEATURE_HEIGHT] = 5,
    .features[MS_FEATURE_DANGER] = 55,
    .features[MS_FEATURE_GAPS] = 180,
    .features[MS_FEATURE_ROOFS] = 500,
    .features[MS_FEATURE_HOLES] = 25,
    .features[MS_FEATURE_SEALED] = 15,
    .features[MS_FEATURE_HOLED_ROWS] = 230,
    .features[MS_FEATURE_SHADED] = 30,
    .features[MS_FEATURE_WELLS] = 70,
    .features[MS_FEATURE_DEEP_WELLS] = 135,
    .features[MS_FEATURE_LID] = 35,
    .line = 200,
    .cell_for_lines = 15,
    .brick = 10,
    .cell_for_bricks = 33,
    .point = 380,
    .point_in_stack = -290,
    .point_in_ready_rows = -80,
};

/* The bot with a skill found these by playing for the quickest win. It minds a ragged or holed row
 * more than the fixed bots do, and the depth of a hole less. They are final too. */
static const Costs player_costs = {
    .features[MS_FEATURE_HEIGHT] = 7,
    .features[MS_FEATURE_DANGER] = 37,
    .features[MS_FEATURE_GAPS] = 223,
    .features[MS_FEATURE_ROOFS] = 383,
    .features[MS_FEATURE_HOLES] = 3,
    .features[MS_FEATURE_SEALED] = 5,
    .features[MS_FEATURE_HOLED_ROWS] = 433,
    .features[MS_FEATURE_SHADED] = 22,
    .features[MS_FEATURE_WELLS] = 73,
    .features[MS_FEATURE_DEEP_WELLS] = 90,
    .features[MS_FEATURE_LID] = 13,
    .line = 273,
    .cell_for_lines = 5,
    .brick = 3,
    .cell_for_bricks = 42,
    .point = 533,
    .point_in_stack = -467,
    .point_in_ready_rows = -67,
};

/* The solver compares whole lines of play, so it can afford to look harder at the goals. */
static const Costs solver_costs = {
    .features[MS_FEATURE_HEIGHT] = 5,
    .features[MS_FEATURE_DANGER] = 80,
    .features[MS_FEATURE_GAPS] = 180,
    .features[MS_FEATURE_ROOFS] = 210,
    .features[MS_FEATURE_HOLES] = 100,
    .features[MS_FEATURE_SEALED] = 30,
    .features[MS_FEATURE_HOLED_ROWS] = 550,
    .features[MS_FEATURE_SHADED] = 35,
    .features[MS_FEATURE_WELLS] = 115,
    .features[MS_FEATURE_DEEP_WELLS] = 65,
    .features[MS_FEATURE_LID] = 45,
    .line = 50,
    .cell_for_lines = 200,
    .brick = 20,
    .cell_for_bricks = 90,
    .point = 2200,
    .point_in_stack = -1950,
    .point_in_ready_rows = -280,
    .cell_short = 600,
};

static int64_t at_most(int64_t value, int64_t limit)
{
    return value < limit ? value : limit;
}

static int64_t weigh_stack(const MsSurvey *survey, const Costs *costs)
{
    int64_t cost = 0;
    for (int feature = 0; feature < MS_FEATURE_COUNT; feature++)
        cost += costs->features[feature] * survey->features[feature];
    return cost;
}

/* Bricks in the stack are points to come, and at the best rate if they go four rows at a time. */
static int64_t weigh_score(const MsState *state, const MsSurvey *survey, const Costs *costs)
{
    int64_t left = state->left[state->rules->score_slot];
    int best_line = ms_falling_points(MS_BEST_ROUND) / MS_BEST_ROUND;
    int in_stack = best_line * survey->features[MS_FEATURE_BRICKS] / state->rules->width;
    int in_ready_rows = ms_falling_points(survey->features[MS_FEATURE_READY_ROWS]);
    return (costs->point * left + costs->point_in_stack * at_most(in_stack, left) +
            costs->point_in_ready_rows * at_most(in_ready_rows, left)) /
           100;
}

/* The solver gives a timed level a move limit too. */
static int64_t weigh_shortage(const MsState *state, int cells, const Costs *costs)
{
    int cells_to_come = MS_PIECE_CELLS * ms_state_moves_left(state);
    return costs->cell_short * (cells - at_most(cells, cells_to_come));
}

static int64_t weigh(const MsFallingState *state, const Costs *costs)
{
    MsSurvey survey;
    ms_falling_survey(state, &survey);
    int64_t cost = weigh_stack(&survey, costs);
    int lines = state->common.left[ms_falling_rules(state)->lines_slot];
    int bricks = state->common.left[ms_falling_rules(state)->brick_slot];
    int for_lines = lines > 0 ? ms_falling_cells_for_lines(state, &survey, lines) : 0;
    int for_bricks = bricks > 0 ? ms_falling_cells_for_bricks(state, &survey, bricks) : 0;
    cost += (int64_t)costs->line * lines + (int64_t)costs->cell_for_lines * for_lines;
    cost += (int64_t)costs->brick * bricks + (int64_t)costs->cell_for_bricks * for_bricks;
    if (state->common.left[state->common.rules->score_slot] > 0)
        cost += weigh_score(&state->common, &survey, costs);
    if (state->common.move_limit > 0)
        cost +=
            weigh_shortage(&state->common, for_lines > for_bricks ? for_lines : for_bricks, costs);
    return cost;
}

int64_t ms_falling_appraise(const MsFallingState *state)
{
    return -weigh(state, &bot_costs);
}

int64_t ms_falling_promise(const MsFallingState *state)
{
    return -weigh(state, &solver_costs);
}

/* With many lines to go a tidy stack is the quickest way. For the last few, only the cells that
 * they lack matter. `start` decides which it is, so that all its outcomes are weighed alike. */
int64_t ms_falling_weigh(const MsFallingState *start, const MsFallingState *state)
{
    enum {
        LAST_LINES = 5,
        CELL_FOR_LAST_LINES = 150
    };
    Costs costs = player_costs;
    if (start->common.left[ms_falling_rules(start)->lines_slot] <= LAST_LINES)
        costs.cell_for_lines = CELL_FOR_LAST_LINES;
    return -weigh(state, &costs);
}
