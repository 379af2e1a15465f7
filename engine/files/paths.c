/* Paths that mean the same from any folder. */
#include "files/paths.h"

#include <stdlib.h>

char *ms_path_real(const char *path)
{
    char *real = realpath(path, NULL);
    if (real)
        return real;
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_str_equal(folder, path))
        return g_canonicalize_filename(path, NULL);
    g_autofree char *real_folder = ms_path_real(folder);
    g_autofree char *name = g_path_get_basename(path);
    return g_canonicalize_filename(name, real_folder);
}

char *ms_path_real_folder(const char *path)
{
    g_autofree char *real = ms_path_real(path);
    return g_path_get_dirname(real);
}

bool ms_path_is_within(const char *path, const char *folder)
{
    g_autofree char *start = g_build_filename(folder, G_DIR_SEPARATOR_S, NULL);
    return g_str_equal(path, folder) || g_str_has_prefix(path, start);
}

char *ms_path_between(const char *folder, const char *path)
{
    g_autofree char *start = g_build_filename(folder, G_DIR_SEPARATOR_S, NULL);
    size_t shared = 0;
    for (size_t i = 0; start[i] && start[i] == path[i]; i++)
        shared = start[i] == G_DIR_SEPARATOR ? i + 1 : shared;
    GString *way = g_string_new(NULL);
    for (const char *rest = start + shared; *rest; rest++)
        if (*rest == G_DIR_SEPARATOR)
            g_string_append(way, "../");
    return g_string_free(g_string_append(way, path + shared), FALSE);
}
