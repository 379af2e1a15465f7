/* How hard a level is for a bot, measured over many games. */
#pragma once

#include <gio/gio.h>

#include "analysis/histogram.h"
#include "analysis/rate.h"
#include "analysis/workers.h"
#include "bots/bots.h"
#include "cleanup.h"

enum {
    MS_DEFAULT_GAMES = 1000,
    MS_MAX_GAMES = 100000000,
    MS_NEAR_MISS_MOVES = 2
};

/* Sees each game up to the limit. Games count from 0, and several are played at once. */
typedef struct {
    void (*moved)(int game, MsMove move, const MsOutcome *outcome, const MsPosition *after,
                  gpointer data);
    void (*ended)(int game, uint32_t seed, const MsPosition *end, gpointer data);
    gpointer data;
} MsWatcher;

typedef struct {
    MsBot bot; /* whose rates are wanted; for a forecast, the calibration's bot plays */
    int games;
    int first_game; /* games are numbered, and other numbers are fresh games */
    int horizon;    /* the moves after which an unwon game stops; 0 for twice the limit */
    /* Above 0, play stops after this much work, and only the games that ended count. */
    int64_t most_work;
    MsWorkers *workers;
    GCancellable *cancellable;
    const MsWatcher *watcher; /* or NULL */
} MsDifficultyOptions;

typedef struct {
    MsThing thing;
    int64_t games;     /* lost with this goal unmet */
    int64_t shortfall; /* what they left of it, summed */
} MsUnmetGoal;

typedef struct {
    uint32_t seed;
    int64_t games, wins;
} MsSeedResult;

/* Counts and sums, from which means follow. All are of the games of `bot`. A win rate to show or to
 * judge comes from the functions below, which give it as `whose`. */
typedef struct {
    MsBot bot, whose;   /* they differ only for a forecast */
    MsKit *kit;         /* a reference to the one that names its goals, or NULL */
    int limit, horizon; /* in moves; a timed level's limit is the moves that fit into it */

    /* These stop at the limit. */
    int64_t games, wins;
    int64_t moves_left; /* over the wins */
    int64_t near_misses;
    int64_t shuffles;
    int64_t stars[MS_MAX_STARS + 1]; /* games by stars; losses have 0 */
    MsHistogram winning_scores;
    int goal_count;
    MsUnmetGoal unmet[MS_MAX_GOALS];
    int seed_count; /* 0 where each game has a fresh seed */
    MsSeedResult seeds[MS_MAX_SEEDS];
    int64_t clears[MS_MAX_HEIGHT][MS_MAX_WIDTH]; /* moves that cleared each cell */

    /* These go on to the horizon. */
    int64_t *wins_within; /* [i]: games won within i + 1 moves, for i below the horizon */
    int64_t moves_played;
    struct {
        int64_t legal_moves, steps, cleared, shuffles;
    } over_moves;
} MsDifficulty;

/* NULL when cancelled, for a level that cannot be dealt, and for a forecast without a calibration.
 * Of the last two it appends why to `findings`, unless that is NULL. */
MsDifficulty *ms_measure(const MsLevel *level, const MsDifficultyOptions *options,
                         MsFindings *findings);
void ms_difficulty_free(MsDifficulty *difficulty);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsDifficulty, ms_difficulty_free)

/* A copy that tells of the same games as `whose`, for which `bot` must be the playing bot. */
MsDifficulty *ms_difficulty_copy_as(const MsDifficulty *difficulty, MsBot whose);

/* The win rate at the level's limit; at another, of up to `horizon` moves; and on one seed. */
MsRate ms_difficulty_rate(const MsDifficulty *difficulty);
MsRate ms_difficulty_rate_within(const MsDifficulty *difficulty, int moves);
MsRate ms_difficulty_seed_rate(const MsDifficulty *difficulty, int index);

/* The goal that most losses left unmet, or NULL. */
const MsUnmetGoal *ms_difficulty_hardest_goal(const MsDifficulty *difficulty);

/* Appends an `off-target` finding where the rate misses the level's target: see ms_rate_miss. */
void ms_difficulty_check_target(const MsDifficulty *difficulty, const MsLevel *level,
                                MsFindings *findings);
