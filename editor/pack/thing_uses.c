/* Where a pack uses each obstacle and special. */
#include "editor/pack/thing_uses.h"

static void clear_use(gpointer data)
{
    MsThingUse *use = data;
    ms_kit_unref(use->kit);
    g_array_unref(use->places);
}

static MsThingUse *use_of(GArray *uses, GHashTable *numbers, const MsKit *kit, MsThing thing)
{
    const char *name = ms_thing_info(kit, thing)->name;
    if (!g_hash_table_contains(numbers, name)) {
        MsThingUse use = {ms_kit_ref(kit), thing, g_array_new(FALSE, FALSE, sizeof(int)), 0, 0};
        g_hash_table_insert(numbers, (char *)name, GUINT_TO_POINTER(uses->len));
        g_array_append_val(uses, use);
    }
    return &g_array_index(uses, MsThingUse, GPOINTER_TO_UINT(g_hash_table_lookup(numbers, name)));
}

static void find_longest_gap(MsThingUse *use, int level_count)
{
    for (guint i = 0; i < use->places->len; i++) {
        int start = g_array_index(use->places, int, i) + 1;
        int end = i + 1 < use->places->len ? g_array_index(use->places, int, i + 1) : level_count;
        if (end - start > use->longest_gap) {
            use->longest_gap = end - start;
            use->gap_start = start;
        }
    }
}

GArray *ms_thing_uses_of(MsPack *pack)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(MsThingUse));
    g_array_set_clear_func(uses, clear_use);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    MsPackLevel *const *levels = (MsPackLevel *const *)ms_pack_get_levels(pack)->pdata;
    int count = (int)ms_pack_count_own(pack);
    for (int place = 0; place < count; place++)
        for (guint i = 0; i < levels[place]->things->len; i++) {
            MsThing thing = g_array_index(levels[place]->things, MsThing, i);
            g_array_append_val(use_of(uses, numbers, levels[place]->level->kit, thing)->places,
                               place);
        }
    g_autoptr(GHashTable) kits = g_hash_table_new(NULL, NULL);
    for (int place = 0; place < count; place++) {
        MsKit *kit = levels[place]->level ? levels[place]->level->kit : NULL;
        int thing_count = kit && g_hash_table_add(kits, kit) ? kit->thing_count : 0;
        for (int i = 0; i < thing_count; i++)
            use_of(uses, numbers, kit, ms_kit_thing(kit, i));
    }
    for (guint i = 0; i < uses->len; i++)
        find_longest_gap(&g_array_index(uses, MsThingUse, i), count);
    return uses;
}
