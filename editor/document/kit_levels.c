/* The level files that name a kit. */
#include "editor/document/kit_levels.h"

#include "core/text.h"
#include "files/pack.h"
#include "files/paths.h"

static void kit_level_free(gpointer data)
{
    MsKitLevel *file = data;
    g_free(file->path);
    g_bytes_unref(file->text);
    ms_level_free(file->level);
    g_free(file);
}

typedef struct {
    const char *path;
    const MsKit *kit;
} NamedKit;

static MsKit *find_kit(const char *path, gpointer data)
{
    const NamedKit *named = data;
    return g_str_equal(path, named->path) ? ms_kit_ref(named->kit) : NULL;
}

typedef struct {
    NamedKit kit;
    GHashTable *seen; /* real paths */
    GPtrArray *levels;
} Search;

static void look_at(gpointer path, gpointer value G_GNUC_UNUSED, gpointer data)
{
    Search *search = data;
    if (!g_hash_table_add(search->seen, ms_path_real(path)))
        return;
    g_autoptr(MsLevelFile) file =
        ms_level_file_load_with(path, &(MsKitSupply){find_kit, &search->kit}, NULL);
    if (!file || !file->level || file->level->kit != search->kit.kit)
        return;
    MsKitLevel found = {g_strdup(path), g_bytes_ref(file->text), g_steal_pointer(&file->level)};
    g_ptr_array_add(search->levels, g_memdup2(&found, sizeof found));
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return ms_natural_compare((*(MsKitLevel *const *)a)->path, (*(MsKitLevel *const *)b)->path);
}

GPtrArray *ms_kit_levels_load(const char *kit_path, const MsKit *kit, GHashTable *elsewhere)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {{kit_path, kit}, seen, g_ptr_array_new_with_free_func(kit_level_free)};

    /* The known paths come first, so that a level goes by the path under which the editor knows it.
     */
    g_hash_table_foreach(elsewhere, look_at, &search);
    g_autofree char *folder = g_path_get_dirname(kit_path);
    g_autoptr(GPtrArray) entries = ms_pack_list(folder, NULL);
    for (guint i = 0; i < entries->len; i++)
        look_at(((MsPackEntry *)entries->pdata[i])->path, NULL, &search);
    g_ptr_array_sort(search.levels, compare_paths);
    return search.levels;
}

/* Adds the file to `written` if it had to be. */
static gboolean update(MsKitLevel *file, NamedKit kit, const MsKitMap *map, GPtrArray *written,
                       GError **error)
{
    g_autoptr(MsLevel) wanted = ms_level_copy(file->level);
    ms_level_refit(wanted, kit.kit, map);
    g_autoptr(MsLevelFile) untouched =
        ms_level_file_parse_at(file->text, file->path, &(MsKitSupply){find_kit, &kit});
    if (ms_levels_equal(untouched->level, wanted))
        return TRUE;
    if (!ms_level_file_save(file->path, wanted, error))
        return FALSE;
    g_ptr_array_add(written, file);
    return TRUE;
}

static void put_back(const GPtrArray *written, const GError *failure, GError **error)
{
    g_autoptr(GString) stuck = g_string_new(NULL);
    for (guint i = 0; i < written->len; i++) {
        const MsKitLevel *file = written->pdata[i];
        g_autofree char *name = g_filename_display_name(file->path);
        if (!ms_file_replace(file->path, g_bytes_get_data(file->text, NULL),
                             g_bytes_get_size(file->text), NULL))
            g_string_append_printf(stuck, "\n%s", name);
    }
    g_set_error(error, failure->domain, failure->code, "%s\n\n%s%s", failure->message,
                stuck->len > 0 ? _("The kit was not saved, but these levels were already written "
                                   "for it, and could not be put back:")
                               : _("The kit and all its levels are on disk as they were."),
                stuck->str);
}

gboolean ms_kit_levels_save(const GPtrArray *levels, const char *kit_path, const MsKit *kit,
                            const MsKitMap *map, GError **error)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autoptr(GError) failure = NULL;
    for (guint i = 0; i < levels->len && !failure; i++)
        update(levels->pdata[i], (NamedKit){kit_path, kit}, map, written, &failure);
    if (!failure && ms_kit_file_save(kit_path, kit, &failure))
        return TRUE;
    put_back(written, failure, error);
    return FALSE;
}
