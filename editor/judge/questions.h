/* The questions about one seed of a level that are answered on another thread. Each copies the
 * level, so edits need not wait. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/validation.h"
#include "editor/judge/jobs.h"

/* Gives the MsRate of the level's bot, or NULL for a seed that is not proved solvable. */
void ms_job_try_seed(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                     gpointer data);

/* Gives an MsProof: the level's stored one, if that wins. */
void ms_job_solve(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                  gpointer data);
void ms_proof_free(MsProof *proof);
