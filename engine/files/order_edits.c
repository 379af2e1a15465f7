/* Edits of a pack's order. Each goes through the lines once, however many levels it is about. */
#include "files/order_edits.h"

static MsOrderLine *line_at(const MsOrder *order, guint index)
{
    return order->lines->pdata[index];
}

/* The first line that names each level, by its id. */
static GHashTable *index_lines(const MsOrder *order)
{
    GHashTable *by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = order->lines->len; i-- > 0;)
        if (line_at(order, i)->id)
            g_hash_table_replace(by_id, line_at(order, i)->id, line_at(order, i));
    return by_id;
}

static void set_episode(MsOrderLine *line, const char *episode)
{
    g_free(line->episode);
    line->episode = g_strdup(episode);
}

void ms_order_complete(MsOrder *order, const GPtrArray *entries)
{
    g_autoptr(GHashTable) listed = index_lines(order);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        MsOrderLine *line = g_hash_table_contains(listed, entry->id)
                                ? NULL
                                : ms_order_line_new(entry->id, entry->episode);
        if (line) {
            g_ptr_array_add(order->lines, line);
            g_hash_table_insert(listed, line->id, line);
        }
    }
}

void ms_order_move(MsOrder *order, const char *const *ids, const char *anchor, bool after)
{
    g_autoptr(GHashTable) by_id = index_lines(order);
    MsOrderLine *anchor_line = g_hash_table_lookup(by_id, anchor);
    if (!anchor_line)
        return;
    g_autoptr(GPtrArray) block = g_ptr_array_new();
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    for (; *ids; ids++) {
        MsOrderLine *line = g_hash_table_lookup(by_id, *ids);
        if (line && line != anchor_line && g_hash_table_add(moved, line)) {
            set_episode(line, anchor_line->episode);
            g_ptr_array_add(block, line);
        }
    }
    g_ptr_array_insert(block, after ? 0 : -1, anchor_line);

    gsize count;
    g_autofree gpointer *lines = g_ptr_array_steal(order->lines, &count);
    for (gsize i = 0; i < count; i++) {
        if (lines[i] == anchor_line)
            g_ptr_array_extend(order->lines, block, NULL, NULL);
        else if (!g_hash_table_contains(moved, lines[i]))
            g_ptr_array_add(order->lines, lines[i]);
    }
}

void ms_order_set_episode(MsOrder *order, const char *const *ids, const char *episode)
{
    g_autofree char *name = g_strstrip(g_strdelimit(g_strdup(episode), "\r\n", ' '));
    g_autoptr(GHashTable) by_id = index_lines(order);
    for (; *ids; ids++)
        if (g_hash_table_contains(by_id, *ids))
            set_episode(g_hash_table_lookup(by_id, *ids), *name ? name : NULL);
}

void ms_order_rename(MsOrder *order, const char *id, const char *new_id)
{
    for (guint i = order->lines->len; i-- > 0;) {
        if (g_strcmp0(line_at(order, i)->id, id) != 0)
            continue;
        MsOrderLine *renamed = ms_order_line_new(new_id, line_at(order, i)->episode);
        g_ptr_array_remove_index(order->lines, i);
        if (renamed)
            g_ptr_array_insert(order->lines, (int)i, renamed);
    }
}

void ms_order_remove(MsOrder *order, const char *const *ids)
{
    g_autoptr(GHashTable) unwanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *ids; ids++)
        g_hash_table_add(unwanted, (char *)*ids);
    for (guint i = order->lines->len; i-- > 0;)
        if (line_at(order, i)->id && g_hash_table_contains(unwanted, line_at(order, i)->id))
            g_ptr_array_remove_index(order->lines, i);
}

void ms_order_mend(MsOrder *order)
{
    for (guint i = order->lines->len; i-- > 0;) {
        MsOrderLine *line = line_at(order, i);
        if (line->fault && line->kind == MS_ORDER_HEADING) {
            g_autofree char *typed = line->text;
            line->text = g_utf8_make_valid(typed, -1);
        } else if (line->fault) {
            g_ptr_array_remove_index(order->lines, i);
        }
    }
}
