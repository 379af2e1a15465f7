/* A kit's pictures as files. */
#include "editor/document/art_files.h"

#include <glib/gstdio.h>

#include "art/art.h"
#include "core/text.h"
#include "editor/document/file_watch.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/paths.h"

#define ART_FOLDER "art"

static gboolean check_picture(const char *folder, const char *path, GError **error)
{
    g_autoptr(MsKit) kit = ms_kit_new();
    kit->folder = ms_copy_text(folder);
    MsArtFault fault = ms_art_check_file(kit, path);
    if (fault == MS_ART_FINE)
        return TRUE;
    g_autofree char *shown = g_filename_display_name(path);
    g_autofree char *reason = ms_art_explain_fault(fault, shown);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, reason);
    return FALSE;
}

static bool has_contents(const char *path, GBytes *picture)
{
    g_autoptr(GBytes) there = ms_file_read_start(path, MS_MAX_ART_BYTES + 1, NULL);
    return there && g_bytes_equal(there, picture);
}

/* "vase.png", "vase-2.png" and so on. A kit's paths are UTF-8, and the same on every system. */
static char *numbered_path(const char *source, int number)
{
    g_autofree char *stem = g_filename_display_basename(source);
    char *dot = strrchr(g_strdelimit(stem, "\\:\t\r\n", '-'), '.');
    if (dot)
        *dot = '\0';
    return number == 1 ? g_strdup_printf(ART_FOLDER "/%s.png", stem)
                       : g_strdup_printf(ART_FOLDER "/%s-%d.png", stem, number);
}

static char *copy_picture(const char *folder, const char *source, GError **error)
{
    g_autoptr(GBytes) picture = ms_file_read_start(source, MS_MAX_ART_BYTES, error);
    g_autofree char *art = g_build_filename(folder, ART_FOLDER, NULL);
    if (!picture)
        return NULL;
    if (g_mkdir_with_parents(art, 0777) != 0) {
        ms_file_fail_errno(error, MS_ACCESS_WRITE, art);
        return NULL;
    }
    g_autoptr(GFile) from = g_file_new_for_path(source);
    for (int number = 1;; number++) {
        g_autofree char *path = numbered_path(source, number);
        g_autoptr(GFile) to = g_file_new_build_filename(folder, path, NULL);
        g_autoptr(GError) failure = NULL;
        if (has_contents(g_file_peek_path(to), picture) ||
            g_file_copy(from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, &failure))
            return g_steal_pointer(&path);
        if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
    }
}

char *ms_art_import(const char *folder, const char *source, GError **error)
{
    if (!folder) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("Save the level first, so that its pictures have a folder."));
        return NULL;
    }
    g_autofree char *real = ms_path_real(source);
    g_autofree char *home = g_path_get_dirname(real);
    g_autofree char *name = g_path_get_basename(real);
    if (!check_picture(home, name, error))
        return NULL;
    g_autofree char *way = ms_path_between(folder, real);
    if (!g_str_has_prefix(way, "../") && g_utf8_validate(way, -1, NULL))
        return g_steal_pointer(&way);

    /* The art folder may be a link that leads out of the kit's. */
    g_autofree char *copy = copy_picture(folder, real, error);
    return copy && check_picture(folder, copy, error) ? g_steal_pointer(&copy) : NULL;
}

MsKit *ms_art_move_kit(const MsKit *kit, const char *folder, GError **error)
{
    g_autoptr(MsKit) moved = ms_kit_copy(kit);
    free(moved->folder);
    moved->folder = ms_copy_text(folder);
    for (MsArtFile *file = moved->art; file < moved->art + moved->art_count; file++) {
        if (ms_art_check_file(kit, file->path) != MS_ART_FINE)
            continue;
        g_autofree char *source = g_build_filename(kit->folder, file->path, NULL);
        g_autofree char *path = ms_art_import(folder, source, error);
        if (!path)
            return NULL;
        free(file->path);
        file->path = ms_copy_text(path);
    }
    return g_steal_pointer(&moved);
}

struct MsArtWatch {
    GHookFunc changed;
    gpointer data;
    GHashTable *watches; /* an MsFileWatch for each path */
};

static GHashTable *new_watches(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)ms_file_watch_free);
}

MsArtWatch *ms_art_watch_new(GHookFunc changed, gpointer data)
{
    MsArtWatch watch = {changed, data, new_watches()};
    return g_memdup2(&watch, sizeof watch);
}

void ms_art_watch_free(MsArtWatch *watch)
{
    g_hash_table_unref(watch->watches);
    g_free(watch);
}

static void on_settled(gpointer data)
{
    const MsArtWatch *watch = data;
    ms_art_forget_files();
    watch->changed(watch->data);
}

void ms_art_watch_follow(MsArtWatch *watch, const MsKit *kit)
{
    g_autoptr(GHashTable) old = watch->watches;
    watch->watches = new_watches();
    for (int i = 0; kit && kit->folder && i < kit->art_count; i++) {
        g_autofree char *path = g_build_filename(kit->folder, kit->art[i].path, NULL);
        g_autofree gpointer old_path = NULL;
        gpointer file = NULL;
        if (g_hash_table_contains(watch->watches, path))
            continue;
        if (!g_hash_table_steal_extended(old, path, &old_path, &file))
            file = ms_file_watch_new(path, on_settled, watch);
        g_hash_table_insert(watch->watches, g_steal_pointer(&path), file);
    }
}
