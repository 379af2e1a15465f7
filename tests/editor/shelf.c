/* An open pack for tests. */
#include "shelf.h"

MsPack *open_pack(const char *cache)
{
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    MsPack *pack = ms_pack_new(workspace, cache);
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    run_until(!ms_pack_is_loading(pack));
    return pack;
}

MsPackHistory *open_history(void)
{
    g_autoptr(MsPack) pack = open_pack(NULL);
    return ms_pack_history_new(pack);
}

MsPackLevel *level_at(MsPack *pack, guint index)
{
    return ms_pack_get_levels(pack)->pdata[index];
}

MsDocument *current_document(MsPack *pack)
{
    return ms_workspace_get_current(ms_pack_get_workspace(pack));
}

GPtrArray *levels_at(MsPack *pack, const int *places)
{
    GPtrArray *levels = g_ptr_array_new();
    for (; *places >= 0; places++)
        g_ptr_array_add(levels, level_at(pack, *places));
    return levels;
}

bool lists(MsPack *pack, const char *pattern)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pack)); i++) {
        MsPackLevel *level = level_at(pack, i);
        g_string_append_printf(ids, "%s%s%s%s%s", i ? " " : "", level->id,
                               ms_pack_level_is_unsaved(level) ? "!" : "",
                               level->episode ? ":" : "", level->episode ? level->episode : "");
    }
    return g_pattern_match_simple(pattern, ids->str);
}

static void note_failures(MsPackHistory *history, const MsPackChange *change)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < change->failures->len; i++)
        g_string_append_printf(lines, "%s\n", (const char *)change->failures->pdata[i]);
    g_object_set_data_full(G_OBJECT(history), "failures", g_string_free(lines, FALSE), g_free);
}

const char *settle(MsPackHistory *history)
{
    gulong handler = g_signal_connect(history, "ended", G_CALLBACK(note_failures), NULL);
    run_until(!ms_pack_history_is_busy(history) &&
              !ms_pack_is_loading(ms_pack_history_get_pack(history)));
    g_signal_handler_disconnect(history, handler);
    return g_object_get_data(G_OBJECT(history), "failures");
}
