/* What the editor's lists of levels share as GListModels. */
#pragma once

#include <gio/gio.h>

/* Puts `items`, which it takes, in the place of the model's array. It reports only the stretch that
 * differs, so that a list on the screen keeps its place and its rows. */
void ms_list_replace_items(GListModel *model, GPtrArray **array, GPtrArray *items);

/* G_MAXUINT where the model does not have the item. */
guint ms_list_find(GListModel *model, gconstpointer item);
