/* What the overview's curve shows beyond the sidebar's. */
#include "editor/overview/curve_marks.h"

#include <math.h>

#include "core/text.h"
#include "tuning/target.h"

enum {
    PIXELS_A_NUMBER = 36,
    PIXELS_AN_EPISODE = 12 /* dividers that are closer would be a grey wash */
};

static const MsInterval whole_height = {0, 1};

void ms_curve_mark_selection(const MsPlot *plot, MsPackLevel *const *levels,
                             const GPtrArray *selected)
{
    MsPackLevel *const *chosen = (MsPackLevel *const *)selected->pdata;
    for (guint first = 0, last = 0; first < selected->len; first = ++last) {
        while (last + 1 < selected->len && chosen[last + 1]->place == chosen[last]->place + 1)
            last++;
        int from = MAX(chosen[first]->place - levels[0]->place, 0);
        int to = MIN(chosen[last]->place - levels[0]->place, plot->count - 1);
        if (from <= to)
            ms_plot_band(plot, from, to, whole_height);
    }
    ms_plot_ink(plot, "accent_bg_color", 0.12);
    cairo_fill(plot->cairo);
}

void ms_curve_mark_episodes(const MsPlot *plot, MsPackLevel *const *levels)
{
    double last_divider = plot->left;
    for (int first = 0, last = 0; first < plot->count; first = ++last) {
        while (last + 1 < plot->count &&
               g_strcmp0(levels[last + 1]->episode, levels[first]->episode) == 0)
            last++;
        double x = round(ms_plot_x(plot, first - 0.5));
        if (x - last_divider >= PIXELS_AN_EPISODE) {
            ms_plot_ink(plot, "window_fg_color", 0.2);
            cairo_rectangle(plot->cairo, x, 0, 1, plot->bottom);
            cairo_fill(plot->cairo);
        }
        last_divider = x;
        ms_plot_ink(plot, "window_fg_color", 0.8);
        if (levels[first]->episode)
            ms_plot_heading(plot, first, last, levels[first]->episode);
    }
}

void ms_curve_mark_unlisted(const MsPlot *plot, MsPackLevel *const *levels, GHashTable *listed)
{
    static const MsInterval with_dots = {-0.04, 1.04};
    for (int first = 0, end = 0; first < plot->count; first = ++end) {
        while (end < plot->count && !g_hash_table_contains(listed, levels[end]))
            end++;
        if (end > first)
            ms_plot_band(plot, first, end - 1, with_dots);
    }
    ms_plot_ink(plot, "window_bg_color", 0.7);
    cairo_fill(plot->cairo);
}

/* The least of 1, 2, 5, 10, 20 and so on that leaves room between the numbers. */
static int step_between_numbers(const MsPlot *plot)
{
    static const int digits[] = {1, 2, 5};
    double least = PIXELS_A_NUMBER * plot->count / (plot->right - plot->left);
    for (int power = 1;; power *= 10)
        for (int i = 0; i < MS_LENGTH(digits); i++)
            if (digits[i] * power >= least)
                return digits[i] * power;
}

void ms_curve_mark_numbers(const MsPlot *plot, MsPackLevel *const *levels)
{
    int step = step_between_numbers(plot);
    ms_plot_ink(plot, "window_fg_color", 0.65);
    for (int i = 0; i < plot->count; i++) {
        if ((levels[i]->place + 1) % step != 0)
            continue;
        g_autofree char *number = g_strdup_printf("%d", levels[i]->place + 1);
        ms_plot_label(plot, i, number);
    }
}

void ms_curve_mark_drafts(const MsPlot *plot, MsPackLevel *const *levels, GHashTable *drafts)
{
    for (int i = 0; i < plot->count && g_hash_table_size(drafts) > 0; i++) {
        gpointer percent;
        if (!levels[i]->level || !g_hash_table_lookup_extended(drafts, levels[i], NULL, &percent))
            continue;
        MsTargetRange range = ms_target_around(levels[i]->level, GPOINTER_TO_INT(percent) / 100.0);
        ms_plot_band(plot, i, i, (MsInterval){range.low / 100.0, range.high / 100.0});
    }
    ms_plot_ink(plot, "success_color", 0.6);
    cairo_fill(plot->cairo);
}

void ms_curve_mark_pen(const MsPlot *plot, MsPackLevel *const *levels, double x, double y)
{
    int place = ms_plot_place(plot, x);
    g_autofree char *words =
        g_strdup_printf(_("%s: aim for %d%%"), ms_pack_level_get_title(levels[place]),
                        (int)round(100 * ms_plot_rate(plot, y)));
    ms_plot_ink(plot, "window_fg_color", 0.8);
    ms_plot_label(plot, place, words);
}
