/* Takes levels through a command. */
#include "run.h"

#include <sys/resource.h>

#include "console.h"
#include "files/pack.h"
#include "output/text.h"
#include "selection.h"

enum {
    /* A batch is large enough that threads seldom wait for its slowest level. The size of its files
     * is limited too, since a parsed level can take fifty times the memory of its text. */
    BATCH_SIZE = 256,
    BATCH_BYTES = 2 << 20,

    /* The address space that a thread may take: its search, its stack and its own heap. */
    THREAD_BYTES = 384 << 20,
};

typedef struct {
    Result result;
    GError *error; /* why the file cannot be read */
    gint ready;
} Slot;

/* Threads share `examined` and each slot's `ready`. The rest belongs to the main thread. */
typedef struct {
    Run *run;
    const Steps *steps;
    GThread *main_thread;
    int total; /* levels in the shard */
    gint examined;
    Slot slots[BATCH_SIZE];
    int count, delivered; /* of the slots */
} Batch;

void run_fail(Run *run, Status status)
{
    run->status = MAX(run->status, status);
}

void run_add_problem(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    complain("%s", message);
    g_ptr_array_add(run->problems, message);
    run_fail(run, STATUS_TROUBLE);
}

bool run_passes(const Run *run, const Result *result)
{
    if (run->arguments->given[FLAG_STRICT])
        return result->findings.count == 0;
    return ms_findings_count_errors(&result->findings) == 0;
}

static const Writer *writer_of(const Run *run)
{
    return run->arguments->command->writers[run->arguments->format];
}

static void examine(const Batch *batch, Slot *slot)
{
    Result *result = &slot->result;
    result->file = ms_level_file_load(result->path, &slot->error);
    if (!result->file)
        return;
    result->level = result->file->level;
    result->text = result->file->text;
    result->source = result->file->source;
    ms_findings_move(&result->findings, &result->file->findings);
    if (result->level && batch->steps->examine)
        batch->steps->examine(batch->run, result);
    ms_findings_remove(&result->findings, batch->run->arguments->ignored);
    ms_findings_remove(&result->advice, batch->run->arguments->ignored);
    ms_source_locate(result->source, &result->findings);
    ms_source_locate(result->source, &result->advice);
}

static void tally(Run *run, const Steps *steps, const Result *result)
{
    int errors = ms_findings_count_errors(&result->findings);
    run->errors += errors;
    run->warnings += result->findings.count - errors;
    if (!steps->writes_findings)
        text_complain_of_errors(result);
    if (!run_passes(run, result))
        run_fail(run, STATUS_FAILED);
}

static void deliver_kits(Run *run, const Steps *steps)
{
    const Writer *writer = writer_of(run);
    for (Result *result; (result = kits_get(run->kits, run->kit_count)); run->kit_count++) {
        if (result->kit_file->kit)
            steps->handle_kit(run, result);
        ms_findings_remove(&result->findings, run->arguments->ignored);
        tally(run, steps, result);
        if (writer && writer->kit)
            writer->kit(run, result);
    }
}

static void deliver(Run *run, const Steps *steps, Result *result)
{
    /* A command that has not checked this level's kit still says, once, what is wrong with it. */
    const Result *kit = kits_add_of_level(run->kits, result->path, result->file);
    if (kit)
        text_complain_of_errors(kit);
    tally(run, steps, result);
    if (result->level && steps->conclude)
        steps->conclude(run, result);
    const Writer *writer = writer_of(run);
    if (writer && writer->level)
        writer->level(run, result);
    if (steps->follow_up)
        steps->follow_up(run, result);
    run->levels++;
}

