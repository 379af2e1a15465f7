/* Prints how quickly the real window answers an edit, in a pack of 2,000 levels that is still being
 * judged. It needs a display: `xvfb-run -a bench-editor`. */
#include <stdio.h>

#include "window.h"

enum {
    LEVELS = 2000,
    EDITS = 15
};

static gboolean has_verdict(MsJudge *judge)
{
    return ms_judge_get_validation(judge) != NULL;
}

static gboolean has_win_rate(MsJudge *judge)
{
    return ms_judge_get_difficulty(judge) != NULL;
}

static gboolean has_all(MsJudge *judge)
{
    return !ms_judge_is_busy(judge);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_edits(MsJudge *judge, const char *awaited, gboolean (*has_come)(MsJudge *))
{
    double times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        run_for(150);
        Times start = now();
        MsLevel *level = ms_level_copy(ms_judge_get_level(judge));
        level->seeds[0]++;
        ms_document_commit(ms_judge_get_document(judge), level, NULL);
        while (!has_come(judge))
            g_main_context_iteration(NULL, TRUE);
        times[i] = since(start).passed;
    }
    qsort(times, EDITS, sizeof *times, compare_times);
    printf("From an edit to %-28s %7.1f ms (median; at worst %.1f)\n", awaited, times[EDITS / 2],
           times[EDITS - 1]);
}

static void jump_through_sidebar(MsWindow *window)
{
    GtkWidget *list = find_shown(GTK_WIDGET(window->sidebar), GTK_TYPE_LIST_VIEW);
    for (guint position = 0; position < LEVELS; position += 333) {
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", position);
        run_until_painted(window);
    }
}

int main(void)
{
    set_up_pack(LEVELS);
    Times start = now();
    MsWindow *window = open_pack();
    print_times("From the start to a usable window", since(start));
    run_for(2000);
    print_longest_turn("Longest stall while reading the pack");
    MsJudge *judge = ms_pack_get_judge(window->pack);
    time_edits(judge, "the verdict", has_verdict);
    time_edits(judge, "a win rate", has_win_rate);
    time_edits(judge, "the win rate of 2,000 games", has_all);
    print_longest_turn("Longest stall while editing");
    jump_through_sidebar(window);
    print_longest_turn("Longest stall while jumping in the list");
    gtk_window_destroy(GTK_WINDOW(window));
    remove_pack();
    return 0;
}
