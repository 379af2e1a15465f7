/* Changes a level's limit or seeds until its win rate is as wanted. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/pace.h"
#include "analysis/solver.h"

/* A tuned level counts as reached within this many points of the wanted rate. */
enum {
    MS_TUNING_TOLERANCE = 5
};

typedef enum {
    MS_TUNE_LIMIT,
    MS_TUNE_SEEDS
} MsTuneBy;

typedef struct {
    MsBot bot; /* whose rate it is */
    MsTuneBy by;
    double win_rate; /* from 0 to 1 */
    MsWorkers *workers;
    GCancellable *cancellable;
} MsTuningOptions;

typedef struct {
    MsLevel *level; /* a copy with the limit or seeds that came closest */
    bool reached;
    MsDifficulty *check; /* of that level, on games that played no part in choosing it */
} MsTuning;

/* NULL as for ms_measure, and when tuning by seeds finds none that is solvable. */
MsTuning *ms_tune(const MsLevel *level, const MsTuningOptions *options, MsFindings *findings);
void ms_tuning_free(MsTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsTuning, ms_tuning_free)

/* Tries one seed in place of the level's. False unless it is proved solvable; else `result` gets
 * the bot's rate in `games` games. */
bool ms_try_seed(const MsLevel *level, MsBot bot, uint32_t seed, int games,
                 GCancellable *cancellable, MsRate *result);
