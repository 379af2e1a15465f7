/* What a window has open: a folder or none, and documents that each keep their edits. */
#pragma once

#include "editor/document/document.h"

#define MS_TYPE_WORKSPACE (ms_workspace_get_type())
G_DECLARE_FINAL_TYPE(MsWorkspace, ms_workspace, MS, WORKSPACE, GObject)

/* Signals, each with the MsDocument:
 *   "document-notify"   as its "notify", with the property as the detail: "document-notify::path"
 *   "document-closed"   the workspace no longer holds it
 *   "document-moved"    it has followed a file that another program moved
 *   "document-adapted"  as its "adapted", with the losses
 * Properties, both read only: "folder" and "current".
 *
 * Paths may be relative; those that come back are absolute.
 */

MsWorkspace *ms_workspace_new(void);

/* Each is NULL where there is none. */
const char *ms_workspace_get_folder(MsWorkspace *self);
MsDocument *ms_workspace_get_current(MsWorkspace *self);
MsDocument *ms_workspace_find(MsWorkspace *self, const char *path);

/* Where a file chooser should start: beside the current level; for a new one, in the pack or beside
 * the last level that was opened. The caller frees it. */
char *ms_workspace_dup_nearest_folder(MsWorkspace *self);

/* The MsDocument pointers, in the order of opening. */
const GPtrArray *ms_workspace_get_documents(MsWorkspace *self);

/* Shows a level, or opens a folder and shows its first. For a kit it shows a level that has it, or
 * else a new one. Open documents stay open. */
gboolean ms_workspace_open(MsWorkspace *self, const char *path, GError **error);

/* Makes the file's document the current one, opening it if need be. */
gboolean ms_workspace_show(MsWorkspace *self, const char *path, GError **error);

/* Shows a new level with the kit of its pack, which Save will put at `path` unless that is NULL.
 * False, with nothing done, where the path is taken, or is not that of a .json file in a folder
 * that exists. */
gboolean ms_workspace_start(MsWorkspace *self, MsMode mode, const char *path);

/* Makes a document the current one, and keeps a reference. */
void ms_workspace_show_document(MsWorkspace *self, MsDocument *document);

/* As ms_document_save_as, but no two documents come to share a file. */
gboolean ms_workspace_save_as(MsWorkspace *self, MsDocument *document, const char *path,
                              GError **error);

/* Moves the file, never onto another. Its document, if it is open, follows with its edits. */
gboolean ms_workspace_rename(MsWorkspace *self, const char *path, const char *new_path,
                             GError **error);

/* Has each document follow its file, if another program has moved that. The workspace does so by
 * itself whenever a document notices. */
void ms_workspace_follow_moves(MsWorkspace *self);

/* Each drops a document with its edits. If it was the current one, then none is. */
void ms_workspace_close(MsWorkspace *self, MsDocument *document);
void ms_workspace_forget(MsWorkspace *self, const char *path);
