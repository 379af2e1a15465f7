/* Reads a pack's levels off the main thread, a batch at a time. */
#include "editor/pack/level_reader.h"

#include "editor/judge/jobs.h"
#include "editor/judge/round.h"

enum {
    FILES_A_JOB = 40
};

struct MsLevelReader {
    GPtrArray *const *levels;
    char *cache;
    GHookFunc progressed;
    gpointer data;

    GCancellable *job; /* NULL unless it runs */
    GPtrArray *being_read;
    GPtrArray *kits; /* the documents of those that the levels name */
};

typedef struct {
    char *cache;
    GStrv paths;
} Batch;

typedef struct {
    MsLevelFile *file; /* NULL where it could not be read */
    MsJudgement kept;
} Reading;

static void batch_free(gpointer data)
{
    Batch *batch = data;
    g_free(batch->cache);
    g_strfreev(batch->paths);
    g_free(batch);
}

static void clear_reading(gpointer reading)
{
    ms_level_file_free(((Reading *)reading)->file);
}

static gpointer read_files(gpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
    const Batch *batch = input;
    GArray *readings = g_array_new(FALSE, FALSE, sizeof(Reading));
    g_array_set_clear_func(readings, clear_reading);
    for (char **path = batch->paths; *path; path++) {
        Reading reading = {.file = ms_level_file_load(*path, NULL)};
        if (reading.file && reading.file->level)
            reading.kept = ms_round_recall(batch->cache, reading.file->level);
        g_array_append_val(readings, reading);
    }
    return readings;
}

static void read_levels_again(MsKitDocument *kit, MsLevelReader *reader)
{
    const GPtrArray *levels = *reader->levels;
    for (guint i = 0; i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        level->unread |= g_strcmp0(level->kit_path, ms_kit_document_get_path(kit)) == 0;
    }
    ms_level_reader_wake(reader);
}

static MsKitDocument *follow_kit(MsLevelReader *reader, const char *path)
{
    g_autoptr(MsKitDocument) kit = ms_kit_document_for(path);
    if (!g_ptr_array_find(reader->kits, kit, NULL)) {
        g_ptr_array_add(reader->kits, g_object_ref(kit));
        g_signal_connect(kit, "edited", G_CALLBACK(read_levels_again), reader);
        g_signal_connect(kit, "file-changed", G_CALLBACK(read_levels_again), reader);
    }
    return kit;
}

/* The level is fitted to its kit's unsaved edits. A cached result knows nothing of those, and is
 * then ignored. */
static void take_reading(MsLevelReader *reader, MsPackLevel *level, const Reading *reading)
{
    MsLevelFile *file = reading->file;
    g_free(level->kit_path);
    level->kit_path = file ? g_steal_pointer(&file->kit_path) : NULL;
    MsKitDocument *kit = level->kit_path ? follow_kit(reader, level->kit_path) : NULL;
    if (kit)
        ms_kit_document_add_level(kit, level->path);
    g_autoptr(MsLevel) read = file ? g_steal_pointer(&file->level) : NULL;
    ms_pack_level_set_level(level, read && kit ? ms_kit_document_fit(kit, read, NULL)
                                               : g_steal_pointer(&read));
    if (reading->kept.judged == MS_JUDGED_FULLY && !(kit && ms_kit_document_is_modified(kit)))
        ms_pack_level_set_judgement(level, reading->kept);
}

static void take_readings(gpointer result, gpointer data)
{
    MsLevelReader *reader = data;
    g_autoptr(GArray) readings = result;
    for (guint i = 0; i < readings->len; i++) {
        MsPackLevel *level = reader->being_read->pdata[i];
        if (!level->document)
            take_reading(reader, level, &g_array_index(readings, Reading, i));
    }
    g_ptr_array_set_size(reader->being_read, 0);
    g_clear_object(&reader->job);
    ms_level_reader_wake(reader);
    reader->progressed(reader->data);
}

void ms_level_reader_wake(MsLevelReader *reader)
{
    static const MsJobKind kind = {read_files, batch_free, (GDestroyNotify)g_array_unref};
    if (reader->job)
        return;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const GPtrArray *levels = *reader->levels;
    for (guint i = 0; i < levels->len && reader->being_read->len < FILES_A_JOB; i++) {
        MsPackLevel *level = levels->pdata[i];
        if (!level->unread || level->document)
            continue;
        level->unread = FALSE;
        g_ptr_array_add(reader->being_read, g_object_ref(level));
        g_strv_builder_add(paths, level->path);
    }
    if (reader->being_read->len == 0)
        return;
    Batch batch = {g_strdup(reader->cache), g_strv_builder_end(paths)};
    reader->job = g_cancellable_new();
    ms_job_start(&kind, g_memdup2(&batch, sizeof batch), reader->job, take_readings, reader);
}

gboolean ms_level_reader_is_busy(const MsLevelReader *reader)
{
    return reader->job != NULL;
}

MsLevelReader *ms_level_reader_new(GPtrArray *const *levels, const char *cache,
                                   GHookFunc progressed, gpointer data)
{
    MsLevelReader *reader = g_new(MsLevelReader, 1);
    *reader = (MsLevelReader){.levels = levels,
                              .cache = g_strdup(cache),
                              .progressed = progressed,
                              .data = data,
                              .kits = g_ptr_array_new_with_free_func(g_object_unref),
                              .being_read = g_ptr_array_new_with_free_func(g_object_unref)};
    return reader;
}

void ms_level_reader_free(MsLevelReader *reader)
{
    g_cancellable_cancel(reader->job);
    g_clear_object(&reader->job);
    g_ptr_array_unref(reader->being_read);
    for (guint i = 0; i < reader->kits->len; i++)
        g_signal_handlers_disconnect_by_data(reader->kits->pdata[i], reader);
    g_ptr_array_unref(reader->kits);
    g_free(reader->cache);
    g_free(reader);
}
