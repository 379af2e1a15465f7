/* Prints how the real window bears a pack of so many levels: judging it, opening it again, and
 * working in its Overview. It needs a display: `xvfb-run -a bench-overview 2000`. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "editor/pack/columns.h"
#include "window.h"

enum {
    IDLE_SECONDS = 3
};

static void let_it_draw(MsWindow *window)
{
    run_until_painted(window);
    run_for(60);
}

/* A page at a time, and then in jumps as by the scroll bar. */
static void scroll(MsWindow *window, GType list_type)
{
    GtkWidget *list = find_shown(GTK_WIDGET(window->overview), list_type);
    GtkAdjustment *position = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    for (int step = 0; step < 20; step++) {
        double page = gtk_adjustment_get_page_size(position),
               all = gtk_adjustment_get_upper(position);
        gtk_adjustment_set_value(position, step < 10 ? step * page : all * (19 - step) / 10);
        let_it_draw(window);
    }
}

static void sort(MsWindow *window)
{
    g_autoptr(GArray) columns = ms_level_columns_of(window->pack);
    for (guint i = columns->len; i-- > 0;) {
        MsLevelSorting sorting = {g_array_index(columns, MsLevelColumn, i), i % 2};
        ms_level_list_sort(ms_overview_get_levels(window->overview), sorting);
        let_it_draw(window);
    }
}

static void filter(MsWindow *window)
{
    static const char *const searches[] = {"1",          "12",        "", "uses crate",
                                           "off target", "under 20%", ""};
    for (int i = 0; i < MS_LENGTH(searches); i++) {
        ms_level_list_search(ms_overview_get_levels(window->overview), searches[i]);
        let_it_draw(window);
    }
}

static void work_in_overview(MsWindow *window)
{
    gtk_toggle_button_set_active(window->overview_button, TRUE);
    let_it_draw(window);
    print_longest_turn("Longest stall in first showing the table");
    scroll(window, GTK_TYPE_LIST_VIEW);
    print_longest_turn("Longest stall while scrolling it");
    sort(window);
    print_longest_turn("Longest stall while sorting it");
    filter(window);
    print_longest_turn("Longest stall while filtering it");
    GtkWidget *views = find_shown(GTK_WIDGET(window->overview), GTK_TYPE_STACK);
    gtk_stack_set_visible_child_name(GTK_STACK(views), "boards");
    let_it_draw(window);
    print_longest_turn("Longest stall in first showing the boards");
    scroll(window, GTK_TYPE_GRID_VIEW);
    print_longest_turn("Longest stall while scrolling them");
}

static void run_until_judged(MsWindow *window)
{
    while (ms_pack_is_busy(window->pack))
        run_for(20);
}

/* The open level is always played, for its chart. */
static void count(int *judgements, const MsPackLevel *level)
{
    *judgements += !level->document;
}

static MsWindow *open_again(void)
{
    Times start = now();
    MsWindow *window = open_pack();
    int judgements = 0;
    MsJudge *judge = ms_pack_get_judge(window->pack);
    g_signal_connect_swapped(judge, "judged", G_CALLBACK(count), &judgements);
    run_until_judged(window);
    g_signal_handlers_disconnect_by_data(judge, &judgements);
    print_times("Opening it again, with all results", since(start));
    printf("%-44s %7d\n", "Levels judged again, but for the open one", judgements);
    print_longest_turn("Longest stall in that");
    return window;
}

static void time_idling(void)
{
    run_for(1000 * IDLE_SECONDS); /* for scroll bars to fade */
    clock_t before = clock();
    run_for(1000 * IDLE_SECONDS);
    printf("%-44s %7.2f %%\n", "Processor use when idle",
           100.0 * (double)(clock() - before) / CLOCKS_PER_SEC / IDLE_SECONDS);
}

int main(int argc, char **argv)
{
    int levels = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 2000;
    printf("A pack of %d levels\n", levels);
    set_up_pack(levels);
    Times start = now();
    MsWindow *window = open_pack();
    run_for(2000);
    work_in_overview(window);
    run_until_judged(window);
    printf("%-44s %7.1f s\n", "Judging all of it", since(start).passed / 1000);
    print_longest_turn("Longest stall while judging");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-44s %7ld MiB\n", "Most memory", usage.ru_maxrss / 1024);
    gtk_window_destroy(GTK_WINDOW(window));

    window = open_again();
    time_idling();
    gtk_window_destroy(GTK_WINDOW(window));
    remove_pack();
    return 0;
}
