/* Exports the open pack, or the lone level. */
#include "editor/pack/export_job.h"

#include "core/text.h"
#include "export/checks.h"
#include "export/export.h"
#include "files/paths.h"

typedef struct {
    char *path, *id, *episode;
    MsLevel *level; /* NULL until its file is read, where the pack had none to copy */
    char *refusal;
    bool is_broken; /* by more than a doubt */
} Entry;

typedef struct {
    MsExportJob job;
    char *source; /* the folder, or the lone level's file, or NULL */
    GArray *entries;
    MsValidationOptions options;
} Work;

static void clear_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->path);
    g_free(entry->id);
    g_free(entry->episode);
    ms_level_free(entry->level);
    g_free(entry->refusal);
}

static void free_work(gpointer data)
{
    Work *work = data;
    g_free(work->job.output);
    g_strfreev(work->job.refusals);
    g_strfreev(work->job.missing_art);
    g_free(work->source);
    g_array_unref(work->entries);
    g_free(work);
}

static void refuse(Entry *entry, const char *cause, bool is_broken)
{
    g_autofree char *id = g_utf8_make_valid(entry->id, -1);
    entry->refusal = g_strdup_printf(_("%s: %s"), id, cause);
    entry->is_broken = is_broken;
}

static void read_entry(Entry *entry)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, &error);
    if (file && file->level)
        entry->level = g_steal_pointer(&file->level);
    else
        refuse(entry, file ? _(ms_standing_info(MS_STANDING_UNREADABLE)->title) : error->message,
               true);
}

static void check_entry(int index, gpointer data)
{
    const Work *work = data;
    Entry *entry = &g_array_index(work->entries, Entry, index);
    if (!entry->level)
        read_entry(entry);
    if (!entry->level || g_cancellable_is_cancelled(work->options.cancellable))
        return;
    g_auto(MsFindings) errors = {0};
    ms_export_check_level(entry->level, &work->options, &errors);
    g_autofree char *first = errors.count > 0 ? g_strdup(errors.items[0].message) : NULL;
    ms_findings_remove(&errors, ms_code_bit(MS_CODE_UNPROVEN) | ms_code_bit(MS_CODE_OFF_TARGET));
    if (errors.count > 0)
        refuse(entry, errors.items[0].message, true);
    else if (first && !work->job.ignores_doubts)
        refuse(entry, first, false);
}

static void check_entries(Work *work, GCancellable *cancellable)
{
    MsWorkers workers = ms_workers(0);
    work->options =
        (MsValidationOptions){.budget = work->job.ignores_doubts ? 0 : MS_DEFAULT_BUDGET,
                              .skip_target = work->job.ignores_doubts,
                              .cancellable = cancellable};
    ms_workers_run(&workers, (int)work->entries->len, check_entry, work);
    g_autoptr(GStrvBuilder) refusals = g_strv_builder_new();
    work->job.has_only_doubts = true;
    for (guint i = 0; i < work->entries->len; i++) {
        const Entry *entry = &g_array_index(work->entries, Entry, i);
        if (entry->refusal)
            g_strv_builder_add(refusals, entry->refusal);
        work->job.has_only_doubts &= !entry->is_broken;
    }
    work->job.refusals = g_strv_builder_end(refusals);
}

static gboolean check_and_write(Work *work, GCancellable *cancellable, GError **error)
{
    const MsExportJob *job = &work->job;
    if (work->source && !ms_export_check_place(job->output, job->is_page, work->source, error))
        return FALSE;
    check_entries(work, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return FALSE;
    if (job->refusals[0])
        return TRUE;
    g_autoptr(MsExportPack) pack = ms_export_pack_new("");
    for (guint i = 0; i < work->entries->len; i++) {
        const Entry *entry = &g_array_index(work->entries, Entry, i);
        ms_export_pack_add(pack, entry->id, entry->episode, entry->level);
    }
    ms_export_pack_name_after(pack, work->source ? work->source : "");
    work->job.missing_art = ms_export_list_missing_art(pack);
    return ms_export_write(pack, job->output, job->is_page, error);
}

static void run(GTask *task, gpointer source G_GNUC_UNUSED, gpointer work,
                GCancellable *cancellable)
{
    GError *error = NULL;
    if (check_and_write(work, cancellable, &error))
        g_task_return_pointer(task, &((Work *)work)->job, NULL);
    else
        g_task_return_error(task, error);
}

/* As the command would give it, in the file system's own bytes. */
static char *id_of(const MsPackLevel *level, const char *folder)
{
    if (!level->path)
        return g_strdup("level");
    char *id = folder ? ms_path_between(folder, level->path) : g_path_get_basename(level->path);
    ms_cut_level_extension(id);
    return id;
}

static void add_entry(Work *work, MsPackLevel *level, const char *folder)
{
    bool is_known = level->level && (level->document || !level->unread);
    Entry entry = {.path = g_strdup(level->path),
                   .id = id_of(level, folder),
                   .episode = g_strdup(level->episode),
                   .level = is_known ? ms_level_copy(level->level) : NULL};
    g_array_append_val(work->entries, entry);
    work->job.level_count++;
    work->job.has_unsaved |= ms_pack_level_is_unsaved(level);
}

static void add_entries(Work *work, MsPack *pack)
{
    const char *folder = ms_workspace_get_folder(ms_pack_get_workspace(pack));
    const GPtrArray *levels = ms_pack_get_levels(pack);
    for (guint i = 0; i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        if (folder ? i < ms_pack_count_own(pack) : level == ms_pack_get_current(pack))
            add_entry(work, level, folder);
        else if (folder && !(level->path && g_file_test(level->path, G_FILE_TEST_EXISTS)))
            work->job.left_out_new = true;
    }
    bool is_lone = !folder && work->entries->len > 0;
    work->source = g_strdup(is_lone ? ms_pack_get_current(pack)->path : folder);
}

void ms_export_job_start(MsPack *pack, const MsExportJob *request, GCancellable *cancellable,
                         GAsyncReadyCallback ended, gpointer data)
{
    Work *work = g_new0(Work, 1);
    work->job = (MsExportJob){.output = g_strdup(request->output),
                              .is_page = request->is_page,
                              .ignores_doubts = request->ignores_doubts};
    work->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(work->entries, clear_entry);
    add_entries(work, pack);

    g_autoptr(GTask) task = g_task_new(NULL, cancellable, ended, data);
    g_task_set_task_data(task, work, free_work);
    /* Once files are written, it is too late to say that it was cancelled. */
    g_task_set_check_cancellable(task, FALSE);
    const GPtrArray *problems = ms_pack_get_problems(pack);
    if (problems && problems->len > 0)
        g_task_return_error(task, g_error_copy(problems->pdata[0]));
    else if (work->entries->len == 0)
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                                _("There is no level to export."));
    else
        g_task_run_in_thread(task, run);
}

const MsExportJob *ms_export_job_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
