/* Measures of a stack, for bots and the solver to weigh. The bots' are final once released. */
#pragma once

#include "falling/well.h"

/* The first three cover the whole well, and the rest only the rows that can clear. */
typedef enum {
    MS_FEATURE_BRICKS,
    MS_FEATURE_HEIGHT, /* of all bricks together, above the lowest row */
    MS_FEATURE_DANGER, /* the square of how far the stack rises into the well's top rows */
    MS_FEATURE_GAPS,   /* runs of empty cells in a row, beyond the first */
    MS_FEATURE_ROOFS,  /* empty cells right under a brick */
    MS_FEATURE_HOLES,  /* empty cells anywhere under a brick, or sealed */
    MS_FEATURE_SEALED, /* empty cells with no way in from above */
    MS_FEATURE_HOLED_ROWS,
    MS_FEATURE_SHADED,     /* empty cells under a blocked cell, which only a slide can fill */
    MS_FEATURE_WELLS,      /* empty cells with none beside them */
    MS_FEATURE_DEEP_WELLS, /* those under another, and once more those under two */
    MS_FEATURE_READY_ROWS, /* rows that lack one cell, which is no hole */
    MS_FEATURE_LID,        /* bricks above the holes of the highest holed row */
    MS_FEATURE_COUNT
} MsFeature;

typedef struct {
    int features[MS_FEATURE_COUNT];
    int top;             /* no brick or blocked cell is higher */
    uint64_t holed_rows; /* a bit for each */
} MsSurvey;

void ms_falling_survey(const MsFallingState *state, MsSurvey *survey);

/* Estimates of how many cells pieces must still fill: for so many lines, and for so many painted
 * bricks. */
int ms_falling_cells_for_lines(const MsFallingState *state, const MsSurvey *survey, int lines);
int ms_falling_cells_for_bricks(const MsFallingState *state, const MsSurvey *survey, int bricks);
