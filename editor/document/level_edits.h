/* The edits of one open level, which are undone in one line with those of its kit.
 *
 * Each edit leaves a *snapshot*, which has the kit as that was at the time. A kit file may have
 * been edited since, so what the editor shows is the snapshot *fitted* to the current kit:
 *
 *     snapshot + the kit's current version  ->  level
 *
 * Whoever changes the snapshot, or hears that the kit has changed, calls ms_level_edits_fit.
 */
#pragma once

#include "editor/document/kit_document.h"

typedef struct MsLevelEdits MsLevelEdits;

typedef struct {
    GHookFunc kit_changed;      /* its kit file was edited, or a conflict in that was resolved */
    GHookFunc kit_file_changed; /* that file is another on disk */
    GHookFunc picture_changed;  /* of a kit that the level holds in place */
} MsLevelEditsCalls;

/* Takes the level, which is NULL for a file that does not parse. */
MsLevelEdits *ms_level_edits_new(MsLevel *level, const MsLevelEditsCalls *calls, gpointer data);
void ms_level_edits_free(MsLevelEdits *self);

/* Each is NULL where there is none. There is a kit's document only for a kit file. */
const MsLevel *ms_level_edits_get_snapshot(const MsLevelEdits *self);
const MsLevel *ms_level_edits_get_level(const MsLevelEdits *self);
MsKitDocument *ms_level_edits_get_kit(const MsLevelEdits *self);

/* Finds the kit of a level whose file is or will be at `path`, and fits the snapshot to it. Without
 * a snapshot, it follows the kit that `file` names. Either may be NULL. */
void ms_level_edits_fit(MsLevelEdits *self, const char *path, const MsLevelFile *file);

/* Whether the last fitting is still one to the current kit; and a bit for each MsLoss that it cost.
 */
bool ms_level_edits_fits(const MsLevelEdits *self);
unsigned ms_level_edits_get_losses(const MsLevelEdits *self);

/* Whether two levels that may be NULL are the same once both have the current kit. */
bool ms_level_edits_equal(const MsLevelEdits *self, const MsLevel *a, const MsLevel *b);

/* See ms_document_follow_thing. */
MsThing ms_level_edits_follow_thing(const MsLevelEdits *self, const MsKit *earlier, MsThing thing);

/* Each takes the level as a step. One that comes from the file may be NULL. */
void ms_level_edits_add(MsLevelEdits *self, MsLevel *level, gconstpointer gesture);
void ms_level_edits_add_reloaded(MsLevelEdits *self, MsLevel *level);

/* Makes an edit of the kit, to which `map` leads from the current one. For a kit file that is a
 * step of the kit's, and the result is NULL. For a kit in place it is a level, to be added. */
MsLevel *ms_level_edits_change_kit(MsLevelEdits *self, const MsKit *edited, const MsKitMap *map,
                                   gconstpointer gesture);
void ms_level_edits_end_gesture(MsLevelEdits *self);

/* `direction` is -1 to undo and 1 to redo. Stepping is false where it was the kit's turn. */
bool ms_level_edits_can_step(const MsLevelEdits *self, int direction);
bool ms_level_edits_step(MsLevelEdits *self, int direction);

/* Leaves nothing to redo that stands for a file with errors. */
void ms_level_edits_forget_broken(MsLevelEdits *self);

/* For a level whose file has moved; NULL stands for no file. If its kit has gone along, so do the
 * kit's edits. False where the level has no kit, and so is the same as before. */
bool ms_level_edits_follow_move(MsLevelEdits *self, const char *old_path, const char *path);
