/* A workspace's levels as a GListModel of MsPackLevel, kept current with edits and with the disk.
 * It knows no widget.
 *
 * The folder's levels come first. Open documents from elsewhere follow while they are shown or
 * unsaved, so that no edit is ever out of reach.
 */
#pragma once

#include "editor/checks/checks.h"
#include "editor/document/workspace.h"
#include "editor/pack/pack_level.h"

#define MS_TYPE_PACK (ms_pack_get_type())
G_DECLARE_FINAL_TYPE(MsPack, ms_pack, MS, PACK, GObject)

/* Signals:
 *   "updated"  the list, or a level in it, has changed
 */

MsPack *ms_pack_new(MsWorkspace *workspace);
MsWorkspace *ms_pack_get_workspace(MsPack *self);

/* The MsPackLevel pointers, and how many at their start are the folder's. */
const GPtrArray *ms_pack_get_levels(MsPack *self);
guint ms_pack_count_own(MsPack *self);

/* A GError for each part of the folder that cannot be listed, such as a FIFO or a closed subfolder.
 * NULL while there is no listing. */
const GPtrArray *ms_pack_get_problems(MsPack *self);

/* The level that the workspace shows, or NULL. */
MsPackLevel *ms_pack_get_current(MsPack *self);
gboolean ms_pack_show(MsPack *self, MsPackLevel *level, GError **error);

/* Takes the live checks' results as their level's judgement, where they know more. */
void ms_pack_take_results(MsPack *self, MsChecks *checks);

/* Counts a row that came onto the screen, with 1, or left it, with -1. */
void ms_pack_count_row(MsPack *self, MsPackLevel *level, int change);

/* Emits "updated", for whoever has filled in more of its levels. */
void ms_pack_announce(MsPack *self);

/* Looks at the folder now. */
void ms_pack_refresh(MsPack *self);

/* Whether anything is still to be listed, read or judged. */
gboolean ms_pack_is_busy(MsPack *self);
