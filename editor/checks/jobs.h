/* Work on another thread, whose result comes back on this one unless it was cancelled. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/validation.h"

/* Takes the result. It is never called once the job's GCancellable is cancelled, so whoever cancels
 * may free `data` at once and need not wait. */
typedef void (*MsJobDone)(gpointer result, gpointer data);

typedef struct {
    gpointer (*work)(gpointer input, GCancellable *cancellable);
    GDestroyNotify free_input, free_result;
} MsJobKind;

/* Takes `input`. */
void ms_job_start(const MsJobKind *kind, gpointer input, GCancellable *cancellable, MsJobDone done,
                  gpointer data);

/* These copy the level. They give an MsValidation that leaves the target unjudged; the casual bot's
 * MsDifficulty, or NULL; and an MsSeedResult, or NULL for a seed that is not proved solvable. */
void ms_job_validate(const MsLevel *level, GCancellable *cancellable, MsJobDone done,
                     gpointer data);
void ms_job_measure(const MsLevel *level, int games, GCancellable *cancellable, MsJobDone done,
                    gpointer data);
void ms_job_try_seed(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                     gpointer data);
