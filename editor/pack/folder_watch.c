/* Lists a folder's levels off the main thread, and again whenever something in it changes. */
#include "editor/pack/folder_watch.h"

#include <stdlib.h>

#include "editor/judge/jobs.h"
#include "files/ignore.h"

enum {
    SETTLE_MILLISECONDS = 150, /* a save or a checkout is many events */
    MOST_WATCHED = 512         /* the system shares a few thousand watches among all programs */
};

struct MsFolderWatch {
    char *folder;
    GHookFunc listed;
    gpointer data;

    MsListing *listing;
    GHashTable *monitors; /* by path */
    GCancellable *listing_job;
    gboolean outdated; /* something changed while that job ran */
    guint settling;
};

static void listing_free(gpointer data)
{
    MsListing *listing = data;
    g_ptr_array_unref(listing->entries);
    g_ptr_array_unref(listing->stamps);
    g_ptr_array_unref(listing->problems);
    g_hash_table_unref(listing->watched);
    g_free(listing);
}

static char *stamp_of(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "etag::value,standard::size,unix::mode", 0, NULL, NULL);
    if (!info)
        return g_strdup("");
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT " %o", g_file_info_get_etag(info),
                           g_file_info_get_size(info),
                           g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_UNIX_MODE));
}

/* Takes the path. */
static void add_path(MsListing *listing, char *path)
{
    if (g_hash_table_size(listing->watched) < MOST_WATCHED)
        g_hash_table_add(listing->watched, path);
    else
        g_free(path);
}

/* Folders without a level count too, as one may arrive there. The nearest come first, since a game
 * may keep thousands of others below the pack. */
static void add_subfolders(MsListing *listing, const char *root)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(found, g_strdup(root));
    for (guint i = 0; i < MIN(found->len, MOST_WATCHED); i++) {
        add_path(listing, g_strdup(found->pdata[i]));
        g_autoptr(GDir) folder = g_dir_open(found->pdata[i], 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            g_autofree char *child = g_build_filename(found->pdata[i], name, NULL);
            if (name[0] != '.' && g_file_test(child, G_FILE_TEST_IS_DIR) &&
                !g_file_test(child, G_FILE_TEST_IS_SYMLINK))
                g_ptr_array_add(found, g_steal_pointer(&child));
        }
    }
}

/* An ignore file in any folder above the pack holds for it too, and may yet be written. */
static void add_ignore_files_above(MsListing *listing, const char *root)
{
    g_autofree char *folder = realpath(root, NULL);
    for (char *slash; folder && (slash = strrchr(folder, G_DIR_SEPARATOR));) {
        *slash = '\0';
        add_path(listing, g_strconcat(folder, G_DIR_SEPARATOR_S MS_IGNORE_FILE, NULL));
    }
}

static gpointer list(gpointer folder, GCancellable *cancellable G_GNUC_UNUSED)
{
    MsListing *listing = g_new(MsListing, 1);
    listing->watched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* The folder is watched even while it is gone, since a monitor says when it is back. */
    add_path(listing, g_strdup(folder));
    add_ignore_files_above(listing, folder);
    listing->problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    listing->entries = ms_pack_list(folder, listing->problems);
    listing->stamps = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < listing->entries->len; i++) {
        const MsPackEntry *entry = listing->entries->pdata[i];
        g_ptr_array_add(listing->stamps, stamp_of(entry->path));
        /* Its folder may lie behind a symlink. */
        add_path(listing, g_path_get_dirname(entry->path));
    }
    add_subfolders(listing, folder);
    return listing;
}

static void settled(gpointer data)
{
    MsFolderWatch *watch = data;
    watch->settling = 0;
    ms_folder_watch_refresh(watch);
}

static void notice(MsFolderWatch *watch)
{
    if (!watch->settling)
        watch->settling = g_timeout_add_once(SETTLE_MILLISECONDS, settled, watch);
}

static void monitor_free(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static gboolean is_gone(gpointer path, gpointer monitor G_GNUC_UNUSED, gpointer watched)
{
    return !g_hash_table_contains(watched, path);
}

static void monitor_path(gpointer path, gpointer value G_GNUC_UNUSED, gpointer data)
{
    MsFolderWatch *watch = data;
    if (g_hash_table_contains(watch->monitors, path))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_str_has_suffix(path, MS_IGNORE_FILE)
                                ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL)
                                : g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(notice), watch);
    g_hash_table_insert(watch->monitors, g_strdup(path), monitor);
    /* What happened in it between the listing and now went unseen. */
    notice(watch);
}

static void take_listing(gpointer result, gpointer data)
{
    MsFolderWatch *watch = data;
    g_clear_object(&watch->listing_job);
    g_clear_pointer(&watch->listing, listing_free);
    watch->listing = result;
    g_hash_table_foreach_remove(watch->monitors, is_gone, watch->listing->watched);
    g_hash_table_foreach(watch->listing->watched, monitor_path, watch);
    if (watch->outdated)
        ms_folder_watch_refresh(watch);
    watch->listed(watch->data);
}

void ms_folder_watch_refresh(MsFolderWatch *watch)
{
    static const MsJobKind kind = {list, g_free, listing_free};
    watch->outdated = watch->listing_job != NULL;
    if (watch->outdated)
        return;
    watch->listing_job = g_cancellable_new();
    ms_job_start(&kind, g_strdup(watch->folder), watch->listing_job, take_listing, watch);
}

MsFolderWatch *ms_folder_watch_new(const char *folder, GHookFunc listed, gpointer data)
{
    MsFolderWatch *watch = g_new(MsFolderWatch, 1);
    *watch = (MsFolderWatch){
        .folder = g_strdup(folder),
        .listed = listed,
        .data = data,
        .monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free)};
    ms_folder_watch_refresh(watch);
    return watch;
}

void ms_folder_watch_free(MsFolderWatch *watch)
{
    g_cancellable_cancel(watch->listing_job);
    g_clear_object(&watch->listing_job);
    g_clear_handle_id(&watch->settling, g_source_remove);
    g_clear_pointer(&watch->listing, listing_free);
    g_hash_table_unref(watch->monitors);
    g_free(watch->folder);
    g_free(watch);
}

const MsListing *ms_folder_watch_get_listing(const MsFolderWatch *watch)
{
    return watch->listing;
}

gboolean ms_folder_watch_is_busy(const MsFolderWatch *watch)
{
    return watch->listing_job || watch->settling;
}
