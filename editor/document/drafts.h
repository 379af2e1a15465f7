/* Copies of a workspace's unsaved levels, kept apart from their files in case of a crash. */
#pragma once

#include "editor/document/workspace.h"

#define MS_TYPE_DRAFTS (ms_drafts_get_type())
G_DECLARE_FINAL_TYPE(MsDrafts, ms_drafts, MS, DRAFTS, GObject)

/* Signals:
 *   "failed" (const char *reason)  drafts can no longer be written
 *
 * A draft follows an edit within about a second, and goes when its document is saved or closed.
 * Dropping the last reference writes them all.
 */

/* The drafts that were left by an editor which has ended. */
typedef enum {
    MS_ORPHANS_WHOLE,
    MS_ORPHANS_DAMAGED,
} MsOrphans;

/* Several programs may share the folder. It takes over the drafts of those that have ended. */
MsDrafts *ms_drafts_new(MsWorkspace *workspace, const char *folder);

/* The names of the levels that it took over, for people. Until they are restored or discarded they
 * stay on disk. */
GStrv ms_drafts_list_orphans(MsDrafts *self, MsOrphans kind);

/* Each whole one becomes an undo step of its file's document, or of a new one where the file is
 * gone. A file that has changed since is a conflict. */
void ms_drafts_restore_orphans(MsDrafts *self);
void ms_drafts_discard_orphans(MsDrafts *self, MsOrphans kind);
