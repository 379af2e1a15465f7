/* How a bot's games were lost, and what they left on the board. */
#pragma once

#include "analysis/difficulty.h"

/* The lost games that ended in one way. */
typedef struct {
    int games;
    int typical; /* the median: of the move at which they ended, or of what they left of a goal */
} MsLossGroup;

typedef struct {
    MsThing thing;
    int32_t wanted;
    MsLossGroup unmet;
    int met_last; /* the wins in which it was still open before the last move */
} MsGoalFate;

typedef struct {
    /* The lost games that left something here. That is what an unmet goal needs, or what ended the
     * game; in a level whose goals count nothing on the board, it is any obstacle. */
    int left;
    MsThing thing; /* what they most often left */
    /* The move by which half of all games had cleared or hit the cell; 0 where half never did. */
    int first_cleared;
} MsCellFate;

typedef struct {
    int count;
    MsLossGroup stuck; /* without a legal move, or with a full well */
    MsLossGroup ended; /* by the effect of a thing */
    MsThing ender;     /* the thing that ended most of those */
    int goal_count;
    MsGoalFate goals[MS_MAX_GOALS];
    MsCellFate cells[MS_MAX_HEIGHT][MS_MAX_WIDTH];

    /* The lost game that is most like the others. Without one, the words are NULL. */
    uint32_t typical_seed;
    GStrv typical_words; /* a word for each move, with the waits that a proof would have */
} MsLosses;

/* As ms_measure, but it also watches the games. Clear `losses` either way. */
MsDifficulty *ms_measure_losses(const MsLevel *level, const MsDifficultyOptions *options,
                                MsLosses *losses, MsFindings *findings);
void ms_losses_clear(MsLosses *losses);
