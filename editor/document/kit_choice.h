/* Gives a level its kit: a new one, one from a file, or that of its pack. */
#pragma once

#include "editor/document/workspace.h"

/* The document of the kit file at any path. NULL, with its first fault, where that has no kit. */
MsKitDocument *ms_kit_open_sound(const char *path, GError **error);

/* The paths of the kit files in the open pack, in natural order. */
GStrv ms_kit_list_in_pack(MsWorkspace *workspace);

/* For a level that will lie at `path` or, with NULL, in the open pack. It gets the kit file of the
 * current level if that is its neighbour, or else the pack's first, and names it by an absolute
 * path, as a level without a file does. */
void ms_kit_choose_for_new_level(MsWorkspace *workspace, MsLevel *level, const char *path);

/* Both are an undo step of the current level, which has no kit yet. A new kit is at once written to
 * a file of its own, in the pack's folder or else beside the level, and for a level that has no
 * file it stands in place. */
gboolean ms_kit_use_file(MsWorkspace *workspace, const char *path, GError **error);
gboolean ms_kit_use_new(MsWorkspace *workspace, const MsKit *kit, GError **error);
