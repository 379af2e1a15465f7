/* The sample levels that come with the editor. */
#include "editor/pack/samples.h"

#include "editor/installation.h"

gboolean ms_samples_exist(void)
{
    g_autofree char *samples = ms_dup_samples_folder();
    return g_file_test(samples, G_FILE_TEST_IS_DIR);
}

/* With the kits and their pictures. The copies can be written, whatever the originals allow. */
static gboolean copy_tree(const char *from, const char *to, GError **error)
{
    g_autoptr(GFile) source = g_file_new_for_path(from);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    if (!g_file_test(from, G_FILE_TEST_IS_DIR))
        return g_file_copy(source, target, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                           NULL, NULL, NULL, error);
    if (!g_file_test(to, G_FILE_TEST_IS_DIR) &&
        !g_file_make_directory_with_parents(target, NULL, error))
        return FALSE;
    g_autoptr(GDir) folder = g_dir_open(from, 0, error);
    gboolean copied = folder != NULL;
    for (const char *name; copied && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(from, name, NULL);
        g_autofree char *copy = g_build_filename(to, name, NULL);
        copied = copy_tree(child, copy, error);
    }
    return copied;
}

gboolean ms_samples_copy(const char *from, const char *to, GError **error)
{
    if (g_file_test(to, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *unfinished = g_strconcat(to, ".part", NULL);
    if (!copy_tree(from, unfinished, error))
        return FALSE;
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
