/* The levels to export, each as a game ships it. */
#include "export/pack.h"

#include <stdlib.h>

static void free_level(gpointer data)
{
    MsExportLevel *entry = data;
    g_free(entry->id);
    g_free(entry->episode);
    ms_level_free(entry->level);
    g_free(entry);
}

static void unref_kit(gpointer kit)
{
    ms_kit_unref(kit);
}

MsExportPack *ms_export_pack_new(const char *name)
{
    MsExportPack *pack = g_new(MsExportPack, 1);
    pack->name = g_utf8_make_valid(name, -1);
    pack->levels = g_ptr_array_new_with_free_func(free_level);
    pack->kits = g_hash_table_new_full(NULL, NULL, unref_kit, unref_kit);
    return pack;
}

void ms_export_pack_free(MsExportPack *pack)
{
    if (!pack)
        return;
    g_free(pack->name);
    g_ptr_array_unref(pack->levels);
    g_hash_table_unref(pack->kits);
    g_free(pack);
}

/* "old/../art/vase.png" would lead nowhere in a copy that has no folder "old". */
static void straighten_path(MsArtFile *file)
{
    g_autofree char *from_root = g_canonicalize_filename(file->path, "/");
    if (!from_root[1])
        return;
    free(file->path);
    file->path = ms_copy_text(from_root + 1);
}

static const MsKit *shipped_kit(MsExportPack *pack, const MsKit *kit)
{
    MsKit *shipped = g_hash_table_lookup(pack->kits, kit);
    if (shipped)
        return shipped;
    shipped = ms_kit_copy(kit);
    g_clear_pointer(&shipped->schema, free);
    shipped->bot = MS_BOT_CASUAL;
    ms_kit_set_calibration(shipped, NULL);
    for (int i = 0; i < shipped->art_count; i++)
        straighten_path(&shipped->art[i]);
    g_hash_table_insert(pack->kits, ms_kit_ref(kit), shipped);
    return shipped;
}

void ms_export_pack_add(MsExportPack *pack, const char *id, const char *episode,
                        const MsLevel *level)
{
    MsLevel *shipped = ms_level_copy(level);
    g_clear_pointer(&shipped->schema, free);
    g_clear_pointer(&shipped->notes, free);
    shipped->has_target = shipped->has_target_bot = false;
    shipped->ignored = 0;
    for (int i = 0; i < level->solution_count; i++)
        ms_level_set_solution(shipped, level->solutions[i].seed, NULL);
    if (level->kit)
        ms_level_set_kit(shipped, shipped_kit(pack, level->kit), NULL);

    MsExportLevel *entry = g_new(MsExportLevel, 1);
    *entry = (MsExportLevel){g_strdup(id), g_strdup(episode), shipped};
    g_ptr_array_add(pack->levels, entry);
}
