/* Loads and saves one level file. */
#include "files/level_file.h"

#include <pthread.h>

#include "core/text.h"
#include "files/contents.h"
#include "files/errors.h"
#include "format/writer.h"

MsLevelFile *ms_level_file_parse(GBytes *text)
{
    /* cJSON writes a global on each parse. ThreadSanitizer cannot see a GMutex. */
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

    MsLevelFile *file = g_new0(MsLevelFile, 1);
    file->text = g_bytes_ref(text);
    gsize length;
    const char *bytes = g_bytes_get_data(text, &length);
    pthread_mutex_lock(&turn);
    file->level = ms_level_read_source(bytes, length, &file->findings, &file->source);
    pthread_mutex_unlock(&turn);
    return file;
}

MsLevelFile *ms_level_file_load(const char *path, GError **error)
{
    /* One byte over the limit is enough for the reader to refuse it. */
    g_autoptr(GBytes) text = ms_file_read_start(path, MS_MAX_FILE_SIZE + 1, error);
    return text ? ms_level_file_parse(text) : NULL;
}

void ms_level_file_free(MsLevelFile *file)
{
    if (!file)
        return;
    g_bytes_unref(file->text);
    ms_source_free(file->source);
    ms_level_free(file->level);
    ms_findings_clear(&file->findings);
    g_free(file);
}

bool ms_levels_equal(const MsLevel *a, const MsLevel *b)
{
    if (!a || !b)
        return a == b;
    g_autofree char *a_text = ms_level_write(a);
    g_autofree char *b_text = ms_level_write(b);
    return g_str_equal(a_text, b_text);
}

MsLevelFile *ms_level_file_holding(const MsLevel *level)
{
    char *text = ms_level_write(level);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    return ms_level_file_parse(bytes);
}

gboolean ms_level_file_save(const char *path, const MsLevel *level, GError **error)
{
    g_autoptr(MsLevelFile) read_back = ms_level_file_holding(level);
    if (read_back->level)
        return ms_file_replace(path, g_bytes_get_data(read_back->text, NULL),
                               g_bytes_get_size(read_back->text), error);

    g_autofree char *cause = g_strdup_printf(_("it could not be opened again, because %s"),
                                             read_back->findings.items[0].message);
    return ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_INVALID_DATA, cause);
}
