/* Work on another thread, whose result comes back on this one unless it was cancelled. */
#pragma once

#include <gio/gio.h>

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
