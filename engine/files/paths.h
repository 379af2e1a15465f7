/* Paths that mean the same from any folder. The caller frees each. */
#pragma once

#include <glib.h>

/* Absolute, and without links as far as it exists. */
char *ms_path_real(const char *path);

/* The folder of that. */
char *ms_path_real_folder(const char *path);

/* The way from a folder to a file. Both are absolute, and have no "." or "..". */
char *ms_path_between(const char *folder, const char *path);
