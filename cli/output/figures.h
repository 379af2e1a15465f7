/* The rates and means that every format derives from a difficulty's counts. */
#pragma once

#include "analysis/difficulty.h"

typedef struct {
    double value;
    MsInterval interval;
} Rate;

static inline Rate rate_of(int64_t wins, int64_t games)
{
    return (Rate){ms_ratio(wins, games), ms_wilson_interval(wins, games)};
}

static inline double per_game(const MsDifficulty *difficulty, int64_t total)
{
    return ms_ratio(total, difficulty->games);
}

static inline double per_move(const MsDifficulty *difficulty, int64_t total)
{
    return ms_ratio(total, difficulty->moves_played);
}

/* These two mean nothing without a win. */
static inline double mean_attempts(const MsDifficulty *difficulty)
{
    return ms_ratio(difficulty->games, difficulty->wins);
}

static inline double mean_moves_left(const MsDifficulty *difficulty)
{
    return ms_ratio(difficulty->moves_left, difficulty->wins);
}

/* What the losses that left a goal unmet left of it. */
static inline double mean_shortfall(const MsDifficulty *difficulty, MsThing goal)
{
    return ms_ratio(difficulty->unmet[goal].shortfall, difficulty->unmet[goal].games);
}

/* The share of games won within so many moves, from 0 to the horizon. */
static inline double rate_within(const MsDifficulty *difficulty, int moves)
{
    return moves > 0 ? per_game(difficulty, difficulty->wins_within[moves - 1]) : 0;
}

/* The percentiles of winning scores that are shown, to choose stars by. */
enum {
    SCORE_PERCENTILES = 4
};

static inline int score_percent(int index)
{
    static const int percents[SCORE_PERCENTILES] = {25, 50, 75, 90};
    return percents[index];
}
