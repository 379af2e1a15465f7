/* Keeps verdicts and win rates in a folder. */
#include "analysis/cache.h"

#include <glib/gstdio.h>
#include <time.h>
#include <utime.h>

#include "files/contents.h"
#include "format/writer.h"

#define EXTENSION ".result"

enum {
    MOST_BYTES = 4 << 20,
    SECONDS_A_DAY = 24 * 60 * 60
};

/* The language counts too, because findings hold their messages. */
char *ms_cache_path(const char *folder, const char *program, const MsLevel *level,
                    const MsValidationOptions *options)
{
    g_autofree char *level_text = ms_level_write(level);
    g_autofree char *kit_text = level->kit_path ? ms_kit_write(level->kit) : NULL;
    g_autofree char *question = g_strdup_printf(
        "%s %s %s %" G_GUINT64_FORMAT " %d %d %" G_GINT64_FORMAT "\n%s%s", program,
        ms_engine_digest, g_get_language_names()[0], options->budget, options->shortest,
        options->skip_target, options->one_seed ? (gint64)*options->one_seed : -1, level_text,
        kit_text ? kit_text : "");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, question, -1);
    return g_strconcat(folder, G_DIR_SEPARATOR_S, digest, EXTENSION, NULL);
}

/* A file starts with this. It covers the file's name, so one level's result cannot pass for
 * another's. */
static char *seal_of(const char *path, GBytes *entry)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_compute_hmac_for_data(G_CHECKSUM_SHA256, (const guchar *)name, strlen(name),
                                   g_bytes_get_data(entry, NULL), g_bytes_get_size(entry));
}

MsValidation *ms_cache_load(const char *path, MsTally *tally)
{
    gsize seal_length = 2 * g_checksum_type_get_length(G_CHECKSUM_SHA256);
    g_autoptr(GBytes) file = ms_file_read_start(path, MOST_BYTES, NULL);
    if (!file || g_bytes_get_size(file) <= seal_length)
        return NULL;
    g_autoptr(GBytes) entry =
        g_bytes_new_from_bytes(file, seal_length, g_bytes_get_size(file) - seal_length);
    g_autofree char *seal = seal_of(path, entry);
    if (memcmp(seal, g_bytes_get_data(file, NULL), seal_length) != 0)
        return NULL;
    g_utime(path, NULL);
    return ms_cache_entry_read(entry, tally ? tally : &(MsTally){0});
}

void ms_cache_store(const char *path, const MsValidation *validation, MsTally tally)
{
    g_autoptr(GBytes) entry = ms_cache_entry_write(validation, tally);
    g_autofree char *seal = seal_of(path, entry);
    g_autoptr(GString) file = g_string_new(seal);
    g_string_append_len(file, g_bytes_get_data(entry, NULL), (gssize)g_bytes_get_size(entry));
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    /* Replacing a file would wait for the disk, so the old one is removed first. A file that a
     * power cut damages fails its seal, and is only worked out again. */
    g_remove(path);
    g_file_set_contents_full(path, file->str, (gssize)file->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0666, NULL);
}

void ms_cache_prune(const char *folder, int days)
{
    time_t oldest = time(NULL) - (time_t)days * SECONDS_A_DAY;
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_str_has_suffix(name, EXTENSION) && g_stat(path, &status) == 0 &&
            status.st_mtime < oldest)
            g_remove(path);
    }
}
