/* The rates and means that every format derives from a difficulty's counts. */
#pragma once

#include "tuning/tuning.h"

typedef struct {
    char text[48];
} Whose;

/* "the casual bot", or "the players' forecast". */
static inline Whose describe_bot(MsBot bot)
{
    Whose whose = {"the players' forecast"};
    if (bot != MS_BOT_FORECAST)
        g_snprintf(whose.text, sizeof whose.text, "the %s bot", ms_bot_name(bot).text);
    return whose;
}

static inline double per_game(const MsDifficulty *difficulty, int64_t total)
{
    return ms_ratio(total, difficulty->games);
}

static inline double per_move(const MsDifficulty *difficulty, int64_t total)
{
    return ms_ratio(total, difficulty->moves_played);
}

/* A forecast can be 0 although the bot won, and above 0 although it never did. */
static inline bool has_attempts(const MsDifficulty *difficulty)
{
    return ms_difficulty_rate(difficulty).value > 0;
}

static inline double mean_attempts(const MsDifficulty *difficulty)
{
    MsRate rate = ms_difficulty_rate(difficulty);
    return ms_rate_is_forecast(rate) ? 1 / rate.value : ms_ratio(rate.games, rate.wins);
}

/* It means nothing without a win. */
static inline double mean_moves_left(const MsDifficulty *difficulty)
{
    return ms_ratio(difficulty->moves_left, difficulty->wins);
}

/* How much of a goal was still missing, on average over the losses that did not meet it. */
static inline double mean_shortfall(const MsUnmetGoal *goal)
{
    return ms_ratio(goal->shortfall, goal->games);
}

static inline const char *goal_name(const MsDifficulty *difficulty, const MsUnmetGoal *goal)
{
    return ms_thing_info(difficulty->kit, goal->thing)->name;
}

/* The win rate within so many moves, from 0 to the horizon. */
static inline double rate_within(const MsDifficulty *difficulty, int moves)
{
    return moves > 0 ? ms_difficulty_rate_within(difficulty, moves).value : 0;
}

/* A limit is in the level's own unit. */
static inline int limit_of(const MsLevel *level)
{
    return level->seconds > 0 ? level->seconds : level->moves;
}

static inline const char *limit_unit(const MsLevel *level)
{
    return level->seconds > 0 ? "second" : "move";
}

/* Charts show up to twice the level's limit. This is the limit at one of so many steps. */
static inline int limit_at_step(const MsLevel *level, int step, int steps)
{
    return (2 * limit_of(level) * step + steps - 1) / steps;
}

static inline double rate_with_limit(const MsDifficulty *difficulty, const MsLevel *level,
                                     int limit)
{
    int moves = limit;
    if (level->seconds > 0 && limit > 0)
        moves = ms_paced_moves_in_seconds(limit, level->options.speed_up);
    return rate_within(difficulty, MIN(moves, difficulty->horizon));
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
