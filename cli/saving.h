/* Writes files. A failure or a signal leaves the old bytes or the new, and no other file. */
#pragma once

#include "run.h"

bool save_level(const char *path, const MsLevel *level, GError **error);

/* Replaces a result's file with `level`, unless someone has changed the file since it was read. A
 * failure is a problem of the run, here and below. */
void save_result(Run *run, Result *result, const MsLevel *level);

/* Writes the file that --output names. */
void save_output(Run *run, const GString *contents);

/* Whether the file's bytes are the level in canonical form. */
bool file_holds(const MsLevelFile *file, const MsLevel *level);

/* Whether their canonical forms do. */
bool levels_differ(const MsLevel *a, const MsLevel *b);

/* Whether the path ends in ".png" or the like, in any letter case. NULL does not. */
bool has_extension(const char *path, const char *extension);
