/* Runs numbered tasks on several threads. Each task writes to a place of its own, so results never
 * depend on how many threads there were. */
#pragma once

#include <glib.h>

/* A number of threads to share. Tasks may use it again, for tasks of their own. */
typedef struct {
    gint idle;
} MsWorkers;

typedef void (*MsTask)(int index, gpointer data);

/* `jobs` counts the calling thread. 0 means one for each processor. */
MsWorkers ms_workers(int jobs);

/* Runs tasks 0 to count - 1 and returns when all are done. NULL runs them on this thread. */
void ms_workers_run(MsWorkers *workers, int count, MsTask task, gpointer data);
