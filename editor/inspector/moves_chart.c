/* The win rate that each limit would give. Its places are moves, which a timed level reads as
 * seconds. */
#include "editor/inspector/moves_chart.h"

#include <math.h>

#include "analysis/pace.h"
#include "core/text.h"
#include "editor/figures/plot.h"
#include "editor/judge/standing.h"
#include "editor/phrases.h"

enum {
    NOWHERE = -1,
    MOST_TICKS = 8,
    READOUT_REACH = 64 /* pixels on each side in which a tick's number would collide */
};

struct _MsMovesChart {
    GtkDrawingArea parent;
    MsRate *rates; /* [i]: with i + 1 moves */
    int count;
    int limit; /* in moves, and the level's own even while the curve is an older one */
    MsMode mode;
    int seconds; /* the limit of a timed level, or 0 */
    bool speed_up;
    gboolean current;
    MsInterval interval;
    gboolean has_target;
    MsInterval target;
    double pointer; /* its x, or NOWHERE */
};

G_DEFINE_FINAL_TYPE(MsMovesChart, ms_moves_chart, GTK_TYPE_DRAWING_AREA)

static guint limit_chosen_signal;

/* A forecast is far less sure than a bot's rate, so its curve lies in its interval. */
static void outline_interval(MsMovesChart *self, const MsPlot *plot)
{
    cairo_new_path(plot->cairo);
    for (int i = 0; i < self->count; i++)
        cairo_line_to(plot->cairo, ms_plot_x(plot, i),
                      ms_plot_y(plot, self->rates[i].interval.high));
    for (int i = self->count - 1; i >= 0; i--)
        cairo_line_to(plot->cairo, ms_plot_x(plot, i),
                      ms_plot_y(plot, self->rates[i].interval.low));
}

