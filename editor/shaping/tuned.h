/* Tunes one level off the main thread, with the code of the tune command. It knows no widget. */
#pragma once

#include "editor/judge/jobs.h"
#include "editor/pack/edit.h"
#include "tuning/tuning.h"

typedef struct {
    MsLevel *original;
    double wanted;
    MsLeverSet levers;

    /* These are known at the end. */
    MsRate before;
    MsTuning *tuning;  /* NULL where the level cannot be played */
    bool moves_target; /* the tuned level has another, since the wanted rate lay outside its own */
} MsTuned;

/* Gives an MsTuned. It copies the level. */
void ms_job_tune(const MsLevel *level, double wanted, MsLeverSet levers, GCancellable *cancellable,
                 MsJobDone done, gpointer data);

void ms_tuned_free(MsTuned *tuned);

bool ms_tuned_differs(const MsTuned *tuned);

/* A line for each change, after one on whether it is enough. Release with g_free. */
char *ms_tuned_describe(const MsTuned *tuned);

/* The cells that it paints. */
MsCellSet ms_tuned_cells(const MsTuned *tuned);

/* An MsLevelChanger whose argument is an MsTuned. It refuses a level that is no longer the
 * original.
 */
char *ms_tuned_apply(MsLevel **level, gconstpointer tuned, GCancellable *cancellable);
