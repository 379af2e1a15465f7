/* Work on another thread, whose result comes back on this one unless it was cancelled. */
#include "editor/checks/jobs.h"

#include "analysis/tuning.h"

enum {
    GAMES_FOR_A_SEED = 400
};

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

typedef struct {
    MsLevel *level;
    int games;
    uint32_t seed;
} Question;

static Question *question_new(const MsLevel *level, int games, uint32_t seed)
{
    Question question = {ms_level_copy(level), games, seed};
    return g_memdup2(&question, sizeof question);
}

static void question_free(gpointer data)
{
    Question *question = data;
    ms_level_free(question->level);
    g_free(question);
}

static gpointer validate(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = ms_workers(0);
    MsValidationOptions options = {.budget = MS_DEFAULT_BUDGET,
                                   .skip_target = true,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    return ms_validate(question->level, &options);
}

static gpointer measure(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions options = {.bot = MS_BOT_CASUAL,
                                   .games = question->games,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    return ms_measure(question->level, &options, NULL);
}

static gpointer try_seed(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsSeedResult result;
    if (!ms_try_seed(question->level, question->seed, question->games, cancellable, &result))
        return NULL;
    return g_memdup2(&result, sizeof result);
}

void ms_job_validate(const MsLevel *level, GCancellable *cancellable, MsJobDone done, gpointer data)
{
    static const MsJobKind kind = {validate, question_free, (GDestroyNotify)ms_validation_free};
    ms_job_start(&kind, question_new(level, 0, 0), cancellable, done, data);
}

void ms_job_measure(const MsLevel *level, int games, GCancellable *cancellable, MsJobDone done,
                    gpointer data)
{
    static const MsJobKind kind = {measure, question_free, (GDestroyNotify)ms_difficulty_free};
    ms_job_start(&kind, question_new(level, games, 0), cancellable, done, data);
}

void ms_job_try_seed(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                     gpointer data)
{
    static const MsJobKind kind = {try_seed, question_free, g_free};
    ms_job_start(&kind, question_new(level, GAMES_FOR_A_SEED, seed), cancellable, done, data);
}
