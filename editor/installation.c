/* Where the editor's own files are. */
#include "editor/installation.h"

#include "editor/folders.h"

static char *beside_program(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    return g_canonicalize_filename(name, folder);
}

/* NULL except in a build folder, where Meson leaves a link to them. */
static char *samples_in_source(void)
{
    g_autofree char *link = beside_program("uninstalled-samples");
    return g_file_read_link(link, NULL);
}

/* As a macro, which it is since GLib 2.76, g_strdup would scatter the path over the code. There no
 * packager's tool or test could see which folders the program names. */
static char *dup_installed(const char *folder)
{
    return (g_strdup)(folder);
}

gboolean ms_runs_from_build_folder(void)
{
    g_autofree char *samples = samples_in_source();
    return samples != NULL;
}

char *ms_dup_samples_folder(void)
{
    char *samples = samples_in_source();
    return samples ? samples : dup_installed(MS_INSTALLED_SAMPLES);
}

/* It lies beside the samples, in the source as well as in an installation. */
char *ms_dup_sounds_folder(void)
{
    g_autofree char *samples = ms_dup_samples_folder();
    return g_canonicalize_filename("../sounds", samples);
}

char *ms_dup_catalogues_folder(void)
{
    return ms_runs_from_build_folder() ? beside_program("../po")
                                       : dup_installed(MS_INSTALLED_CATALOGUES);
}

char *ms_dup_state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "matchsmith", name, NULL);
}
