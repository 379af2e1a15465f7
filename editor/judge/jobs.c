/* Work on another thread, whose result comes back on this one unless it was cancelled. */
#include "editor/judge/jobs.h"

typedef struct {
    const MsJobKind *kind;
    gpointer input;
    MsJobDone done;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    job->kind->free_input(job->input);
    g_free(job);
}

static void run(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                GCancellable *cancellable)
{
    Job *job = data;
    if (g_task_return_error_if_cancelled(task))
        return;
    gpointer result = job->kind->work(job->input, cancellable);
    g_task_return_pointer(task, result, result ? job->kind->free_result : NULL);
}

static void deliver(GObject *source G_GNUC_UNUSED, GAsyncResult *outcome, gpointer data)
{
    GTask *task = G_TASK(outcome);
    Job *job = g_task_get_task_data(task);
    if (!g_task_had_error(task))
        job->done(g_task_propagate_pointer(task, NULL), data);
}

void ms_job_start(const MsJobKind *kind, gpointer input, GCancellable *cancellable, MsJobDone done,
                  gpointer data)
{
    Job job = {kind, input, done};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, deliver, data);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);
    g_task_run_in_thread(task, run);
}
