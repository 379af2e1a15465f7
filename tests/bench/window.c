/* What the benchmarks of the real window share. */
#include "window.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "editor/window/application.h"
#include "format/writer.h"

static Times turn_began, longest_turn;
static char *scratch, *pack_folder;
static int level_count;

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

Times since(Times start)
{
    return (Times){read_clock(CLOCK_MONOTONIC) - start.passed,
                   read_clock(CLOCK_THREAD_CPUTIME_ID) - start.worked};
}

Times now(void)
{
    return since((Times){0});
}

void print_times(const char *what, Times times)
{
    printf("%-44s %7.1f ms (%.1f ms of work)\n", what, times.passed, times.worked);
}

/* What lies between two polls is a turn of the main loop, in which no input is handled. */
static gint timed_poll(GPollFD *files, guint count, gint timeout)
{
    Times turn = since(turn_began);
    longest_turn =
        (Times){MAX(longest_turn.passed, turn.passed), MAX(longest_turn.worked, turn.worked)};
    gint ready = g_poll(files, count, timeout);
    turn_began = now();
    return ready;
}

void print_longest_turn(const char *what)
{
    print_times(what, longest_turn);
    longest_turn = (Times){0};
    turn_began = now();
}

static void raise_flag(gpointer flag)
{
    *(bool *)flag = true;
}

void run_for(guint milliseconds)
{
    bool over = false;
    g_timeout_add_once(milliseconds, raise_flag, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
}

void run_until_painted(MsWindow *window)
{
    bool painted = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gulong handler = g_signal_connect_data(clock, "after-paint", G_CALLBACK(raise_flag), &painted,
                                           NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

/* 9x9 with five colours and twenty moves, a few blocked cells, an obstacle, and a goal that is no
 * gift. */
static void write_pack(const char *folder)
{
    g_mkdir(folder, 0700);
    for (int i = 0; i < level_count; i++) {
        g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 9, 9);
        level->seeds[0] = i;
        level->goals[MS_THING_RED] = 45 + i % 20;
        level->has_target = true;
        level->target_high = 60;
        ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){i % 9, 6},
                     ms_tile(i % 3 ? MS_THING_STONE : MS_THING_CRATE));
        for (int x = 0; x < 9; x++)
            if (i >> x & 1)
                ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){x, 8},
                             ms_tile(MS_THING_BLOCKED));
        g_autofree char *path = g_strdup_printf("%s/%04d.json", folder, i);
        g_autofree char *text = ms_level_write(level);
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

void set_up_pack(int count)
{
    level_count = count;
    scratch = g_dir_make_tmp("matchsmith-bench-XXXXXX", NULL);
    pack_folder = g_build_filename(scratch, "pack", NULL);
    g_setenv("XDG_STATE_HOME", scratch, TRUE);
    g_setenv("XDG_CACHE_HOME", scratch, TRUE);
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    write_pack(pack_folder);
}

void remove_pack(void)
{
    remove_tree(scratch);
}

MsWindow *open_pack(void)
{
    if (!g_application_get_default())
        g_application_register(G_APPLICATION(ms_application_new()), NULL, NULL);
    GApplication *application = g_application_get_default();
    g_autoptr(GFile) file = g_file_new_for_path(pack_folder);
    g_application_open(application, &file, 1, "");
    MsWindow *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    while ((int)ms_pack_count_own(window->pack) < level_count)
        g_main_context_iteration(NULL, TRUE);
    run_until_painted(window);
    longest_turn = (Times){0};
    turn_began = now();
    g_main_context_set_poll_func(NULL, timed_poll);
    return window;
}

GtkWidget *find_shown(GtkWidget *widget, GType type)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_shown(child, type);
    return found;
}
