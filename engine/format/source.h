/* Where a level's values stand in its text, so that findings can point at them. */
#pragma once

#include <stddef.h>

#include "core/level.h"

enum {
    MS_MAX_FILE_SIZE = 1 << 20,
    MS_MAX_NESTING = 64,
    MS_MAX_FORMAT_ERRORS = 100, /* then one more finding says that the rest are left out */
};

typedef struct MsSource MsSource;

/* Reads like ms_level_read, and also gives the source, level or no level. */
MsLevel *ms_level_read_source(const char *text, size_t length, MsFindings *findings,
                              MsSource **source);
void ms_source_free(MsSource *source);

/* Gives a line and column to each finding that has none: its first cell's symbol, else the place's
 * value, else the nearest enclosing value that the text has. */
void ms_source_locate(const MsSource *source, MsFindings *findings);

/* A line, counting from 1, without its end or a byte order mark. It is the user's own bytes: not
 * terminated, and not safe to print. NULL past the last line. */
const char *ms_source_line(const MsSource *source, int line, size_t *length);
