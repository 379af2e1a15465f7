/* One call of ms_tune, as the files of this folder see it. */
#pragma once

#include <math.h>

#include "tuning/tuning.h"

typedef struct {
    const MsTuningOptions *options;
    int64_t games;   /* played so far */
    int first_game;  /* is added to the number of each, so that a second try has other games */
    GArray *changes; /* of MsChange, made so far */
} MsTuner;

/* tuner.c. Measuring counts its games itself, and gives NULL when cancelled. */
void ms_tuner_count_games(MsTuner *tuner, int games);
MsDifficulty *ms_tuner_measure(MsTuner *tuner, const MsLevel *level, int games, int first_game,
                               int horizon);

static inline bool ms_tuner_is_cancelled(const MsTuner *tuner)
{
    return g_cancellable_is_cancelled(tuner->options->cancellable);
}

static inline bool ms_tuner_accepts(const MsTuner *tuner, MsRate rate)
{
    return 100 * fabs(rate.value - tuner->options->win_rate) <= MS_TUNING_TOLERANCE;
}

/* Each of these gives a tuned copy and adds its changes, or gives NULL. The first two leave stored
 * solutions as they were. `findings` may be NULL. */
MsLevel *ms_tune_limit(MsTuner *tuner, const MsLevel *level);
MsLevel *ms_tune_seeds(MsTuner *tuner, const MsLevel *level, MsFindings *findings);

/* search.c: uses every lever that is allowed, but for the seeds. */
MsLevel *ms_reshape(MsTuner *tuner, const MsLevel *level);
