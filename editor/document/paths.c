/* What the editor knows of a level from its path alone. */
#include "editor/document/paths.h"

#include <glib.h>

char *ms_dup_short_path(const char *path, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *within = g_strconcat(folder ? folder : parent, G_DIR_SEPARATOR_S, NULL);
    const char *start = folder && g_str_has_prefix(path, within) ? folder : parent;
    return g_filename_display_name(path + (strrchr(start, G_DIR_SEPARATOR) - start) + 1);
}