static void draw_curve(MsMovesChart *self, const MsPlot *plot)
{
    const char *color = self->current ? "accent_color" : "window_fg_color";
    for (int i = 0; i < self->count; i++)
        cairo_line_to(plot->cairo, ms_plot_x(plot, i), ms_plot_y(plot, self->rates[i].value));
    ms_plot_ink(plot, color, self->current ? 1 : 0.25);
    cairo_set_line_width(plot->cairo, 2);
    cairo_set_line_join(plot->cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(plot->cairo);

    cairo_line_to(plot->cairo, ms_plot_x(plot, self->count - 1), plot->bottom);
    cairo_line_to(plot->cairo, ms_plot_x(plot, 0), plot->bottom);
    if (ms_rate_is_forecast(self->rates[0]))
        outline_interval(self, plot);
    ms_plot_ink(plot, color, self->current ? 0.12 : 0.04);
    cairo_fill(plot->cairo);
}

static void draw_marker(MsMovesChart *self, const MsPlot *plot, int place, const char *color)
{
    ms_plot_ink(plot, color, 0.45);
    ms_plot_upright(plot, place, (MsInterval){0, 1}, 1);
    ms_plot_ink(plot, color, 1);
    ms_plot_dot(plot, place, self->rates[place].value, 3.5);
}

/* The limit that the designer sets to allow so many moves. */
static int limit_for(MsMovesChart *self, int moves)
{
    if (self->seconds == 0)
        return moves;
    return moves == self->limit ? self->seconds : ms_seconds_for_paced_moves(moves, self->speed_up);
}

static int moves_within(MsMovesChart *self, int limit)
{
    if (self->seconds == 0)
        return limit;
    return ms_paced_moves_in_seconds(limit, self->speed_up);
}

static char *describe_place(MsMovesChart *self, int place)
{
    int limit = limit_for(self, place + 1);
    int percent = ms_percent(self->rates[MIN(moves_within(self, limit), self->count) - 1].value);
    if (self->seconds == 0)
        return ms_phrase(self->mode, MS_PHRASE_WIN_RATE, limit, percent);
    return g_strdup_printf(PLURAL("%d second: %d%%", "%d seconds: %d%%", limit), limit, percent);
}

static void draw_ticks(MsMovesChart *self, const MsPlot *plot, int readout)
{
    static const int spacings[] = {1, 2, 5, 10, 20, 50, 100, 200, 500};
    const int *spacing = spacings;
    int last = limit_for(self, self->count);
    while (last / *spacing > MOST_TICKS && spacing < &spacings[MS_LENGTH(spacings) - 1])
        spacing++;
    double taken = MIN(ms_plot_x(plot, readout), plot->right - READOUT_REACH / 2.0);
    ms_plot_ink(plot, "window_fg_color", 0.65);
    for (int limit = *spacing; limit <= last; limit += *spacing) {
        g_autofree char *label = g_strdup_printf("%d", limit);
        int place = moves_within(self, limit) - 1;
        bool collides = readout != NOWHERE && fabs(ms_plot_x(plot, place) - taken) <= READOUT_REACH;
        if (place >= 0 && !collides)
            ms_plot_label(plot, place, label);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    MsMovesChart *self = MS_MOVES_CHART(area);
    MsPlot plot = ms_plot(GTK_WIDGET(self), cairo, self->count);
    ms_plot_grid(&plot);
    if (self->has_target) {
        ms_plot_ink(&plot, "success_color", MS_TARGET_OPACITY);
        ms_plot_band(&plot, 0, plot.count - 1, self->target);
        cairo_fill(cairo);
    }
    if (self->count == 0)
        return;
    draw_curve(self, &plot);
    if (!self->current) {
        draw_ticks(self, &plot, NOWHERE);
        return;
    }

    int limit = self->limit - 1;
    int pointed = self->pointer == NOWHERE ? limit : ms_plot_place(&plot, self->pointer);
    draw_ticks(self, &plot, pointed);
    draw_marker(self, &plot, limit, "accent_color");
    ms_plot_upright(&plot, limit, self->interval, 3);
    if (pointed != limit)
        draw_marker(self, &plot, pointed, "window_fg_color");
    g_autofree char *readout = describe_place(self, pointed);
    ms_plot_label(&plot, pointed, readout);
}

static void choose(MsMovesChart *self, int moves)
{
    self->pointer = NOWHERE;
    g_signal_emit(self, limit_chosen_signal, 0, MAX(moves, 1));
}

static void click(MsMovesChart *self, int presses, double x)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    /* An older curve is no guide. And the first click changes the scale, so the second of a double
     * click would miss. */
    if (!self->current || presses > 1)
        return;
    MsPlot plot = ms_plot(GTK_WIDGET(self), NULL, self->count);
    choose(self, ms_plot_place(&plot, x) + 1);
}

static gboolean press_key(MsMovesChart *self, guint key)
{
    if (key != GDK_KEY_Left && key != GDK_KEY_Right)
        return GDK_EVENT_PROPAGATE;
    choose(self, self->limit + (key == GDK_KEY_Right ? 1 : -1));
    return GDK_EVENT_STOP;
}

static void point(MsMovesChart *self, double x)
{
    self->pointer = x;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(MsMovesChart *self)
{
    point(self, NOWHERE);
}

/* The curve ends at the highest limit that a level can have. */
static void take_curve(MsMovesChart *self, const MsLevel *level, const MsDifficulty *difficulty)
{
    self->mode = level->mode;
    self->seconds = level->seconds;
    self->speed_up = level->options.speed_up;
    self->count = MIN(difficulty->horizon,
                      moves_within(self, level->seconds > 0 ? MS_MAX_SECONDS : MS_MAX_MOVES));
    self->interval = ms_difficulty_rate(difficulty).interval;
    self->rates = g_renew(MsRate, self->rates, self->count);
    for (int i = 0; i < self->count; i++)
        self->rates[i] = ms_difficulty_rate_within(difficulty, i + 1);
}

void ms_moves_chart_show(MsMovesChart *self, const MsLevel *level, const MsDifficulty *difficulty)
{
    self->has_target = level->has_target;
    self->target = ms_target_rates(level);
    self->limit = ms_level_paced_moves(level);
    self->current = difficulty != NULL;
    if (difficulty)
        take_curve(self, level, difficulty);
    g_autofree char *readout = difficulty ? describe_place(self, self->limit - 1) : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   readout, -1);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->current ? "pointer" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ms_moves_chart_forget_curve(MsMovesChart *self)
{
    self->count = 0;
    self->current = self->has_target = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ms_moves_chart_finalize(GObject *object)
{
    g_free(MS_MOVES_CHART(object)->rates);
    G_OBJECT_CLASS(ms_moves_chart_parent_class)->finalize(object);
}

static void ms_moves_chart_class_init(MsMovesChartClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_moves_chart_finalize;
    limit_chosen_signal = g_signal_new("limit-chosen", MS_TYPE_MOVES_CHART, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/inspector/moves_chart.ui");
    gtk_widget_class_bind_template_callback(widget, click);
    gtk_widget_class_bind_template_callback(widget, press_key);
    gtk_widget_class_bind_template_callback(widget, point);
    gtk_widget_class_bind_template_callback(widget, leave);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_css_name(widget, "chart");
}

static void ms_moves_chart_init(MsMovesChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pointer = NOWHERE;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
