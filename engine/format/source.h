/* A file's text: the level or kit that it holds, and where each value stands in it. */
#pragma once

#include <stddef.h>

#include "core/level.h"

enum {
    MS_MAX_FILE_SIZE = 1 << 20,
    MS_MAX_NESTING = 64,
    MS_MAX_FORMAT_ERRORS = 100, /* then one more finding says that the rest are left out */

    MS_MAX_PATH = 1000, /* characters */
    MS_MAX_HELP = 1000,
    MS_MAX_FIELDS = 64,
    MS_MAX_FIELD_CHOICES = 256,
};

typedef struct MsSource MsSource;

/* Appends a finding if the text is not JSON, or is too large. */
MsSource *ms_source_parse(const char *text, size_t length, MsFindings *findings);
void ms_source_free(MsSource *source);

/* Whether its "kind" is "kit". */
bool ms_source_is_kit(const MsSource *source);

/* The path by which a level names its kit, or NULL. The caller frees it. */
char *ms_source_kit_path(const MsSource *source);

/* What the caller has found under that path: a kit, or else the message of a bad-kit. */
typedef struct {
    const MsKit *kit;
    const char *trouble;
} MsNamedKit;

/* Both are NULL after a format error, and append those that ms_source_parse has not. */
MsLevel *ms_source_read_level(const MsSource *source, MsNamedKit named, MsFindings *findings);
MsKit *ms_source_read_kit(const MsSource *source, MsFindings *findings);

/* The trouble with a kit that has these format errors. The caller frees it. */
char *ms_describe_broken_kit(const char *path, const MsFindings *faults);

/* Reads like ms_level_read, and also gives the source, level or no level. */
MsLevel *ms_level_read_source(const char *text, size_t length, MsFindings *findings,
                              MsSource **source);

/* Gives a line and column to each finding that has none: its first cell's symbol, else the place's
 * value, else the nearest enclosing value that the text has. */
void ms_source_locate(const MsSource *source, MsFindings *findings);

/* Gives the finding the line and column of a file of "art", in a kit's text or in that of a level
 * which has the kit in place. */
void ms_source_locate_art(const MsSource *source, const MsArtFile *file, MsFinding *finding);

/* A line, counting from 1, without its end or a byte order mark. It is the user's own bytes: not
 * terminated, and not safe to print. NULL past the last line. */
const char *ms_source_line(const MsSource *source, int line, size_t *length);
