/* How an edit of a pack treats the levels that are open as documents. */
#pragma once

#include "editor/pack/edit.h"
#include "editor/pack/pack.h"

/* Before an edit: gives it the unsaved edits of its levels, to change in place of their files. */
void ms_open_levels_lend_edits(MsPack *pack, MsPackEdit *edit);

/* Before undoing a change: false, with failures in `result`, if any of its files has unsaved edits.
 */
bool ms_open_levels_allow(MsPack *pack, const MsPackChange *change, MsPackChange *result);

/* After either: takes the steps in documents, or makes them failures. Documents follow their files,
 * and those whose files went are closed. */
void ms_open_levels_catch_up(MsPack *pack, MsPackChange *change);

/* Shows the first level that came, if any did. `edit` is the one that added it, or NULL. */
void ms_open_levels_show_added(MsPack *pack, const MsPackChange *change, const MsPackEdit *edit);
