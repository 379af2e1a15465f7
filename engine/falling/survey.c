/* Measures a stack, a row at a time from the top. survey.h lists the features. For example:
 *
 *     . . . . . .      b is a brick, and all other cells are empty
 *     b b . . b w      h is a hole, since it lies under a brick
 *     b h . b b w      s is a hole that is also sealed: it has no way in from above
 *     b b b s b w      w is a well, with no empty cell beside it, as is s
 */
#include "falling/survey.h"

enum {
    DANGEROUS_ROWS = 5,
    MOST_LINES_IN_VIEW = 1 << 20, /* keeps the sums small */
    CELLS_TO_OPEN_A_ROW = 4
};

/* What the rows so far mean for the next one down. */
typedef struct {
    MsRowMask bricks;  /* of the row above */
    MsRowMask covered; /* columns with a brick since their last blocked cell */
    MsRowMask shaded;  /* columns with a blocked cell */
    MsRowMask airy;    /* empty cells of the row above that have a way in */
    MsRowMask wells, deep_wells;
} Above;

static MsRowMask beside(MsRowMask cells)
{
    return ms_shift_row(cells, 1) | ms_shift_row(cells, -1);
}

static MsRowMask spread_sideways(MsRowMask from, MsRowMask empty)
{
    MsRowMask reached = from & empty;
    for (MsRowMask fresh; (fresh = beside(reached) & empty & ~reached);)
        reached |= fresh;
    return reached;
}

static void measure_surface(MsRowMask empty, Above *above, int *features)
{
    MsRowMask wells = empty & ~beside(empty);
    MsRowMask deep_wells = wells & above->wells;
    features[MS_FEATURE_GAPS] += ms_count_cells(empty & ~ms_shift_row(empty, 1)) - 1;
    features[MS_FEATURE_WELLS] += ms_count_cells(wells);
    features[MS_FEATURE_DEEP_WELLS] +=
        ms_count_cells(deep_wells) + ms_count_cells(wells & above->deep_wells);
    above->wells = wells;
    above->deep_wells = deep_wells;
}

/* Returns the holes. */
static MsRowMask measure_hidden_cells(MsRowMask empty, const Above *above, int *features)
{
    if (!(empty & (above->covered | above->shaded)))
        return 0;
    MsRowMask sealed = empty & ~above->airy;
    MsRowMask holes = (empty & above->covered) | sealed;
    features[MS_FEATURE_ROOFS] += ms_count_cells(empty & above->bricks);
    features[MS_FEATURE_HOLES] += ms_count_cells(holes);
    features[MS_FEATURE_SEALED] += ms_count_cells(sealed);
    features[MS_FEATURE_SHADED] += ms_count_cells(empty & above->shaded);
    return holes;
}

static int count_bricks_above(const MsFallingState *state, int row, MsRowMask columns, int top)
{
    int bricks = 0;
    while (--row >= top && (columns &= ms_falling_rules(state)->open[row]))
        bricks += ms_count_cells(ms_bricks(state->rows[row]) & columns);
    return bricks;
}

static void measure_clearable_row(const MsFallingState *state, int row, Above *above,
                                  MsSurvey *survey)
{
    int *features = survey->features;
    MsRowMask empty = ms_empty_cells(state, row);
    MsRowMask holes = measure_hidden_cells(empty, above, features);
    measure_surface(empty, above, features);
    if (!holes) {
        features[MS_FEATURE_READY_ROWS] += ms_count_cells(empty) == 1;
        return;
    }
    if (features[MS_FEATURE_HOLED_ROWS]++ == 0)
        features[MS_FEATURE_LID] = count_bricks_above(state, row, holes, survey->top);
    survey->holed_rows |= UINT64_C(1) << row;
}

static void measure_row(const MsFallingState *state, int row, Above *above, MsSurvey *survey)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    MsRowMask bricks = ms_bricks(state->rows[row]);
    survey->features[MS_FEATURE_HEIGHT] += survey->features[MS_FEATURE_BRICKS];
    survey->features[MS_FEATURE_BRICKS] += ms_count_cells(bricks);

    above->airy = spread_sideways(above->airy, ms_empty_cells(state, row));
    if (rules->clearable[row])
        measure_clearable_row(state, row, above, survey);
    above->bricks = bricks;
    above->covered = (above->covered | bricks) & rules->open[row];
    above->shaded |= ~rules->open[row];
}

void ms_falling_survey(const MsFallingState *state, MsSurvey *survey)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int top_brick = ms_top_brick_row(state, rules->floor);
    *survey = (MsSurvey){.top = top_brick < rules->top_blocked ? top_brick : rules->top_blocked};
    Above above = {.airy = rules->open[0]};
    for (int row = survey->top; row < rules->floor; row++)
        measure_row(state, row, &above, survey);

    int danger = MS_ROOM_ROWS + DANGEROUS_ROWS - top_brick;
    survey->features[MS_FEATURE_DANGER] = danger > 0 ? danger * danger : 0;
}

/* Takes the rows that lack the fewest cells first, with a surcharge for one that has a hole. Any
 * more lines cost a whole row each. */
int ms_falling_cells_for_lines(const MsFallingState *state, const MsSurvey *survey, int lines)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    uint8_t rows_by_price[MS_MAX_WIDTH + CELLS_TO_OPEN_A_ROW + 1] = {0};
    for (int row = survey->top; row < rules->floor; row++) {
        int opening = survey->holed_rows >> row & 1 ? CELLS_TO_OPEN_A_ROW : 0;
        rows_by_price[ms_count_cells(ms_empty_cells(state, row)) + opening] +=
            rules->clearable[row];
    }

    int cells = 0;
    lines = lines < MOST_LINES_IN_VIEW ? lines : MOST_LINES_IN_VIEW;
    for (int price = 1; price < rules->common.width && lines > 0; price++) {
        int taken = rows_by_price[price] < lines ? rows_by_price[price] : lines;
        cells += taken * price;
        lines -= taken;
    }
    return cells + lines * rules->common.width;
}

/* The highest painted bricks are the nearest. Their rows must be filled, and so must every row that
 * covers an empty cell of a row that must. */
int ms_falling_cells_for_bricks(const MsFallingState *state, const MsSurvey *survey, int bricks)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int end = survey->top;
    for (; end < rules->floor && bricks > 0; end++)
        bricks -= ms_count_cells(ms_painted_bricks(state->rows[end]));

    int cells = 0;
    MsRowMask shafts = 0;
    for (int row = end - 1; row >= survey->top; row--) {
        shafts &= rules->open[row];
        if (ms_painted_bricks(state->rows[row]) || (ms_bricks(state->rows[row]) & shafts)) {
            shafts |= ms_empty_cells(state, row);
            cells += ms_count_cells(ms_empty_cells(state, row));
        }
    }
    return cells;
}
