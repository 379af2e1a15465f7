/* Runs numbered tasks on several threads.
 *
 * Threads are started and joined, and share nothing but atomic counters. A pool would need GLib's
 * locks, which ThreadSanitizer cannot see.
 */
#include "analysis/workers.h"

#include <stdbool.h>

typedef struct {
    MsWorkers *workers;
    MsTask task;
    gpointer data;
    int count;
    gint next;
} Batch;

MsWorkers ms_workers(int jobs)
{
    return (MsWorkers){.idle = (jobs > 0 ? jobs : (int)g_get_num_processors()) - 1};
}

static bool run_next(Batch *batch)
{
    int index = g_atomic_int_add(&batch->next, 1);
    if (index < batch->count)
        batch->task(index, batch->data);
    return index < batch->count;
}

static gpointer help(gpointer data)
{
    Batch *batch = data;
    while (run_next(batch))
        continue;
    g_atomic_int_inc(&batch->workers->idle);
    return NULL;
}

static bool take_idle_worker(MsWorkers *workers)
{
    int idle = g_atomic_int_get(&workers->idle);
    return idle > 0 && g_atomic_int_compare_and_exchange(&workers->idle, idle, idle - 1);
}

/* Starts helpers for the tasks that wait. A container may refuse a thread. Its place then stays
 * taken, so that it is not asked for again. */
static void recruit(Batch *batch, GPtrArray *helpers)
{
    int waiting = batch->count - g_atomic_int_get(&batch->next) - 1;
    for (; waiting > 0 && batch->workers && take_idle_worker(batch->workers); waiting--) {
        GThread *helper = g_thread_try_new("worker", help, batch, NULL);
        if (helper)
            g_ptr_array_add(helpers, helper);
    }
}

void ms_workers_run(MsWorkers *workers, int count, MsTask task, gpointer data)
{
    Batch batch = {.workers = workers, .task = task, .data = data, .count = count};
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    do
        recruit(&batch, helpers);
    while (run_next(&batch));

    /* While this thread only waits, a task that is still running may use its share. */
    if (helpers->len > 0)
        g_atomic_int_inc(&workers->idle);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    if (helpers->len > 0)
        g_atomic_int_add(&workers->idle, -1);
}
