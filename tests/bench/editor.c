/* Prints how quickly the real window answers an edit, and how it bears a pack of 2,000 levels. It
 * needs a display: `xvfb-run -a bench-editor`. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "editor/window/application.h"
#include "editor/window/parts.h"
#include "format/writer.h"

enum {
    LEVELS = 2000,
    EDITS = 15,
    IDLE_SECONDS = 3
};

/* In milliseconds. What the main thread worked is the figure to trust on a busy machine. */
typedef struct {
    double passed, worked;
} Times;

static Times turn_began, longest_turn;

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static Times since(Times start)
{
    return (Times){read_clock(CLOCK_MONOTONIC) - start.passed,
                   read_clock(CLOCK_THREAD_CPUTIME_ID) - start.worked};
}

static Times now(void)
{
    return since((Times){0});
}

static void print_times(const char *what, Times times)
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

static void print_longest_turn(const char *what)
{
    print_times(what, longest_turn);
    longest_turn = (Times){0};
    turn_began = now();
}

static void raise_flag(gpointer flag)
{
    *(bool *)flag = true;
}

static void run_for(guint milliseconds)
{
    bool over = false;
    g_timeout_add_once(milliseconds, raise_flag, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
}

static void run_until_painted(MsWindow *window)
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

/* 9x9 with five colours and twenty moves, a few blocked cells, and a goal that is no gift. */
static void write_pack(const char *folder)
{
    g_mkdir(folder, 0700);
    for (int i = 0; i < LEVELS; i++) {
        g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 9, 9);
        level->seeds[0] = i;
        level->goals[MS_THING_RED] = 45 + i % 20;
        for (int x = 0; x < 9; x++)
            if (i >> x & 1)
                ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){x, 8},
                             ms_tile(MS_THING_BLOCKED));
        g_autofree char *path = g_strdup_printf("%s/%04d.json", folder, i);
        g_autofree char *text = ms_level_write(level);
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

static MsWindow *open_pack(const char *folder)
{
    Times start = now();
    GApplication *application = G_APPLICATION(ms_application_new());
    g_application_register(application, NULL, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_application_open(application, &file, 1, "");
    MsWindow *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    while (ms_pack_count_own(ms_sidebar_get_pack(window->sidebar)) < LEVELS)
        g_main_context_iteration(NULL, TRUE);
    run_until_painted(window);
    print_times("From the start to a usable window", since(start));
    return window;
}

static gboolean has_verdict(MsChecks *checks)
{
    return ms_checks_get_validation(checks) != NULL;
}

static gboolean has_win_rate(MsChecks *checks)
{
    return ms_checks_get_difficulty(checks) != NULL;
}

static gboolean has_all(MsChecks *checks)
{
    return !ms_checks_is_busy(checks);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_edits(MsChecks *checks, const char *awaited, gboolean (*has_come)(MsChecks *))
{
    double times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        run_for(150);
        Times start = now();
        MsLevel *level = ms_level_copy(ms_checks_get_level(checks));
        level->seeds[0]++;
        ms_document_commit(ms_checks_get_document(checks), level, NULL);
        while (!has_come(checks))
            g_main_context_iteration(NULL, TRUE);
        times[i] = since(start).passed;
    }
    qsort(times, EDITS, sizeof *times, compare_times);
    printf("From an edit to %-28s %7.1f ms (median; at worst %.1f)\n", awaited, times[EDITS / 2],
           times[EDITS - 1]);
}

static void scroll_through(MsWindow *window, GtkWidget *widget)
{
    if (GTK_IS_LIST_VIEW(widget)) {
        for (guint position = 0; position < LEVELS; position += 333) {
            gtk_widget_activate_action(widget, "list.scroll-to-item", "u", position);
            run_until_painted(window);
        }
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        scroll_through(window, child);
}

static void time_idling(MsWindow *window)
{
    Times start = now();
    while (ms_pack_is_busy(ms_sidebar_get_pack(window->sidebar)))
        run_for(100);
    printf("%-44s %7.1f s\n", "Judging the rest of the pack", since(start).passed / 1000);
    print_longest_turn("Longest stall while judging");

    run_for(1000 * IDLE_SECONDS); /* for scroll bars to fade, and drafts to be written */
    double before = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    run_for(1000 * IDLE_SECONDS);
    printf("%-44s %7.2f %%\n", "Processor use when idle",
           (read_clock(CLOCK_PROCESS_CPUTIME_ID) - before) / (10.0 * IDLE_SECONDS));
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

int main(void)
{
    g_autofree char *scratch = g_dir_make_tmp("matchsmith-bench-XXXXXX", NULL);
    g_autofree char *folder = g_build_filename(scratch, "pack", NULL);
    g_setenv("XDG_STATE_HOME", scratch, TRUE);
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    write_pack(folder);

    MsWindow *window = open_pack(folder);
    turn_began = now();
    g_main_context_set_poll_func(NULL, timed_poll);
    run_for(2000);
    print_longest_turn("Longest stall while reading the pack");
    time_edits(window->checks, "the verdict", has_verdict);
    time_edits(window->checks, "a win rate", has_win_rate);
    time_edits(window->checks, "the win rate of 2,000 games", has_all);
    print_longest_turn("Longest stall while editing");
    scroll_through(window, GTK_WIDGET(window->sidebar));
    print_longest_turn("Longest stall while jumping in the list");
    time_idling(window);

    gtk_window_destroy(GTK_WINDOW(window));
    remove_tree(scratch);
    return 0;
}
