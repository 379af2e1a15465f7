/* One open level, with its edits and their undo history. It knows no widget. */
#pragma once

#include <gio/gio.h>

#include "editor/document/kit_document.h"
#include "editor/document/paths.h"

#define MS_TYPE_DOCUMENT (ms_document_get_type())
G_DECLARE_FINAL_TYPE(MsDocument, ms_document, MS, DOCUMENT, GObject)

/* Properties, all read only:
 *   "level"     is another after an edit, an undo, a redo or a reload, of the level or of its kit
 *   "kit"       the MsKitDocument. It is also notified when that may stand otherwise to its
 *               file, while the level stays as it is.
 *   "path", "modified" and "conflict"
 *
 * Signals:
 *   "saved"     a save has succeeded, even one that had nothing to write
 *   "reloaded"  the level has just been taken from the file
 *   "moved"     the file has a new path, which a handler may set before the file is read
 *   "deleted"   the file has just been found gone
 *   "adapted" (guint losses)  the level could not follow its kit whole. Each MsLoss has a bit.
 */

/* Takes the level, for a document that has no file yet. */
MsDocument *ms_document_new(MsLevel *level);

/* NULL, with `error` set, where the file cannot be read. One that does not parse still opens. */
MsDocument *ms_document_open(const char *path, GError **error);

/* Lives until it is another. NULL while the file does not parse, as when its kit is missing. */
const MsLevel *ms_document_get_level(MsDocument *self);

/* What a draft must keep of a modified document: its level, even while that waits for its kit. */
const MsLevel *ms_document_get_edits(MsDocument *self);

/* NULL unless the level names a kit file. */
MsKitDocument *ms_document_get_kit(MsDocument *self);

/* What a thing of an earlier version of the level's kit is in the current one, through any renames.
 * MS_THING_NONE if it is gone. */
MsThing ms_document_follow_thing(MsDocument *self, const MsKit *earlier, MsThing thing);

/* The file as it was last read, with its format errors. NULL for a document that has none. */
const MsLevelFile *ms_document_get_file(MsDocument *self);

/* Absolute, or NULL until it is first saved. */
const char *ms_document_get_path(MsDocument *self);

/* The level's name, or else its file's, for people. The caller frees it. */
char *ms_document_dup_title(MsDocument *self);

/* The level differs from the file's, or it owns edits of its kit. */
gboolean ms_document_is_modified(MsDocument *self);

/* The file changed under unsaved edits. */
gboolean ms_document_has_conflict(MsDocument *self);
gboolean ms_document_has_kit_conflict(MsDocument *self);

/* The unsaved edits of a kit file belong to each of its levels that was edited while it had them.
 * They are in those levels' drafts, and go when the last of them is closed. */
gboolean ms_document_owns_kit_edits(MsDocument *self);
void ms_document_own_kit_edits(MsDocument *self);

/* Takes an edited copy of the level, as one undo step, or as none if it changes nothing. Edits that
 * follow each other with the same `gesture` are one step; NULL joins nothing. */
void ms_document_commit(MsDocument *self, MsLevel *edited, gconstpointer gesture);

/* The same for the level's kit, in its file or in place. `map` leads from the kit that it has. */
void ms_document_commit_kit(MsDocument *self, const MsKit *edited, const MsKitMap *map,
                            gconstpointer gesture);
void ms_document_end_gesture(MsDocument *self);

gboolean ms_document_can_undo(MsDocument *self);
gboolean ms_document_can_redo(MsDocument *self);
void ms_document_undo(MsDocument *self);
void ms_document_redo(MsDocument *self);

/* Each saves the kit first. A failure keeps both the file and the edits. Saving refuses to
 * overwrite a file that does not parse, or an outside change that is still a conflict. */
gboolean ms_document_save(MsDocument *self, GError **error);
gboolean ms_document_save_as(MsDocument *self, const char *path, GError **error);

/* Looks at the file now, as the document does by itself soon after the file changes. */
void ms_document_check_file(MsDocument *self);

/* For edits that were made to an older version of the file. */
void ms_document_raise_conflict(MsDocument *self);

/* The two answers to a conflict. Reloading is an undo step. */
void ms_document_reload(MsDocument *self);
void ms_document_keep_edits(MsDocument *self);

/* Where another program has moved the file to, or NULL. The caller frees it. */
char *ms_document_dup_new_path(MsDocument *self);

/* Follows a file that was moved. */
void ms_document_set_path(MsDocument *self, const char *path);

/* For a modified document whose path another has taken. It goes on as one that has no file yet. */
void ms_document_give_up_path(MsDocument *self);
