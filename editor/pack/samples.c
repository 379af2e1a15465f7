/* The sample levels that come with the editor. */
#include "editor/pack/samples.h"

#include <string.h>

#include "editor/installation.h"
#include "files/pack.h"

gboolean ms_samples_exist(void)
{
    g_autofree char *samples = ms_dup_samples_folder();
    return g_file_test(samples, G_FILE_TEST_IS_DIR);
}

static gboolean copy_file(const char *from, const char *to, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(to);
    g_mkdir_with_parents(folder, 0777); /* if this fails, the copy says why */
    g_autoptr(GFile) source = g_file_new_for_path(from);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    return g_file_copy(source, target, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                       NULL, NULL, NULL, error);
}

gboolean ms_samples_copy(const char *from, const char *to, GError **error)
{
    if (g_file_test(to, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *unfinished = g_strconcat(to, ".part", NULL);
    g_autoptr(GPtrArray) entries = ms_pack_list(from, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autofree char *copy = g_build_filename(unfinished, entry->path + strlen(from), NULL);
        if (!copy_file(entry->path, copy, error))
            return FALSE;
    }
    g_autoptr(GFile) source = g_file_new_for_path(unfinished);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    return g_file_move(source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
}

char *ms_samples_prepare(GError **error)
{
    g_autofree char *samples = ms_dup_samples_folder();
    if (ms_runs_from_build_folder())
        return g_steal_pointer(&samples);
    g_autofree char *copy = g_build_filename(g_get_user_data_dir(), "matchsmith", "samples", NULL);
    return ms_samples_copy(samples, copy, error) ? g_steal_pointer(&copy) : NULL;
}
