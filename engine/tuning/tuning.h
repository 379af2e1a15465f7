/* Changes a level, as little as it can, until its win rate is as wanted. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/pace.h"
#include "analysis/solver.h"
#include "tuning/target.h"

/* What tuning may change. */
typedef enum {
    MS_LEVER_LIMIT,
    MS_LEVER_SEEDS,
    MS_LEVER_GOALS,  /* their counts */
    MS_LEVER_COLORS, /* which colours or shapes come, and how often */
    MS_LEVER_BOARD,  /* the hit points and numbers of the things on it */
    MS_LEVER_COUNT
} MsLever;

/* A bit for each MsLever. */
typedef unsigned MsLeverSet;

enum {
    MS_TUNE_LIMIT = 1 << MS_LEVER_LIMIT,
    MS_TUNE_SEEDS = 1 << MS_LEVER_SEEDS,
    MS_TUNE_GOALS = 1 << MS_LEVER_GOALS,
    MS_TUNE_COLORS = 1 << MS_LEVER_COLORS,
    MS_TUNE_BOARD = 1 << MS_LEVER_BOARD,
};

/* A word for programs, such as "goals". */
const char *ms_lever_name(MsLever lever);

/* The limit alone and the seeds alone come as near to the rate as they can. Any other set of levers
 * *reshapes*: it stops at the least change that is near enough, adds no finding or advice, and
 * gives only a level that is proved. */
static inline bool ms_levers_reshape(MsLeverSet levers)
{
    return levers != MS_TUNE_LIMIT && levers != MS_TUNE_SEEDS;
}

typedef struct {
    MsBot bot; /* whose rate it is */
    MsLeverSet by;
    double win_rate; /* from 0 to 1 */
    MsWorkers *workers;
    GCancellable *cancellable;
    /* Or NULL. It hears of the games played so far, on the thread that called ms_tune. */
    void (*progress)(int64_t games, gpointer data);
    gpointer progress_data;
} MsTuningOptions;

/* One of the ways in which a tuned level differs from its original. */
typedef struct {
    MsLever lever;
    MsThing thing;   /* the goal, colour or thing on the board; else MS_THING_NONE */
    MsCellSet cells; /* those that were painted */
    char *sentence;  /* for people, and not escaped */
} MsChange;

typedef struct {
    MsLevel *level;  /* the copy that came closest, with its stored solutions renewed */
    GArray *changes; /* of MsChange */
    bool reached;
    MsDifficulty *check; /* of that level, on games that played no part in choosing it */
} MsTuning;

/* NULL as for ms_measure, and when tuning by seeds alone finds none that is solvable. The result
 * does not depend on the workers. */
MsTuning *ms_tune(const MsLevel *level, const MsTuningOptions *options, MsFindings *findings);
void ms_tuning_free(MsTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsTuning, ms_tuning_free)

/* seeds.c: tries one seed in place of the level's. False unless it is proved solvable and allows
 * the tutorial; else `result` gets the bot's rate in `games` games. */
bool ms_try_seed(const MsLevel *level, MsBot bot, uint32_t seed, int games,
                 GCancellable *cancellable, MsRate *result);
