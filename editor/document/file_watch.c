/* Tells when a file may have changed, once it has come to rest. */
#include "editor/document/file_watch.h"

#include <gio/gio.h>
#include <stdlib.h>

enum {
    /* Other programs save in several steps, of which only the last is worth reading. */
    SETTLE_MILLISECONDS = 200
};

struct MsFileWatch {
    GHookFunc settled;
    gpointer data;
    GFileMonitor *file, *folder; /* NULL where the system has none to give */
    guint settling;
};

static void on_settled(gpointer data)
{
    MsFileWatch *watch = data;
    watch->settling = 0;
    watch->settled(watch->data);
}

static void on_changed(MsFileWatch *watch)
{
    g_clear_handle_id(&watch->settling, g_source_remove);
    watch->settling = g_timeout_add_once(SETTLE_MILLISECONDS, on_settled, watch);
}

static GFileMonitor *start_monitor(MsFileWatch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_changed), watch);
    return monitor;
}

static void end_monitor(MsFileWatch *watch, GFileMonitor *monitor)
{
    if (!monitor)
        return;
    g_signal_handlers_disconnect_by_data(monitor, watch);
    g_object_unref(monitor);
}

MsFileWatch *ms_file_watch_new(const char *path, GHookFunc settled, gpointer data)
{
    /* Behind a symbolic link, it is the target that changes. */
    g_autofree char *target = realpath(path, NULL);
    /* A file's monitor says nothing when the folder around it is moved. */
    g_autofree char *folder = g_path_get_dirname(path);
    MsFileWatch *watch = g_new(MsFileWatch, 1);
    *watch = (MsFileWatch){settled, data, .file = start_monitor(watch, target ? target : path),
                           .folder = start_monitor(watch, folder)};
    return watch;
}

void ms_file_watch_free(MsFileWatch *watch)
{
    end_monitor(watch, watch->file);
    end_monitor(watch, watch->folder);
    g_clear_handle_id(&watch->settling, g_source_remove);
    g_free(watch);
}
