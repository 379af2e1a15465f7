/* What the editor's charts share. */
#include "editor/figures/plot.h"

#include <math.h>

#include "editor/widgets.h"

enum {
    LABEL_PIXELS = 10,
    LEFT_MARGIN = 34,
    TOP_MARGIN = 7,
    RIGHT_MARGIN = 4,
    BOTTOM_MARGIN = 17
};

MsPlot ms_plot(GtkWidget *widget, cairo_t *cairo, int count)
{
    return (MsPlot){widget,
                    cairo,
                    MAX(count, 1),
                    LEFT_MARGIN,
                    TOP_MARGIN,
                    MAX(gtk_widget_get_width(widget) - RIGHT_MARGIN, LEFT_MARGIN + 1),
                    gtk_widget_get_height(widget) - BOTTOM_MARGIN};
}

double ms_plot_x(const MsPlot *plot, double place)
{
    return plot->left + (plot->right - plot->left) * (place + 0.5) / plot->count;
}

double ms_plot_y(const MsPlot *plot, double rate)
{
    return plot->bottom - (plot->bottom - plot->top) * rate;
}

int ms_plot_place(const MsPlot *plot, double x)
{
    double place = (x - plot->left) / (plot->right - plot->left) * plot->count;
    return (int)CLAMP(place, 0, plot->count - 1);
}

double ms_plot_rate(const MsPlot *plot, double y)
{
    return CLAMP((plot->bottom - y) / (plot->bottom - plot->top), 0, 1);
}

void ms_plot_ink(const MsPlot *plot, const char *color, double opacity)
{
    GdkRGBA ink = ms_theme_color(plot->widget, color);
    ink.alpha *= (float)opacity;
    gdk_cairo_set_source_rgba(plot->cairo, &ink);
}

static PangoLayout *new_layout(const MsPlot *plot, const char *text)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(plot->widget, text);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(LABEL_PIXELS * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    return layout;
}

/* `anchor` is the share of the text's width that lies left of x. None goes left of `edge`. */
static void write_at(const MsPlot *plot, double x, double y, double anchor, int edge,
                     const char *text)
{
    g_autoptr(PangoLayout) layout = new_layout(plot, text);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_width(layout, (gtk_widget_get_width(plot->widget) - edge) * PANGO_SCALE);

    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    double left = MIN(x - width * anchor, gtk_widget_get_width(plot->widget) - width);
    cairo_move_to(plot->cairo, round(MAX(left, edge)), round(y - height / 2.0));
    pango_cairo_show_layout(plot->cairo, layout);
    cairo_new_path(plot->cairo);
}

void ms_plot_grid(const MsPlot *plot)
{
    for (int percent = 0; percent <= 100; percent += 50) {
        double y = round(ms_plot_y(plot, percent / 100.0));
        ms_plot_ink(plot, "window_fg_color", percent == 0 ? 0.3 : 0.12);
        cairo_rectangle(plot->cairo, plot->left, y, plot->right - plot->left, 1);
        cairo_fill(plot->cairo);

        g_autofree char *label = g_strdup_printf("%d%%", percent);
        ms_plot_ink(plot, "window_fg_color", 0.65);
        write_at(plot, plot->left - 4, y, 1, 0, label);
    }
}

void ms_plot_dot(const MsPlot *plot, double place, double rate, double radius)
{
    cairo_arc(plot->cairo, ms_plot_x(plot, place), ms_plot_y(plot, rate), radius, 0, 2 * G_PI);
    cairo_fill(plot->cairo);
}

void ms_plot_upright(const MsPlot *plot, int place, MsInterval rates, int width)
{
    double top = ms_plot_y(plot, rates.high);
    cairo_rectangle(plot->cairo, round(ms_plot_x(plot, place) - width / 2.0), top, width,
                    ms_plot_y(plot, rates.low) - top);
    cairo_fill(plot->cairo);
}

void ms_plot_band(const MsPlot *plot, int first, int last, MsInterval rates)
{
    double left = round(ms_plot_x(plot, first - 0.5)), top = round(ms_plot_y(plot, rates.high));
    cairo_rectangle(plot->cairo, left, top, round(ms_plot_x(plot, last + 0.5)) - left,
                    MAX(round(ms_plot_y(plot, rates.low)) - top, 1));
}

bool ms_plot_label_fits(const MsPlot *plot, const char *text)
{
    g_autoptr(PangoLayout) layout = new_layout(plot, text);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width <= gtk_widget_get_width(plot->widget) - LEFT_MARGIN;
}

void ms_plot_label(const MsPlot *plot, double place, const char *text)
{
    write_at(plot, ms_plot_x(plot, place), plot->bottom + BOTTOM_MARGIN / 2.0 + 1, 0.5, LEFT_MARGIN,
             text);
}

void ms_plot_heading(const MsPlot *plot, int first, int last, const char *text)
{
    double left = ms_plot_x(plot, first - 0.5) + 4, room = ms_plot_x(plot, last + 0.5) - left;
    if (room < 3 * LABEL_PIXELS)
        return;
    g_autoptr(PangoLayout) layout = new_layout(plot, text);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)room * PANGO_SCALE);
    cairo_move_to(plot->cairo, round(left), 0);
    pango_cairo_show_layout(plot->cairo, layout);
    cairo_new_path(plot->cairo);
}
