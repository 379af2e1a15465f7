/* Keeps a pack's order files in step with an edit of its levels. Each function adds to `change` the
 * files that it wrote, and what failed. Paths are absolute. Any thread may call these. */
#pragma once

#include "editor/pack/edit.h"

/* Gives levels the edit's place and episode. Where they already have those, as a new level at the
 * end does, it writes nothing, so that two branches can each add one without a conflict. */
void ms_order_files_place(const MsPackEdit *edit, const GPtrArray *paths, MsPackChange *change);

void ms_order_files_forget(const char *pack, const GPtrArray *paths, MsPackChange *change);
void ms_order_files_rename(const char *pack, const char *path, const char *new_path,
                           MsPackChange *change);

/* Removes their faulty lines. */
void ms_order_files_mend(const char *pack, MsPackChange *change);
