/* Paths that mean the same from any folder. The caller frees each that it is given. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Absolute, and without links as far as it exists. */
char *ms_path_real(const char *path);

/* The folder that the real path lies in. */
char *ms_path_real_folder(const char *path);

/* Whether the path is the folder or lies in it. Both are real. */
bool ms_path_is_within(const char *path, const char *folder);

/* The way from a folder to a file. Both are absolute, and have no "." or "..". */
char *ms_path_between(const char *folder, const char *path);
