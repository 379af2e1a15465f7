/* Where the editor's own files are, whether it is installed or runs from its build folder. */
#pragma once

#include <glib.h>

gboolean ms_runs_from_build_folder(void);

/* The caller frees each. */
char *ms_dup_samples_folder(void);
char *ms_dup_sounds_folder(void);
char *ms_dup_catalogues_folder(void);

/* Of a file or a folder in which the editor keeps something from one run to the next. */
char *ms_dup_state_path(const char *name);
