/* What ties an open level to its kit. */
#include "editor/document/kit_link.h"

#include "files/paths.h"

void ms_kit_link_init(MsKitLink *link, const MsKitLinkCalls *calls, gpointer data)
{
    *link = (MsKitLink){calls, data, .art = ms_art_watch_new(calls->art_changed, data)};
}

static void let_go(MsKitLink *link)
{
    if (!link->kit)
        return;
    g_signal_handlers_disconnect_by_data(link->kit, link->data);
    g_clear_object(&link->former);
    link->former = g_steal_pointer(&link->kit);
}

void ms_kit_link_clear(MsKitLink *link)
{
    let_go(link);
    g_clear_object(&link->former);
    g_clear_pointer(&link->art, ms_art_watch_free);
    g_clear_pointer(&link->fitted, ms_level_free);
}

static void take_kit(MsKitLink *link, const char *kit_path)
{
    if (g_strcmp0(kit_path, link->kit ? ms_kit_document_get_path(link->kit) : NULL) == 0)
        return;
    MsKitDocument *kit = kit_path ? ms_kit_document_for(kit_path) : NULL;
    let_go(link);
    link->kit = kit;
    if (!kit)
        return;
    g_signal_connect_swapped(kit, "changed", G_CALLBACK(link->calls->kit_changed), link->data);
    g_signal_connect_swapped(kit, "file-changed", G_CALLBACK(link->calls->file_changed),
                             link->data);
}

void ms_kit_link_follow(MsKitLink *link, const char *path, const MsLevel *level,
                        const MsLevelFile *file)
{
    g_autofree char *named =
        level && level->kit_path ? ms_kit_path_resolve(path, level->kit_path) : NULL;
    take_kit(link, level || !file ? named : file->kit_path);
    if (link->kit && path)
        ms_kit_document_add_level(link->kit, path);
    ms_art_watch_follow(link->art, level && !named ? level->kit : NULL);

    g_clear_pointer(&link->fitted, ms_level_free);
    link->losses = 0;
    if (!ms_kit_link_is_current(link, level))
        link->fitted = ms_kit_document_fit(link->kit, level, &link->losses);
}

void ms_kit_link_follow_move(MsKitLink *link, const char *path, const MsLevel *level)
{
    g_autoptr(MsKitDocument) old = link->kit ? g_object_ref(link->kit) : NULL;
    ms_kit_link_follow(link, path, level, NULL);
    if (old && old != link->kit && ms_kit_document_is_modified(old))
        ms_kit_document_take_edits(link->kit, old);
}

void ms_kit_link_check_file(const MsKitLink *link)
{
    g_autoptr(MsKitDocument) kit = link->kit ? g_object_ref(link->kit) : NULL;
    if (kit)
        ms_kit_document_check_file(kit);
}

bool ms_kit_link_is_current(const MsKitLink *link, const MsLevel *level)
{
    const MsKit *kit = link->kit ? ms_kit_document_get_kit(link->kit) : NULL;
    return !kit || !level || (link->fitted ? link->fitted : level)->kit == kit;
}

bool ms_kit_link_levels_equal(const MsKitLink *link, const MsLevel *a, const MsLevel *b)
{
    if (!link->kit || !a || !b || !a->kit_path || !b->kit_path)
        return ms_levels_equal(a, b);
    g_autoptr(MsLevel) fitted_a = ms_kit_document_fit(link->kit, a, NULL);
    g_autoptr(MsLevel) fitted_b = ms_kit_document_fit(link->kit, b, NULL);
    return ms_levels_equal(fitted_a, fitted_b);
}

void ms_level_renew_kit(MsLevel *level, const char *folder)
{
    g_autoptr(MsKit) kit = ms_kit_copy(level->kit);
    free(kit->folder);
    kit->folder = ms_copy_text(folder);
    ms_level_set_kit(level, kit, NULL);
}

void ms_level_follow_path(MsLevel *level, const char *old_path, const char *new_path)
{
    if (level->kit && !level->kit_path && new_path) {
        g_autofree char *folder = ms_path_real_folder(new_path);
        ms_level_renew_kit(level, folder);
    }
    if (!level->kit_path)
        return;
    g_autofree char *kit = ms_kit_path_resolve(old_path, level->kit_path);
    if (!new_path) {
        ms_level_set_kit(level, level->kit, kit);
        return;
    }
    g_autofree char *as_spelled = ms_kit_path_resolve(new_path, level->kit_path);
    g_autofree char *way = ms_kit_path_from(new_path, kit);
    bool gone_along =
        !g_file_test(kit, G_FILE_TEST_EXISTS) && g_file_test(as_spelled, G_FILE_TEST_EXISTS);
    if (!old_path || (!g_str_equal(kit, as_spelled) && !gone_along))
        ms_level_set_kit(level, level->kit, way);
}

MsLevel *ms_level_take_to(const MsLevel *level, const char *old_path, const char *new_path,
                          GError **error)
{
    g_autoptr(MsLevel) copy = ms_level_copy(level);
    g_autofree char *folder = ms_path_real_folder(new_path);
    const char *old_folder = level->kit && !level->kit_path ? level->kit->folder : NULL;
    if (old_folder && !g_str_equal(folder, old_folder)) {
        g_autoptr(MsKit) moved = ms_art_move_kit(level->kit, folder, error);
        if (!moved)
            return NULL;
        ms_level_set_kit(copy, moved, NULL);
    }
    ms_level_follow_path(copy, old_path, new_path);
    return g_steal_pointer(&copy);
}
