/* People's win rates on the pack's curve. */
#include "editor/records/people_plot.h"

#include <math.h>

#include "core/text.h"

enum {
    NARROWEST_WITH_INTERVAL = 4 /* pixels for a level */
};

static void draw_diamond(const MsPlot *plot, int place, double rate, double radius)
{
    double x = round(ms_plot_x(plot, place) - 0.5) + 0.5, y = ms_plot_y(plot, rate);
    cairo_move_to(plot->cairo, x - radius, y);
    cairo_line_to(plot->cairo, x, y - radius);
    cairo_line_to(plot->cairo, x + radius, y);
    cairo_line_to(plot->cairo, x, y + radius);
    cairo_fill(plot->cairo);
}

void ms_plot_people(const MsPlot *plot, MsPackLevel *const *levels)
{
    double room = (plot->right - plot->left) / plot->count;
    for (int i = 0; i < plot->count; i++) {
        MsPeopleScore people = levels[i]->people;
        if (people.attempts == 0)
            continue;
        ms_plot_ink(plot, "warning_color", 0.5);
        if (room >= NARROWEST_WITH_INTERVAL)
            ms_plot_upright(plot, i, ms_wilson_interval(people.wins, people.attempts), 1);
        ms_plot_ink(plot, "warning_color", 1);
        draw_diamond(plot, i, ms_ratio(people.wins, people.attempts), CLAMP(room / 2, 2, 4));
    }
}

char *ms_describe_with_people(MsPackLevel *level)
{
    g_autofree char *result = ms_pack_level_describe(level);
    if (level->people.attempts == 0)
        return g_steal_pointer(&result);
    /* Translators: a bot's result, such as "41% win", then people's wins and attempts. */
    return g_strdup_printf(_("%s, people %d of %d"), result, level->people.wins,
                           level->people.attempts);
}
