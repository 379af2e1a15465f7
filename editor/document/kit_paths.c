/* Keeps a level's kit within its reach when the level's file gets another path. */
#include "editor/document/kit_paths.h"

#include "editor/document/art_files.h"
#include "editor/document/kit_document.h"
#include "files/paths.h"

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
