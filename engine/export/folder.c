/* Writes a pack into a folder.
 *
 * It gathers every file in memory, and compares them with what the folder has. Only then does it
 * write, as one update, so a refusal or a full disk changes nothing. */
#include "export/folder.h"

#include <stdlib.h>

#include "art/art.h"
#include "core/text.h"
#include "export/index.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/paths.h"
#include "files/update.h"
#include "format/writer.h"

typedef struct {
    const char *folder;
    const char *real_levels; /* where the folder's MS_EXPORT_LEVELS leads */
    GTree *files;            /* the GBytes that each is to have, by its path in the folder */
    GHashTable *pictures;    /* the GBytes of each that was read, by its real path */
    GHashTable *digests;     /* of the files that the last export wrote */
    MsUpdate *update;
} Export;

static gboolean refuse(const Export *export, const char *file, const char *cause, GError **error)
{
    g_autofree char *path = g_build_filename(export->folder, file, NULL);
    return ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_EXISTS, cause);
}

static gboolean add_file(Export *export, const char *file, GBytes *contents, GError **error)
{
    GBytes *other = g_tree_lookup(export->files, file);
    if (other && other != contents && !g_bytes_equal(other, contents))
        return refuse(export, file,
                      _("two kits have different pictures of this name; rename one, or export a "
                        "folder that holds both packs"),
                      error);
    g_tree_insert(export->files, g_strdup(file), g_bytes_ref(contents));
    return TRUE;
}

static GBytes *load_picture(Export *export, const MsKit *kit, const char *path, GError **error)
{
    g_autofree char *named = g_build_filename(kit->folder, path, NULL);
    g_autofree char *real = ms_path_real(named);
    if (ms_path_is_within(real, export->real_levels)) {
        refuse(export, MS_EXPORT_LEVELS, _("it holds the kit's pictures; choose another place"),
               error);
        return NULL;
    }
    GBytes *picture = g_hash_table_lookup(export->pictures, real);
    if (!picture && (picture = ms_file_read_start(real, MS_MAX_ART_BYTES, error)))
        g_hash_table_insert(export->pictures, g_strdup(real), picture);
    return picture;
}

/* The paths of a kit in place start at its level's folder and cannot leave it, so each folder that
 * has such levels gets the pictures. */
static gboolean add_art(Export *export, const MsKit *kit, const char *folder, GError **error)
{
    for (int i = 0; i < kit->art_count; i++) {
        const char *path = kit->art[i].path;
        if (ms_art_check_file(kit, path) != MS_ART_FINE)
            continue;
        g_autofree char *file = g_build_filename(folder, path, NULL);
        GBytes *picture = load_picture(export, kit, path, error);
        if (!picture || !add_file(export, file, picture, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean gather(Export *export, const MsExportPack *pack, GError **error)
{
    g_autoptr(GHashTable) has_art = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < pack->levels->len; i++) {
        const MsExportLevel *entry = pack->levels->pdata[i];
        const MsKit *kit = entry->level->kit;
        char *text = ms_level_write(entry->level);
        g_autoptr(GBytes) contents = g_bytes_new_with_free_func(text, strlen(text), free, text);
        g_autofree char *file = ms_index_level_file(entry->id);
        g_autofree char *folder = g_path_get_dirname(file);
        bool lacks_art =
            kit && g_hash_table_add(has_art, g_strdup_printf("%p %s", (void *)kit, folder));
        if (!add_file(export, file, contents, error) ||
            (lacks_art && !add_art(export, kit, folder, error)))
            return FALSE;
    }
    return TRUE;
}

/* Whether the path really lies among the exported levels. A link could lead to a designer's own
 * files, and so could a ".." in an index. */
static bool is_straight(const Export *export, const char *file)
{
    if (!g_str_has_prefix(file, MS_EXPORT_LEVELS "/"))
        return false;
    g_autofree char *path = g_strconcat(export->real_levels, strchr(file, '/'), NULL);
    g_autofree char *real = ms_path_real(path);
    return g_str_equal(path, real) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

/* Plans to write these contents to the file or, with NULL, to remove it. It refuses where that
 * would lose a file that no export wrote. */
static gboolean plan_file(Export *export, const char *file, GBytes *wanted, GError **error)
{
    g_autofree char *path = g_build_filename(export->folder, file, NULL);
    bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    if (!is_straight(export, file))
        return !wanted || refuse(export, file, _("a link is in the way; remove it"), error);
    g_autoptr(GBytes) present =
        exists ? ms_file_read_start(path, MS_MAX_ART_BYTES + 1, error) : NULL;
    if (exists && !present)
        return FALSE;
    if (present && wanted && g_bytes_equal(present, wanted))
        return TRUE;

    const char *written = g_hash_table_lookup(export->digests, file);
    g_autofree char *digest = present ? ms_index_digest(present) : NULL;
    if (present && g_strcmp0(digest, written) != 0)
        return refuse(export, file,
                      written ? _("it was changed after it was exported; move it away or remove it")
                              : _("no export wrote it; move it away, or choose another folder"),
                      error);
    if (wanted)
        ms_update_write(export->update, path, wanted);
    else if (present)
        ms_update_remove(export->update, path);
    return TRUE;
}

static gboolean plan(Export *export, GError **error)
{
    for (GTreeNode *node = g_tree_node_first(export->files); node; node = g_tree_node_next(node))
        if (!plan_file(export, g_tree_node_key(node), g_tree_node_value(node), error))
            return FALSE;
    g_autofree const char **earlier =
        (const char **)g_hash_table_get_keys_as_array(export->digests, NULL);
    for (const char **file = earlier; *file; file++)
        if (!g_tree_lookup(export->files, *file) && !plan_file(export, *file, NULL, error))
            return FALSE;
    return TRUE;
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

gboolean ms_export_folder(const MsExportPack *pack, const char *folder, GError **error)
{
    g_autofree char *index_path = g_build_filename(folder, MS_EXPORT_INDEX, NULL);
    g_autofree char *levels = g_build_filename(folder, MS_EXPORT_LEVELS, NULL);
    g_autofree char *real_levels = ms_path_real(levels);
    g_autoptr(GTree) files =
        g_tree_new_full(compare_paths, NULL, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) digests = ms_index_load_digests(index_path, error);
    g_autoptr(MsUpdate) update = ms_update_new();
    Export export = {folder, real_levels, files, pictures, digests, update};
    if (!digests || !gather(&export, pack, error) || !plan(&export, error))
        return FALSE;

    /* It comes last, so that after a power cut the old one still knows the old files. */
    g_autoptr(GBytes) index = ms_index_write(pack, files);
    ms_update_write(update, index_path, index);
    return ms_update_apply(update, error);
}
