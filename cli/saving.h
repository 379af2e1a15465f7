/* Writes files. A failure or a signal leaves the old bytes or the new, and no other file. */
#pragma once

#include "run.h"

bool save_level(const char *path, const MsLevel *level, GError **error);

/* Replaces a result's file with `level`, or a kit's with its own canonical form, unless someone has
 * changed the file since it was read. A failure is a problem of the run, here and below. */
void save_result(Run *run, Result *result, const MsLevel *level);

/* The same, but the file gets this text. */
bool save_result_text(Run *run, const Result *result, const GString *text);

/* Writes a picture or a page. */
void save_output(Run *run, const char *path, const GString *contents);

/* Complains unless the file's folder is there. After minutes of work it would be too late to hear
 * of a typo. */
bool save_check_folder_of(const char *path);

/* Makes the folders above a file, where they are missing. */
bool save_folder_of(Run *run, const char *path);
