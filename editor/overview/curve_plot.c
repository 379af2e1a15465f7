/* Draws a stretch of a pack's difficulty curve. */
#include "editor/overview/curve_plot.h"

#include <math.h>

#include "core/text.h"
#include "editor/records/people_plot.h"

enum {
    GROUP_PIXELS = 8,
    CROWDED_PIXELS = 3 /* for a level */
};

static double room_for_a_level(const MsPlot *plot)
{
    return (plot->right - plot->left) / plot->count;
}

static double rate_of(const MsPackLevel *level)
{
    return level->judgement.rate.value;
}

static bool has_rate(const MsPackLevel *level)
{
    return level->judgement.rate.games > 0;
}

static bool has_errors(const MsPackLevel *level)
{
    return ms_standing_is_error(level->judgement.standing) ||
           ms_pack_level_target_status(level) == MS_TARGET_STATUS_MISSED;
}

static bool has_target(const MsPackLevel *level)
{
    return level->level && level->level->has_target;
}

static void stroke_line(const MsPlot *plot, double opacity, double width)
{
    ms_plot_ink(plot, "accent_color", opacity);
    cairo_set_line_width(plot->cairo, width);
    cairo_set_line_join(plot->cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(plot->cairo);
}

static void draw_points(const MsPlot *plot, MsPackLevel *const *levels, bool errors)
{
    double radius = CLAMP(room_for_a_level(plot) / 3, 1.5, 3.5);
    ms_plot_ink(plot, errors ? "error_color" : "accent_color", 1);
    for (int i = 0; i < plot->count; i++)
        if (has_errors(levels[i]) == errors && (errors || has_rate(levels[i])))
            ms_plot_dot(plot, i, rate_of(levels[i]), radius);
}

static void draw_each(const MsPlot *plot, MsPackLevel *const *levels)
{
    ms_plot_ink(plot, "success_color", MS_TARGET_OPACITY);
    for (int i = 0; i < plot->count; i++)
        if (has_target(levels[i]))
            ms_plot_band(plot, i, i, ms_target_rates(levels[i]->level));
    cairo_fill(plot->cairo);
    for (int i = 0; i < plot->count; i++)
        if (has_rate(levels[i]))
            cairo_line_to(plot->cairo, ms_plot_x(plot, i), ms_plot_y(plot, rate_of(levels[i])));
    stroke_line(plot, 0.55, 1.2);
    draw_points(plot, levels, false);
    draw_points(plot, levels, true);
}

/* A few neighbours in a crowded curve. */
typedef struct {
    int first, last;
    int measured, with_target, with_errors;
    double median;
    MsInterval most;   /* all but the lowest and the highest tenth */
    MsInterval target; /* the mean */
} Group;

static int compare_rates(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Group sum_up(MsPackLevel *const *levels, int first, int last)
{
    Group group = {.first = first, .last = last};
    g_autofree double *rates = g_new0(double, last - first + 1);
    for (int i = first; i <= last; i++) {
        if (has_rate(levels[i]))
            rates[group.measured++] = rate_of(levels[i]);
        group.with_errors += has_errors(levels[i]);
        if (!has_target(levels[i]))
            continue;
        MsInterval target = ms_target_rates(levels[i]->level);
        group.with_target++;
        group.target.low += (target.low - group.target.low) / group.with_target;
        group.target.high += (target.high - group.target.high) / group.with_target;
    }
    qsort(rates, group.measured, sizeof *rates, compare_rates);
    int tenth = group.measured / 10;
    group.median = rates[group.measured / 2];
    group.most = (MsInterval){rates[tenth], rates[MAX(group.measured - 1 - tenth, 0)]};
    return group;
}

static void fill_band(const MsPlot *plot, const Group *group, MsInterval rates, const char *color,
                      double opacity)
{
    ms_plot_ink(plot, color, opacity);
    ms_plot_band(plot, group->first, group->last, rates);
    cairo_fill(plot->cairo);
}

static void draw_groups(const MsPlot *plot, MsPackLevel *const *levels)
{
    static const MsInterval foot = {0, 0.04};
    int size = (int)ceil(GROUP_PIXELS / room_for_a_level(plot));
    int count = (plot->count + size - 1) / size;
    g_autofree Group *groups = g_new(Group, count);
    for (int i = 0; i < count; i++) {
        Group *group = &groups[i];
        *group = sum_up(levels, i * size, MIN((i + 1) * size, plot->count) - 1);
        if (group->measured > 0)
            fill_band(plot, group, group->most, "accent_color", 0.15);
        if (group->with_target > 0)
            fill_band(plot, group, group->target, "success_color", 1.5 * MS_TARGET_OPACITY);
        if (group->with_errors > 0)
            fill_band(plot, group, foot, "error_color", 1);
    }
    for (int i = 0; i < count; i++)
        if (groups[i].measured > 0)
            cairo_line_to(plot->cairo, ms_plot_x(plot, (groups[i].first + groups[i].last) / 2.0),
                          ms_plot_y(plot, groups[i].median));
    stroke_line(plot, 1, 1.5);
}

void ms_curve_plot_levels(const MsPlot *plot, MsPackLevel *const *levels)
{
    if (room_for_a_level(plot) < CROWDED_PIXELS)
        draw_groups(plot, levels);
    else
        draw_each(plot, levels);
    ms_plot_people(plot, levels);
}

void ms_curve_plot_marker(const MsPlot *plot, MsPackLevel *const *levels, int place)
{
    const MsPackLevel *level = levels[place];
    ms_plot_ink(plot, "window_fg_color", 0.35);
    ms_plot_upright(plot, place, (MsInterval){0, 1}, 1);
    ms_plot_ink(plot, has_errors(level) ? "error_color" : "accent_color", 1);
    if (has_rate(level) || has_errors(level))
        ms_plot_dot(plot, place, rate_of(level), 4.5);
}

void ms_curve_plot_readout(const MsPlot *plot, MsPackLevel *const *levels, int place)
{
    MsPackLevel *level = levels[place];
    g_autofree char *result = ms_describe_with_people(level);
    g_autofree char *readout = g_strdup_printf(_("%s: %s"), ms_pack_level_get_title(level), result);
    ms_plot_ink(plot, "window_fg_color", 0.8);
    /* A label loses its middle, which is the bot's rate once people's follows it. */
    bool keeps_title = level->people.attempts == 0 || ms_plot_label_fits(plot, readout);
    ms_plot_label(plot, place, keeps_title ? readout : result);
}
