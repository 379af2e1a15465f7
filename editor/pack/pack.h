/* A workspace's levels as a GListModel of MsPackLevel, kept current with edits and with the disk.
 * It knows no widget.
 *
 * The folder's own levels come first, in the order of play. Open documents from elsewhere follow
 * while they are shown or unsaved, so that no edit is ever out of reach.
 */
#pragma once

#include "editor/document/workspace.h"
#include "editor/judge/judge.h"

#define MS_TYPE_PACK (ms_pack_get_type())
G_DECLARE_FINAL_TYPE(MsPack, ms_pack, MS, PACK, GObject)

/* Signals:
 *   "listed"  which levels there are, their order, the problems, or which level is the current one
 *   "edited"  levels were read, or one was edited or saved
 *   "judged"  levels have new results. It comes a few times a second at most.
 */

/* `cache` is as for ms_judge_new. */
MsPack *ms_pack_new(MsWorkspace *workspace, const char *cache);
MsWorkspace *ms_pack_get_workspace(MsPack *self);

/* It follows the workspace's current document. */
MsJudge *ms_pack_get_judge(MsPack *self);

/* Connects a handler, swapped, to all three signals. */
void ms_pack_follow(MsPack *self, GCallback handler, gpointer object);

/* The MsPackLevel pointers, and how many at their start are the folder's. */
const GPtrArray *ms_pack_get_levels(MsPack *self);
guint ms_pack_count_own(MsPack *self);

/* A GError for each part of the folder that cannot be listed, such as a FIFO, a closed subfolder or
 * a faulty line of the order file. NULL while there is no listing. */
const GPtrArray *ms_pack_get_problems(MsPack *self);

/* The level that the workspace shows, or NULL. */
MsPackLevel *ms_pack_get_current(MsPack *self);
gboolean ms_pack_show(MsPack *self, MsPackLevel *level, GError **error);

/* Counts a row that came onto the screen, with 1, or left it, with -1. */
void ms_pack_count_row(MsPack *self, MsPackLevel *level, int change);

/* Has "judged" emitted, for whoever has given its levels other results. */
void ms_pack_announce_results(MsPack *self);

/* Looks at the folder now. */
void ms_pack_refresh(MsPack *self);

/* Whether anything is still to be listed or read; and that, or judged. */
gboolean ms_pack_is_loading(MsPack *self);
gboolean ms_pack_is_busy(MsPack *self);
