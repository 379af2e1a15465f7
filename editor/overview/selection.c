/* The levels that are selected in a list. */
#include "editor/overview/selection.h"

static int compare_places(gconstpointer a, gconstpointer b)
{
    return (*(MsPackLevel *const *)a)->place - (*(MsPackLevel *const *)b)->place;
}

GPtrArray *ms_selected_levels(GtkSelectionModel *levels)
{
    GPtrArray *selected = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GtkBitset) positions = gtk_selection_model_get_selection(levels);
    GtkBitsetIter walk;
    guint position;
    for (bool more = gtk_bitset_iter_init_first(&walk, positions, &position); more;
         more = gtk_bitset_iter_next(&walk, &position))
        g_ptr_array_add(selected, g_list_model_get_item(G_LIST_MODEL(levels), position));
    g_ptr_array_sort(selected, compare_places);
    return selected;
}
