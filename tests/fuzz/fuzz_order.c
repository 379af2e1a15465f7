/* Any text is an order, which keeps each level and its episode through printing and through edits.
 */
#include "files/order_edits.h"
#include "fuzz/fuzz.h"

static char *list_levels(const MsOrder *order)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < order->lines->len; i++) {
        const MsOrderLine *line = order->lines->pdata[i];
        g_assert_true(!line->episode || g_utf8_validate(line->episode, -1, NULL));
        if (line->id)
            g_string_append_printf(list, "%s\n%s\n", line->id, line->episode ? line->episode : "");
    }
    return g_string_free(list, FALSE);
}

static void check_reads_back(const MsOrder *order)
{
    g_autofree char *text = ms_order_print(order);
    g_autoptr(MsOrder) again = ms_order_parse(text);
    g_autofree char *meant = list_levels(order);
    g_autofree char *read = list_levels(again);
    g_assert_cmpstr(read, ==, meant);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_autoptr(MsOrder) order = ms_order_parse(text);
    check_reads_back(order);
    ms_order_move(order, (const char *[]){"1", "2", NULL}, "3", size % 2);
    ms_order_set_episode(order, (const char *[]){"2", "4", NULL},
                         size % 3 && g_utf8_validate(text, -1, NULL) ? text : "");
    ms_order_rename(order, "4", text);
    ms_order_remove(order, (const char *[]){"5", NULL});
    ms_order_mend(order);
    check_reads_back(order);
    return 0;
}
