/* A pack's difficulty curve. */
#include "editor/overview/curve.h"

#include "editor/overview/curve_plot.h"

enum {
    NOWHERE = -1
};

struct _MsCurve {
    GtkDrawingArea parent;
    MsPack *pack;
    double pointer; /* its x, or NOWHERE */
};

G_DEFINE_FINAL_TYPE(MsCurve, ms_curve, GTK_TYPE_DRAWING_AREA)

static guint level_chosen_signal;

static MsPackLevel *const *levels_of(MsCurve *self)
{
    return (MsPackLevel *const *)ms_pack_get_levels(self->pack)->pdata;
}

static void draw_markers(MsCurve *self, const MsPlot *plot)
{
    const MsPackLevel *shown = ms_pack_get_current(self->pack);
    int current = shown ? shown->place : NOWHERE;
    int pointed = self->pointer == NOWHERE ? current : ms_plot_place(plot, self->pointer);
    if (current != NOWHERE)
        ms_curve_plot_marker(plot, levels_of(self), current);
    if (pointed != current)
        ms_curve_plot_marker(plot, levels_of(self), pointed);
    if (pointed != NOWHERE)
        ms_curve_plot_readout(plot, levels_of(self), pointed);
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
    ms_curve_plot_levels(&plot, levels_of(self));
    draw_markers(self, &plot);
}

static void click(MsCurve *self, int presses G_GNUC_UNUSED, double x)
{
    MsPlot plot = ms_plot(GTK_WIDGET(self), NULL, count_levels(self));
    if (count_levels(self) > 0)
        g_signal_emit(self, level_chosen_signal, 0, levels_of(self)[ms_plot_place(&plot, x)]);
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

void ms_curve_set_pack(MsCurve *self, MsPack *pack)
{
    g_set_object(&self->pack, pack);
    ms_pack_follow(pack, G_CALLBACK(gtk_widget_queue_draw), self);
}

static void ms_curve_dispose(GObject *object)
{
    MsCurve *self = MS_CURVE(object);
    g_clear_object(&self->pack);
    G_OBJECT_CLASS(ms_curve_parent_class)->dispose(object);
}

static void ms_curve_class_init(MsCurveClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_curve_dispose;
    level_chosen_signal = g_signal_new("level-chosen", MS_TYPE_CURVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, MS_TYPE_PACK_LEVEL);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/matchsmith/Editor/overview/curve.ui");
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
