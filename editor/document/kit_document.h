/* One kit file, with its unsaved edits and their undo history. All its levels share it. It knows no
 * widget.
 *
 * An edit changes no level. Each is instead *fitted* to the current kit whenever it is looked at,
 * so undoing the edit brings back all that the level seemed to lose. Saving the kit rewrites the
 * files of the levels that need it.
 */
#pragma once

#include "editor/document/history.h"
#include "editor/document/kit_levels.h"
#include "editor/document/lineage.h"

#define MS_TYPE_KIT_DOCUMENT (ms_kit_document_get_type())
G_DECLARE_FINAL_TYPE(MsKitDocument, ms_kit_document, MS, KIT_DOCUMENT, GObject)

/* Signals:
 *   "edited"        the kit is another: after an edit, an undo, a redo or a picture's change
 *   "file-changed"  it was saved, reloaded or restored, or its file changed, so its levels' files
 *                   may read otherwise. The kit may be another too, and no "edited" says so.
 *   "edits-kept"    a conflict has ended in favour of the edits
 */

/* A new reference to the only document for this real path, where there need be no file. */
MsKitDocument *ms_kit_document_for(const char *path);

/* For reading level files on the main thread with the saved kits that the documents know. */
extern const MsKitSupply ms_saved_kits;

const char *ms_kit_document_get_path(MsKitDocument *self);

/* With its edits. A file that goes bad leaves the last good kit, so it is NULL only before any. */
const MsKit *ms_kit_document_get_kit(MsKitDocument *self);

/* What the file calls the thing at this place in the kit. NULL for one that it does not have. */
const char *ms_kit_document_get_saved_name(MsKitDocument *self, int place);

gboolean ms_kit_document_is_modified(MsKitDocument *self);
gboolean ms_kit_document_has_conflict(MsKitDocument *self);

/* A copy of a level with any version of this kit, moved to the current one or to the saved one.
 * `losses` may be NULL. */
MsLevel *ms_kit_document_fit(MsKitDocument *self, const MsLevel *level, unsigned *losses);
MsLevel *ms_kit_document_fit_to_file(MsKitDocument *self, const MsLevel *level);

/* Tells it of a level file that may lie outside the kit's folder. */
void ms_kit_document_add_level(MsKitDocument *self, const char *path);

/* As ms_kit_levels_load, with the saved kit. */
GPtrArray *ms_kit_document_load_levels(MsKitDocument *self);

/* One undo step, as ms_document_commit. `map` leads from the current kit to the edited one. */
void ms_kit_document_commit(MsKitDocument *self, const MsKit *edited, const MsKitMap *map,
                            gconstpointer gesture);

/* Brings back edits from elsewhere, as an undo step. `saved_names` is from
 * ms_kit_document_dup_saved_names, and `base` from ms_kit_document_dup_base. Where the file is no
 * longer that, there is a conflict. */
void ms_kit_document_restore(MsKitDocument *self, const MsKit *edited, char *const *saved_names,
                             const char *base);
GStrv ms_kit_document_dup_saved_names(MsKitDocument *self);
char *ms_kit_document_dup_base(MsKitDocument *self);

/* Restores the edits of the same kit at the path that it was moved from. */
void ms_kit_document_take_edits(MsKitDocument *self, MsKitDocument *former);

MsLineage *ms_kit_document_get_lineage(MsKitDocument *self);
MsHistory *ms_kit_document_get_history(MsKitDocument *self);
void ms_kit_document_step(MsKitDocument *self, int direction);

/* As those of MsDocument, but saving leaves it to the caller to check the file first. */
gboolean ms_kit_document_save(MsKitDocument *self, GError **error);
void ms_kit_document_check_file(MsKitDocument *self);
void ms_kit_document_reload(MsKitDocument *self);
void ms_kit_document_keep_edits(MsKitDocument *self);
