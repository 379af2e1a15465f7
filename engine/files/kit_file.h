/* Loads and saves kit files, and follows the paths by which levels name them. Any thread may call
 * these. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"
#include "format/source.h"

/* It is shared, and never changes. */
typedef struct {
    char *path;   /* real: absolute, and without links */
    GBytes *text; /* of a file that is too large, only the start */
    MsSource *source;
    MsKit *kit;          /* NULL after a format error */
    MsFindings findings; /* the format errors */
} MsKitFile;

/* NULL, with `error` set, only where the path cannot be read as a regular file. For as long as the
 * file stays as it is, this gives the same MsKitFile without reading it again. */
MsKitFile *ms_kit_file_load(const char *path, GError **error);

/* What loading would give if the file at `path`, which need not exist, had this text. */
MsKitFile *ms_kit_file_parse(GBytes *text, const char *path);
/* What loading would give if the kit had been saved at `path`. */
MsKitFile *ms_kit_file_holding(const MsKit *kit, const char *path);

MsKitFile *ms_kit_file_ref(MsKitFile *file);
void ms_kit_file_unref(MsKitFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsKitFile, ms_kit_file_unref)

/* Saves in canonical form, by ms_file_replace, unless the reader would refuse the text. */
gboolean ms_kit_file_save(const char *path, const MsKit *kit, GError **error);

/* Whether the two would be saved as the same text. NULL equals only NULL. */
bool ms_kits_equal(const MsKit *a, const MsKit *b);

/* The real path of the kit that the level at `level_path` names as `kit_path`, and the way back:
 * what that level calls the kit at `path`. Neither file need exist. The caller frees them. */
char *ms_kit_path_resolve(const char *level_path, const char *kit_path);
char *ms_kit_path_from(const char *level_path, const char *path);
