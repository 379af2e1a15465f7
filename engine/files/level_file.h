/* Loads and saves one level file, with the kit that it names. Any thread may call these. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"
#include "files/kit_file.h"
#include "files/replace.h"
#include "format/source.h"

typedef struct {
    GBytes *text; /* of a file that is too large, only the start */
    MsSource *source;
    MsLevel *level;      /* NULL after a format error */
    MsFindings findings; /* the format errors; for a kit's file, only one bad-kit */

    /* Both are there even after a format error. */
    char *kit_path;      /* the real path of the kit that it names, or NULL */
    MsKitFile *kit_file; /* that kit, with its own faults; NULL if it is missing or was supplied */
} MsLevelFile;

/* Stands in for kit files, such as those with unsaved edits. For a kit's real path, `find` gives a
 * new reference, or NULL to have the file loaded. It is called on the thread that loads. */
typedef struct {
    MsKit *(*find)(const char *path, gpointer data);
    gpointer data;
} MsKitSupply;

/* NULL, with `error` set, only where the path cannot be read as a regular file. */
MsLevelFile *ms_level_file_load(const char *path, GError **error);
MsLevelFile *ms_level_file_load_with(const char *path, const MsKitSupply *supply, GError **error);

/* What loading would give if the file at `path`, which need not exist, had this text. A level with
 * no `path` finds a kit only by an absolute one. `supply` may be NULL. */
MsLevelFile *ms_level_file_parse_at(GBytes *text, const char *path, const MsKitSupply *supply);

void ms_level_file_free(MsLevelFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsLevelFile, ms_level_file_free)

/* Whether the two would be saved as the same text. NULL equals only NULL. Kits that are named by a
 * path are not compared. */
bool ms_levels_equal(const MsLevel *a, const MsLevel *b);

/* What loading would give, had the level been saved. It has the level's own kit. */
MsLevelFile *ms_level_file_holding(const MsLevel *level);

/* A copy of the level as it is saved at `path`: with the way to its kit from that folder. */
MsLevel *ms_level_copy_for_path(const MsLevel *level, const char *path);

/* Saves that copy in canonical form, by ms_file_replace, unless the reader would refuse the text.
 */
gboolean ms_level_file_save(const char *path, const MsLevel *level, GError **error);
