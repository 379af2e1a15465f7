/* Plans the edits that add, move and remove a pack's levels, and renames their files. None ever
 * overwrites a level. It knows no widget. */
#pragma once

#include "editor/pack/edit.h"
#include "editor/pack/pack.h"

/* An edit of this kind, of the MsPackLevel pointers. Each has a file. */
MsPackEdit *ms_pack_plan(MsPack *pack, MsPackEditKind kind, const GPtrArray *levels);

/* Moves those before or after another. NULL where that would change nothing. */
MsPackEdit *ms_pack_plan_move(MsPack *pack, const GPtrArray *levels, const MsPackLevel *anchor,
                              bool after);

/* The same, so that the first of them gets this place, from 0. */
MsPackEdit *ms_pack_plan_move_to(MsPack *pack, const GPtrArray *levels, int place);

/* Adds copies of the MsLevel pointers before or after a level, in its folder. Without an anchor
 * they go to the end of the current level's folder.
 *
 * A name is the next number and a few random characters, such as "31-k3f7q", so that two branches
 * which each add a level never give it the same name. */
MsPackEdit *ms_pack_plan_addition(MsPack *pack, const GPtrArray *levels, const MsPackLevel *anchor,
                                  bool after);

/* The same for a new level of this mode, with the kit of its pack. */
MsPackEdit *ms_pack_plan_new_level(MsPack *pack, MsMode mode, const MsPackLevel *anchor,
                                   bool after);

/* Adds `copy` after its original, and names it after that. `mark` follows the name, as "(copy)"
 * does, so that the two can be told apart. */
MsPackEdit *ms_pack_plan_copy(MsPack *pack, const MsPackLevel *original, const MsLevel *copy,
                              const char *mark);

/* A file's name without its folder and ".json". Release with g_free. */
char *ms_pack_stem(const char *path);

/* Where a file would be under a name as a person typed it. NULL for a name that is taken, or that
 * would put the level out of the pack. Release with g_free. */
char *ms_pack_renamed_path(const char *path, const char *name, GError **error);

/* The level keeps its place in any order file that names it. */
gboolean ms_pack_rename(MsPack *pack, const char *path, const char *new_path, GError **error);
