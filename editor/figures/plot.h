/* What the editor's charts share: win rates up the side, and numbered places along the bottom. */
#pragma once

#include <adwaita.h>

#include "analysis/rate.h"

#define MS_TARGET_OPACITY 0.2

typedef struct {
    GtkWidget *widget;
    cairo_t *cairo; /* NULL where the plot is only measured */
    int count;      /* of places */
    double left, top, right, bottom;
} MsPlot;

/* Fills the widget, less room for a line of labels at the bottom and for the rates at the left. */
MsPlot ms_plot(GtkWidget *widget, cairo_t *cairo, int count);

/* The middle of a place, the height of a rate from 0 to 1, and the ways back from a point. */
double ms_plot_x(const MsPlot *plot, double place);
double ms_plot_y(const MsPlot *plot, double rate);
int ms_plot_place(const MsPlot *plot, double x);
double ms_plot_rate(const MsPlot *plot, double y);

/* Takes a libadwaita colour, such as "accent_color", as the source. */
void ms_plot_ink(const MsPlot *plot, const char *color, double opacity);

void ms_plot_grid(const MsPlot *plot);
void ms_plot_dot(const MsPlot *plot, double place, double rate, double radius);
void ms_plot_upright(const MsPlot *plot, int place, MsInterval rates, int width);

/* Adds to the path a band across the places from `first` to `last`. */
void ms_plot_band(const MsPlot *plot, int first, int last, MsInterval rates);

/* Writes below a place, in the current source. */
void ms_plot_label(const MsPlot *plot, double place, const char *text);
bool ms_plot_label_fits(const MsPlot *plot, const char *text);

/* Writes at the widget's top, over the places from `first` to `last`, if they leave any room. */
void ms_plot_heading(const MsPlot *plot, int first, int last, const char *text);