/* Delivers as far as the first level that is not ready, so the order never depends on threads. */
static void deliver_ready(Batch *batch)
{
    progress_hide();
    for (; batch->delivered < batch->count; batch->delivered++) {
        Slot *slot = &batch->slots[batch->delivered];
        if (!g_atomic_int_get(&slot->ready))
            break;
        if (slot->error)
            run_add_problem(batch->run, "%s", slot->error->message);
        else
            deliver(batch->run, batch->steps, &slot->result);
        result_clear(&slot->result);
        g_clear_error(&slot->error);
        fflush(stdout);
    }
    progress_show(g_atomic_int_get(&batch->examined), batch->total);
}

static void work(int index, gpointer data)
{
    Batch *batch = data;
    examine(batch, &batch->slots[index]);
    g_atomic_int_inc(&batch->examined);
    g_atomic_int_inc(&batch->slots[index].ready);
    if (g_thread_self() == batch->main_thread)
        deliver_ready(batch);
}

static void fill_batch(Batch *batch, int first)
{
    const Arguments *arguments = batch->run->arguments;
    int most = MIN(BATCH_SIZE, batch->total - first);
    batch->count = batch->delivered = 0;
    for (goffset bytes = 0; batch->count < most && bytes < BATCH_BYTES; batch->count++) {
        int index = (first + batch->count) * arguments->shard_count + arguments->shard - 1;
        const MsPackEntry *entry = batch->run->entries->pdata[index];
        batch->slots[batch->count] =
            (Slot){.result = {.path = entry->path, .id = entry->id, .episode = entry->episode}};
        bytes += MIN(entry->size, MS_MAX_FILE_SIZE);
    }
}

static void run_batches(Run *run, const Steps *steps)
{
    int from_first = (int)run->entries->len - run->arguments->shard;
    g_autofree Batch *batch = g_new0(Batch, 1);
    batch->run = run;
    batch->steps = steps;
    batch->main_thread = g_thread_self();
    batch->total = from_first < 0 ? 0 : from_first / run->arguments->shard_count + 1;

    progress_show(0, batch->total);
    for (int first = 0; first < batch->total && !ferror(stdout); first += batch->count) {
        fill_batch(batch, first);
        ms_workers_run(&run->workers, batch->count, work, batch);
        deliver_ready(batch);
    }
    progress_hide();
}

/* Under `ulimit -v`, a thread too many would end the program. No result depends on their number. */
static int affordable_jobs(int wanted)
{
    rlim_t jobs = wanted > 0 ? (rlim_t)wanted : g_get_num_processors();
    struct rlimit memory = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &memory);
    return (int)CLAMP(memory.rlim_cur / THREAD_BYTES, 1, jobs);
}

static void run_steps(Run *run, const Steps *steps)
{
    const Writer *writer = writer_of(run);
    if (steps->prepare)
        steps->prepare(run);
    if (writer && writer->begin)
        writer->begin(run);
    if (steps->handle_kit && run->arguments->shard == 1)
        deliver_kits(run, steps);
    fflush(stdout);
    run_batches(run, steps);
    if (steps->finish)
        steps->finish(run);
    if (writer && writer->end)
        writer->end(run);
}

Status run_levels(const Arguments *arguments, const Steps *steps, gpointer command_data)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Kits) kits = kits_new();
    Run run = {
        .arguments = arguments,
        .command_data = command_data,
        .workers = ms_workers(affordable_jobs(arguments->jobs)),
        .entries = entries,
        .kits = kits,
        .problems = problems,
    };
    G_GNUC_UNUSED g_autoptr(GPtrArray) packs = selection_make(&run, steps);

    bool all_skipped = run.skipped == (int)g_strv_length(arguments->paths);
    if (entries->len > 0 || (steps->is_gate && (all_skipped || kits_get(kits, 0)))) {
        run_steps(&run, steps);
    } else if (problems->len == 0) {
        g_autofree char *paths = g_strjoinv(", ", arguments->paths);
        run_add_problem(&run,
                        "no level found in %s: a level is a file named *.json that no "
                        ".matchsmithignore leaves out, and that is no kit",
                        paths);
    }
    return run.status;
}
