/* Loads and saves kit files. */
#include "files/kit_file.h"

#include <pthread.h>
#include <sys/stat.h>

#include "files/contents.h"
#include "files/json_file.h"
#include "files/paths.h"
#include "format/writer.h"

enum {
    MOST_CACHED = 64,
    /* Some file systems count time in such steps, so a second change can leave no trace. */
    COARSEST_CLOCK_SECONDS = 2,
};

/* A kit as it was last read. */
typedef struct {
    MsKitFile *file;
    struct stat status;
    bool settled; /* it was old enough then for any later change to show in its status */
} Cached;

MsKitFile *ms_kit_file_parse(GBytes *text, const char *path)
{
    MsKitFile *file = g_atomic_rc_box_new0(MsKitFile);
    file->path = ms_path_real(path);
    file->text = g_bytes_ref(text);
    file->source = ms_file_parse_json(text, &file->findings);
    file->kit = ms_source_read_kit(file->source, &file->findings);
    if (file->kit)
        file->kit->folder = g_path_get_dirname(file->path);
    return file;
}

MsKitFile *ms_kit_file_holding(const MsKit *kit, const char *path)
{
    char *text = ms_kit_write(kit);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    return ms_kit_file_parse(bytes, path);
}

MsKitFile *ms_kit_file_ref(MsKitFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void clear_file(gpointer data)
{
    MsKitFile *file = data;
    g_free(file->path);
    g_bytes_unref(file->text);
    ms_source_free(file->source);
    ms_kit_unref(file->kit);
    ms_findings_clear(&file->findings);
}

void ms_kit_file_unref(MsKitFile *file)
{
    if (file)
        g_atomic_rc_box_release_full(file, clear_file);
}

static void free_cached(gpointer data)
{
    Cached *cached = data;
    ms_kit_file_unref(cached->file);
    g_free(cached);
}

static bool is_same_status(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtime == b->st_mtime && a->st_ctime == b->st_ctime;
}

static MsKitFile *load(GHashTable *cache, const char *path, const char *real_path, GError **error)
{
    const Cached *known = g_hash_table_lookup(cache, real_path);
    Cached now = {0};
    gint64 long_ago = g_get_real_time() / G_USEC_PER_SEC - COARSEST_CLOCK_SECONDS;
    now.settled = stat(path, &now.status) == 0 && now.status.st_ctime < long_ago;
    if (known && known->settled && is_same_status(&known->status, &now.status))
        return ms_kit_file_ref(known->file);

    g_autoptr(GBytes) text = ms_file_read_start(path, MS_MAX_FILE_SIZE + 1, error);
    if (!text)
        return NULL;
    bool same = known && g_bytes_equal(text, known->file->text);
    now.file = same ? ms_kit_file_ref(known->file) : ms_kit_file_parse(text, real_path);
    if (!known && g_hash_table_size(cache) >= MOST_CACHED)
        g_hash_table_remove_all(cache);
    g_hash_table_insert(cache, g_strdup(real_path), g_memdup2(&now, sizeof now));
    return ms_kit_file_ref(now.file);
}

MsKitFile *ms_kit_file_load(const char *path, GError **error)
{
    /* ThreadSanitizer cannot see a GMutex. */
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    static GHashTable *cache; /* a Cached for each real path */

    g_autofree char *real_path = ms_path_real(path);
    pthread_mutex_lock(&turn);
    if (!cache)
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_cached);
    MsKitFile *file = load(cache, path, real_path, error);
    pthread_mutex_unlock(&turn);
    return file;
}

gboolean ms_kit_file_save(const char *path, const MsKit *kit, GError **error)
{
    g_autoptr(MsKitFile) read_back = ms_kit_file_holding(kit, path);
    return ms_file_save_if_sound(path, read_back->text, &read_back->findings, error);
}

bool ms_kits_equal(const MsKit *a, const MsKit *b)
{
    if (!a || !b || a == b)
        return a == b;
    g_autofree char *a_text = ms_kit_write(a);
    g_autofree char *b_text = ms_kit_write(b);
    return g_str_equal(a_text, b_text);
}

char *ms_kit_path_resolve(const char *level_path, const char *kit_path)
{
    if (g_path_is_absolute(kit_path))
        return ms_path_real(kit_path);
    g_autofree char *folder = ms_path_real_folder(level_path);
    g_autofree char *path = g_build_filename(folder, kit_path, NULL);
    return ms_path_real(path);
}

char *ms_kit_path_from(const char *level_path, const char *path)
{
    g_autofree char *folder = ms_path_real_folder(level_path);
    g_autofree char *real_path = ms_path_real(path);
    return ms_path_between(folder, real_path);
}
