/* One open level, with its edits and their undo history. It knows no widget. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"

#define MS_TYPE_DOCUMENT (ms_document_get_type())
G_DECLARE_FINAL_TYPE(MsDocument, ms_document, MS, DOCUMENT, GObject)

/* Signals:
 *   "changed"  the level is another: after an edit, an undo, a redo or a reload
 *   "saved"    the file now holds the level
 * Properties: "path" (NULL until first saved) and "modified".
 */

/* Takes the level, for a document that has no file yet. */
MsDocument *ms_document_new(MsLevel *level);

/* NULL, with `error` set, where the file cannot be read. One that does not parse still opens. */
MsDocument *ms_document_open(const char *path, GError **error);

/* Lives until the next "changed". NULL while the file does not parse. */
const MsLevel *ms_document_get_level(MsDocument *self);
const char *ms_document_get_path(MsDocument *self);
gboolean ms_document_is_modified(MsDocument *self);

/* Takes an edited copy of the level, as one undo step, or as none if it changes nothing. Edits that
 * follow each other with the same `gesture` are one step; NULL joins nothing. */
void ms_document_commit(MsDocument *self, MsLevel *edited, gconstpointer gesture);
void ms_document_end_gesture(MsDocument *self);

gboolean ms_document_save(MsDocument *self, GError **error);
