/* Weighing a stack and what is left of the goals. */
#include "falling/judgement.h"

#include "falling/survey.h"

/* What one of each costs. */
typedef struct {
    int features[MS_FEATURE_COUNT];
    int line, cell_for_lines;
    int brick, cell_for_bricks;
    int point, brick_for_points; /* bricks on the board are points to come */
    int ready_row_for_points;
} Costs;

/* A new hole is a gap, a roof, a hole, sealed, and in a new row: about MS_WORTH_OF_A_MOVE. */
static const Costs bot_costs = {
    .features = {[MS_FEATURE_HEIGHT] = 20,
                 [MS_FEATURE_DANGER] = 30,
                 [MS_FEATURE_GAPS] = 180,
                 [MS_FEATURE_ROOFS] = 350,
                 [MS_FEATURE_HOLES] = 100,
                 [MS_FEATURE_SEALED] = 80,
                 [MS_FEATURE_HOLED_ROWS] = 240,
                 [MS_FEATURE_SHADED] = 60,
                 [MS_FEATURE_WELLS] = 80,
                 [MS_FEATURE_DEEP_WELLS] = 100},
    .line = 100,
    .cell_for_lines = 30,
    .brick = 30,
    .cell_for_bricks = 50,
    .point = 2,
};

static const Costs solver_costs = {
    .features = {[MS_FEATURE_HEIGHT] = 10,
                 [MS_FEATURE_DANGER] = 30,
                 [MS_FEATURE_GAPS] = 180,
                 [MS_FEATURE_ROOFS] = 350,
                 [MS_FEATURE_HOLES] = 100,
                 [MS_FEATURE_SEALED] = 80,
                 [MS_FEATURE_HOLED_ROWS] = 240,
                 [MS_FEATURE_SHADED] = 60,
                 [MS_FEATURE_WELLS] = 80,
                 [MS_FEATURE_DEEP_WELLS] = 100},
    .cell_for_lines = 200,
    .brick = 30,
    .cell_for_bricks = 200,
    .point = 20,
    .brick_for_points = -3400,
    .ready_row_for_points = -250,
};

static int64_t weigh(const MsFallingState *state, const Costs *costs)
{
    const int32_t *left = state->common.left;
    MsSurvey survey;
    ms_falling_survey(state, &survey);
    int64_t cost = 0;
    for (int feature = 0; feature < MS_FEATURE_COUNT; feature++)
        cost += costs->features[feature] * survey.features[feature];
    if (left[MS_THING_LINES] > 0)
        cost += (int64_t)costs->line * left[MS_THING_LINES] +
                (int64_t)costs->cell_for_lines *
                    ms_falling_cells_for_lines(state, &survey, left[MS_THING_LINES]);
    if (left[MS_THING_BRICK] > 0)
        cost += (int64_t)costs->brick * left[MS_THING_BRICK] +
                (int64_t)costs->cell_for_bricks *
                    ms_falling_cells_for_bricks(state, &survey, left[MS_THING_BRICK]);
    if (left[MS_THING_SCORE] > 0)
        cost += (int64_t)costs->point * left[MS_THING_SCORE] +
                costs->brick_for_points * survey.features[MS_FEATURE_BRICKS] /
                    state->common.rules->width +
                costs->ready_row_for_points * survey.features[MS_FEATURE_READY_ROWS];
    return -cost;
}

int64_t ms_falling_appraise(const MsFallingState *state)
{
    return weigh(state, &bot_costs);
}

int64_t ms_falling_promise(const MsFallingState *state)
{
    return weigh(state, &solver_costs);
}
