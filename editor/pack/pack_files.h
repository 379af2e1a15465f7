/* Makes, renames and removes a pack's files. None ever overwrites one. It knows no widget. */
#pragma once

#include "editor/pack/pack.h"

/* Each shows the new level. One that is added goes beside the current one, numbered after the last
 * there; a duplicate has the level's unsaved edits, and "(copy)" after its name. */
gboolean ms_pack_add(MsPack *pack, MsMode mode, GError **error);
gboolean ms_pack_duplicate(MsPack *pack, MsPackLevel *level, GError **error);

/* A file's name without its folder and ".json". Release with g_free. */
char *ms_pack_stem(const char *path);

/* Where a file would be under a name as a person typed it. NULL for a name that is taken, or that
 * would put the level out of the pack. Release with g_free. */
char *ms_pack_renamed_path(const char *path, const char *name, GError **error);

/* Drops the level's unsaved edits too, and shows its neighbour if it was the current one. */
gboolean ms_pack_trash(MsPack *pack, MsPackLevel *level, GError **error);
