/* The questions about a level that are answered on another thread. Each copies the level, so edits
 * need not wait. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/validation.h"
#include "editor/checks/jobs.h"

enum {
    /* The games behind a first win rate, which stands until all of MS_TARGET_GAMES are played. */
    MS_ROUGH_GAMES = 200,
};

/* As ms_validate, and adds a missing-art for each picture of the kit that cannot be shown. */
MsValidation *ms_validate_with_art(const MsLevel *level, const MsValidationOptions *options);

/* Gives an MsValidation that leaves the target unjudged. */
void ms_job_validate(const MsLevel *level, GCancellable *cancellable, MsJobDone done,
                     gpointer data);

/* Gives the MsDifficulty of the level's bot, or NULL as ms_measure does. Very long games may cut it
 * down to fewer, and where none ends it is NULL too. */
void ms_job_measure(const MsLevel *level, int games, GCancellable *cancellable, MsJobDone done,
                    gpointer data);

/* Gives the players' MsRate, which has no games where there is none. */
void ms_job_forecast(const MsLevel *level, GCancellable *cancellable, MsJobDone done,
                     gpointer data);

/* Gives the MsRate of the level's bot, or NULL for a seed that is not proved solvable. */
void ms_job_try_seed(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                     gpointer data);

/* Gives an MsProof: the level's stored one, if that wins. */
void ms_job_solve(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                  gpointer data);
void ms_proof_free(MsProof *proof);
