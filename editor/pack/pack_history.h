/* Makes the edits of a pack one after another, off the main thread, and undoes them. Unlike the
 * edits of an open level, these go to the disk at once. It knows no widget. */
#pragma once

#include "editor/pack/edit.h"
#include "editor/pack/pack.h"

#define MS_TYPE_PACK_HISTORY (ms_pack_history_get_type())
G_DECLARE_FINAL_TYPE(MsPackHistory, ms_pack_history, MS, PACK_HISTORY, GObject)

typedef enum {
    MS_PACK_DO,
    MS_PACK_UNDO,
    MS_PACK_REDO,
} MsPackDirection;

/* Signals:
 *   "began"
 *   "ended" (MsPackChange *change, MsPackDirection direction)  with what was done, if anything
 */

MsPackHistory *ms_pack_history_new(MsPack *pack);
MsPack *ms_pack_history_get_pack(MsPackHistory *self);

/* Takes the edit, which becomes one undo step. The first level that it adds is then shown. */
void ms_pack_history_perform(MsPackHistory *self, MsPackEdit *edit);

/* `direction` is MS_PACK_UNDO or MS_PACK_REDO. A file that has changed since is left alone. One
 * that cannot be written stays in the step, to be tried again. */
bool ms_pack_history_can_step(MsPackHistory *self, MsPackDirection direction);
void ms_pack_history_step(MsPackHistory *self, MsPackDirection direction);

bool ms_pack_history_is_busy(MsPackHistory *self);

/* How many levels the edit in hand has, and how many it is through. False while there is none. */
bool ms_pack_history_get_progress(MsPackHistory *self, int *finished, int *total);

/* Stops the edit in hand after its present level. What it has done by then is an undo step. */
void ms_pack_history_cancel(MsPackHistory *self);

/* Stops that too, drops the edits that wait, and leaves nothing to undo or redo. */
void ms_pack_history_forget(MsPackHistory *self);
