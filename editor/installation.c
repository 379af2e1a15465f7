/* Where the editor's own files are. */
#include "editor/installation.h"

#include "editor/folders.h"

gboolean ms_runs_from_build_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program && g_str_has_prefix(program, MS_BUILD_FOLDER G_DIR_SEPARATOR_S);
}

const char *ms_samples_folder(void)
{
    return ms_runs_from_build_folder() ? MS_SOURCE_SAMPLES : MS_INSTALLED_SAMPLES;
}

const char *ms_catalogues_folder(void)
{
    return ms_runs_from_build_folder() ? MS_BUILT_CATALOGUES : MS_INSTALLED_CATALOGUES;
}
