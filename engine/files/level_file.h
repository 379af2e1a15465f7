/* Loads and saves one level file. Any thread may call these. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"
#include "files/replace.h"
#include "format/source.h"

typedef struct {
    GBytes *text; /* of a file that is too large, only the start */
    MsSource *source;
    MsLevel *level;      /* NULL after a format error */
    MsFindings findings; /* the format errors */
} MsLevelFile;

/* NULL, with `error` set, only where the path cannot be read as a regular file. */
MsLevelFile *ms_level_file_load(const char *path, GError **error);
MsLevelFile *ms_level_file_parse(GBytes *text);
void ms_level_file_free(MsLevelFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsLevelFile, ms_level_file_free)

/* Whether the two would be saved as the same text. NULL equals only NULL. */
bool ms_levels_equal(const MsLevel *a, const MsLevel *b);

/* What loading would give, had the level been saved. */
MsLevelFile *ms_level_file_holding(const MsLevel *level);

/* Saves in canonical form, by ms_file_replace, unless the reader would refuse the text. */
gboolean ms_level_file_save(const char *path, const MsLevel *level, GError **error);
