/* Gives a level its kit. */
#include "editor/document/kit_choice.h"

#include "core/text.h"
#include "files/pack.h"
#include "files/paths.h"

MsKitDocument *ms_kit_open_sound(const char *path, GError **error)
{
    g_autoptr(MsKitFile) file = ms_kit_file_load(path, error);
    if (!file)
        return NULL;
    if (file->kit) {
        MsKitDocument *kit = ms_kit_document_for(file->path);
        ms_kit_document_check_file(kit);
        return kit;
    }
    const MsFinding *fault = &file->findings.items[0];
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place =
        g_strdup_printf(_("%s, line %d, column %d"), name, fault->line, fault->column);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: %s", place, fault->message);
    return NULL;
}

GStrv ms_kit_list_in_pack(MsWorkspace *workspace)
{
    const char *folder = ms_workspace_get_folder(workspace);
    g_autoptr(GPtrArray) entries = folder ? ms_pack_list_with_kits(folder, NULL) : NULL;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; entries && i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        if (entry->is_kit)
            g_strv_builder_add(paths, entry->path);
    }
    return g_strv_builder_end(paths);
}

static bool is_in_pack(MsWorkspace *workspace, const char *path)
{
    const char *folder = ms_workspace_get_folder(workspace);
    g_autofree char *within = folder ? g_strconcat(folder, G_DIR_SEPARATOR_S, NULL) : NULL;
    return within && path && g_str_has_prefix(path, within);
}

static MsKitDocument *find_kit_of_pack(MsWorkspace *workspace)
{
    MsDocument *current = ms_workspace_get_current(workspace);
    if (current && ms_document_get_level(current) && ms_document_get_kit(current) &&
        is_in_pack(workspace, ms_document_get_path(current)))
        return g_object_ref(ms_document_get_kit(current));
    g_auto(GStrv) paths = ms_kit_list_in_pack(workspace);
    return paths[0] ? ms_kit_open_sound(paths[0], NULL) : NULL;
}

void ms_kit_choose_for_new_level(MsWorkspace *workspace, MsLevel *level, const char *path)
{
    if (path && !is_in_pack(workspace, path))
        return;
    g_autoptr(MsKitDocument) kit = find_kit_of_pack(workspace);
    if (kit && ms_kit_document_get_kit(kit))
        ms_level_set_kit(level, ms_kit_document_get_kit(kit), ms_kit_document_get_path(kit));
}

static void commit_kit(MsDocument *document, const MsKit *kit, const char *kit_path)
{
    MsLevel *level = ms_level_copy(ms_document_get_level(document));
    ms_level_set_kit(level, kit, kit_path);
    ms_document_commit(document, level, NULL);
}

gboolean ms_kit_use_file(MsWorkspace *workspace, const char *path, GError **error)
{
    g_autoptr(MsKitDocument) kit = ms_kit_open_sound(path, error);
    if (!kit)
        return FALSE;
    MsDocument *document = ms_workspace_get_current(workspace);
    const char *level_path = ms_document_get_path(document);
    g_autofree char *way = level_path ? ms_kit_path_from(level_path, path) : ms_path_real(path);
    if (!g_utf8_validate(way, -1, NULL)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                            _("A level cannot name a kit whose path is not valid UTF-8."));
        return FALSE;
    }
    commit_kit(document, ms_kit_document_get_kit(kit), way);
    return TRUE;
}

/* Named after its folder. Creating the file claims the name, even against another program. */
static GFile *claim_file(const char *folder, GError **error)
{
    g_autofree char *stem = g_filename_display_basename(folder);
    const char *visible = stem + strspn(stem, "./");
    for (int number = 1;; number++) {
        g_autofree char *suffix = number > 1 ? g_strdup_printf("-%d", number) : g_strdup("");
        g_autofree char *name = g_strconcat(*visible ? visible : "game", suffix, ".kit.json", NULL);
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        g_autoptr(GError) failure = NULL;
        g_autoptr(GFileOutputStream) claim = g_file_create(file, 0, NULL, &failure);
        if (claim)
            return g_steal_pointer(&file);
        if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
    }
}

gboolean ms_kit_use_new(MsWorkspace *workspace, const MsKit *kit, GError **error)
{
    MsDocument *document = ms_workspace_get_current(workspace);
    const char *path = ms_document_get_path(document);
    if (!path) {
        commit_kit(document, kit, NULL);
        return TRUE;
    }
    g_autofree char *folder = is_in_pack(workspace, path)
                                  ? g_strdup(ms_workspace_get_folder(workspace))
                                  : g_path_get_dirname(path);
    g_autoptr(GFile) file = claim_file(folder, error);
    if (!file)
        return FALSE;
    if (ms_kit_file_save(g_file_peek_path(file), kit, error))
        return ms_kit_use_file(workspace, g_file_peek_path(file), error);
    g_file_delete(file, NULL, NULL);
    return FALSE;
}
