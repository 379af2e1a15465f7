/* Edits of a pack's order. Ids that it does not name are passed over. */
#pragma once

#include "files/order.h"

/* Adds a line for each of the pack's MsPackEntry pointers that has none, which moves no level. */
void ms_order_complete(MsOrder *order, const GPtrArray *entries);

/* Puts the levels, in the order given, just before or after another, and in its episode. That one
 * is not among them. */
void ms_order_move(MsOrder *order, const char *const *ids, const char *anchor, bool after);

/* "" takes them out of any episode. */
void ms_order_set_episode(MsOrder *order, const char *const *ids, const char *episode);

void ms_order_rename(MsOrder *order, const char *id, const char *new_id);
void ms_order_remove(MsOrder *order, const char *const *ids);

/* Removes each line that has a fault, but for a heading, which is respelled. */
void ms_order_mend(MsOrder *order);
