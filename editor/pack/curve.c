/* A pack's difficulty curve. */
#include "editor/pack/curve.h"

#include "core/text.h"
#include "editor/figures/plot.h"
#include "editor/records/people_plot.h"

enum {
    NOWHERE = -1,
    REDRAW_MILLISECONDS = 200, /* results can come a hundred times a second */
    MOST_JOINED = 120          /* more levels than this make a cloud, and no line */
};

struct _MsCurve {
    GtkDrawingArea parent;
    MsPack *pack;
    double pointer; /* its x, or NOWHERE */
    guint redraw;
};

G_DEFINE_FINAL_TYPE(MsCurve, ms_curve, GTK_TYPE_DRAWING_AREA)

static guint level_chosen_signal;

static MsPackLevel *level_at(MsCurve *self, int place)
{
    return ms_pack_get_levels(self->pack)->pdata[place];
}

static double rate_of(const MsPackLevel *level)
{
    return level->judgement.rate.value;
}

static bool has_errors(const MsPackLevel *level)
{
    return ms_standing_is_error(level->judgement.standing);
}

static bool is_plotted(const MsPackLevel *level)
{
    return level->judgement.rate.games > 0 || has_errors(level);
}

static const char *color_of(const MsPackLevel *level)
{
    return has_errors(level) ? "error_color" : "accent_color";
}

static void draw_targets(MsCurve *self, const MsPlot *plot)
{
    ms_plot_ink(plot, "success_color", MS_TARGET_OPACITY);
    for (int i = 0; i < plot->count; i++) {
        const MsLevel *level = level_at(self, i)->level;
        if (level && level->has_target)
            ms_plot_band(plot, i, i, ms_target_rates(level));
    }
    cairo_fill(plot->cairo);
}

static void draw_line(MsCurve *self, const MsPlot *plot)
{
    for (int i = 0; i < plot->count; i++)
        if (level_at(self, i)->judgement.rate.games > 0)
            cairo_line_to(plot->cairo, ms_plot_x(plot, i),
                          ms_plot_y(plot, rate_of(level_at(self, i))));
    ms_plot_ink(plot, "accent_color", 0.55);
    cairo_set_line_width(plot->cairo, 1.2);
    cairo_set_line_join(plot->cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(plot->cairo);
}

static void draw_points(MsCurve *self, const MsPlot *plot, bool errors)
{
    double radius = CLAMP((plot->right - plot->left) / plot->count / 2, 1.3, 2.5);
    ms_plot_ink(plot, errors ? "error_color" : "accent_color", 1);
    for (int i = 0; i < plot->count; i++) {
        const MsPackLevel *level = level_at(self, i);
        if (!is_plotted(level) || has_errors(level) != errors)
            continue;
        if (plot->count <= MOST_JOINED) {
            ms_plot_dot(plot, i, rate_of(level), radius);
            continue;
        }
        /* Whole pixels, which cost a hundredth of a circle. */
        cairo_rectangle(plot->cairo, (int)ms_plot_x(plot, i), (int)ms_plot_y(plot, rate_of(level)),
                        1 + errors, 1 + errors);
    }
    cairo_fill(plot->cairo);
}

static void draw_marker(MsCurve *self, const MsPlot *plot, int place)
{
    const MsPackLevel *level = level_at(self, place);
    ms_plot_ink(plot, "window_fg_color", 0.35);
    ms_plot_upright(plot, place, (MsInterval){0, 1}, 1);
    ms_plot_ink(plot, color_of(level), 1);
    if (is_plotted(level))
        ms_plot_dot(plot, place, rate_of(level), 4);
}

static void draw_readout(MsCurve *self, const MsPlot *plot, int place)
{
    MsPackLevel *level = level_at(self, place);
    g_autofree char *result = ms_describe_with_people(level);
    g_autofree char *readout = g_strdup_printf(_("%s: %s"), ms_pack_level_get_title(level), result);
    ms_plot_ink(plot, "window_fg_color", 0.8);
    /* A label loses its middle, which is the bot's rate once people's follows it. */
    bool keeps_title = level->people.attempts == 0 || ms_plot_label_fits(plot, readout);
    ms_plot_label(plot, place, keeps_title ? readout : result);
}

static void draw_markers(MsCurve *self, const MsPlot *plot)
{
    guint index;
    gboolean found = g_ptr_array_find((GPtrArray *)ms_pack_get_levels(self->pack),
                                      ms_pack_get_current(self->pack), &index);
    int current = found && (int)index < plot->count ? (int)index : NOWHERE;
    int pointed = self->pointer == NOWHERE ? current : ms_plot_place(plot, self->pointer);
    if (current != NOWHERE)
        draw_marker(self, plot, current);
    if (pointed != current)
        draw_marker(self, plot, pointed);
    if (pointed != NOWHERE)
        draw_readout(self, plot, pointed);
}

static int count_levels(MsCurve *self)
{
    return self->pack ? (int)ms_pack_count_own(self->pack) : 0;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    MsCurve *self = MS_CURVE(area);
    MsPlot plot = ms_plot(GTK_WIDGET(self), cairo, count_levels(self));
    ms_plot_grid(&plot);
    if (count_levels(self) == 0)
        return;
    draw_targets(self, &plot);
    if (plot.count <= MOST_JOINED)
        draw_line(self, &plot);
    draw_points(self, &plot, false);
    draw_points(self, &plot, true);
    draw_markers(self, &plot);
    ms_plot_people(&plot, ms_pack_get_levels(self->pack));
}

static void click(MsCurve *self, int presses G_GNUC_UNUSED, double x)
{
    MsPlot plot = ms_plot(GTK_WIDGET(self), NULL, count_levels(self));
    if (count_levels(self) > 0)
        g_signal_emit(self, level_chosen_signal, 0, level_at(self, ms_plot_place(&plot, x)));
}

static void point(MsCurve *self, double x)
{
    self->pointer = x;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(MsCurve *self)
{
    point(self, NOWHERE);
}

static void redraw(gpointer data)
{
    MS_CURVE(data)->redraw = 0;
    gtk_widget_queue_draw(data);
}

static void redraw_soon(MsCurve *self)
{
    if (!self->redraw)
        self->redraw = g_timeout_add_once(REDRAW_MILLISECONDS, redraw, self);
}

void ms_curve_set_pack(MsCurve *self, MsPack *pack)
{
    g_set_object(&self->pack, pack);
    g_signal_connect_object(pack, "updated", G_CALLBACK(redraw_soon), self, G_CONNECT_SWAPPED);
}

static void ms_curve_dispose(GObject *object)
{
    MsCurve *self = MS_CURVE(object);
    g_clear_handle_id(&self->redraw, g_source_remove);
    g_clear_object(&self->pack);
    G_OBJECT_CLASS(ms_curve_parent_class)->dispose(object);
}

static void ms_curve_class_init(MsCurveClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_curve_dispose;
    level_chosen_signal = g_signal_new("level-chosen", MS_TYPE_CURVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, MS_TYPE_PACK_LEVEL);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/matchsmith/Editor/pack/curve.ui");
    gtk_widget_class_bind_template_callback(widget, click);
    gtk_widget_class_bind_template_callback(widget, point);
    gtk_widget_class_bind_template_callback(widget, leave);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ms_curve_init(MsCurve *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pointer = NOWHERE;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
