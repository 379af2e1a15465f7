/* What the editor's lists of levels share as GListModels. */
#include "editor/pack/list_model.h"

void ms_list_replace_items(GListModel *model, GPtrArray **array, GPtrArray *items)
{
    g_autoptr(GPtrArray) old = *array;
    guint shorter = MIN(old->len, items->len), head = 0, tail = 0;
    while (head < shorter && old->pdata[head] == items->pdata[head])
        head++;
    while (head + tail < shorter &&
           old->pdata[old->len - 1 - tail] == items->pdata[items->len - 1 - tail])
        tail++;
    *array = items;
    if (head + tail < MAX(old->len, items->len))
        g_list_model_items_changed(model, head, old->len - head - tail, items->len - head - tail);
}

guint ms_list_find(GListModel *model, gconstpointer item)
{
    for (guint i = 0; item && i < g_list_model_get_n_items(model); i++) {
        g_autoptr(GObject) other = g_list_model_get_item(model, i);
        if (other == item)
            return i;
    }
    return G_MAXUINT;
}
