/* The level files that name a kit: finding them, and saving them together with a changed kit. */
#pragma once

#include "core/refit.h"
#include "files/level_file.h"

typedef struct {
    char *path;
    GBytes *text;
    MsLevel *level;
} MsKitLevel;

/* The MsKitLevel pointers, in natural order, of the files that name the kit at the real path
 * `kit_path` and can be read with `kit`. It looks in and below the kit's folder, and at the paths
 * in the set `elsewhere`. */
GPtrArray *ms_kit_levels_load(const char *kit_path, const MsKit *kit, GHashTable *elsewhere);

/* Rewrites those of the levels that would not read rightly with the new kit, and then saves that.
 * After a failure it puts back what it has written, and the error names any file where it cannot.
 */
gboolean ms_kit_levels_save(const GPtrArray *levels, const char *kit_path, const MsKit *kit,
                            const MsKitMap *map, GError **error);
