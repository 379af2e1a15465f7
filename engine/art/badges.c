/* What is pinned on a thing to show its state: hit points and colours.
 *
 * A floor, a cell thing and a cover can share a cell, so each layer has its own corner for them.
 */
#include "art/drawings.h"

#include <stdio.h>

enum {
    MOST_PIPS = 3
};

MsPoint ms_corner_of(const MsPen *pen, int across, int down, double inset)
{
    return (MsPoint){across * (pen->width / 2 - inset), down * (pen->height / 2 - inset)};
}

double ms_shorter_side(const MsPen *pen)
{
    return fmin(pen->width, pen->height);
}

/* A big thing has room for larger badges. */
static double badge_scale(const MsPen *pen)
{
    return ms_shorter_side(pen) > 1 ? 1.3 : 1;
}

static MsPoint hit_point_corner(const MsPen *pen, double inset)
{
    MsLayer layer = ms_thing_layer(pen->thing);
    return ms_corner_of(pen, layer == MS_LAYER_CELLS || layer == MS_LAYER_LOCKS ? 1 : -1,
                        layer == MS_LAYER_LOCKS ? -1 : 1, inset);
}

/* Until cairo_restore, draws on a dark plate in the corner, `extra` wider than it is high. */
static void begin_plate(const MsPen *pen, double extra)
{
    double scale = ms_thing_layer(pen->thing) == MS_LAYER_FLOOR ? 0.72 : badge_scale(pen);
    MsPoint at = hit_point_corner(pen, 0.205 * scale);
    ms_pen_zoom(pen->cairo, at.x - copysign(extra * scale / 2, at.x), at.y, scale);
    ms_pen_box(pen->cairo, -0.18 - extra / 2, -0.18, 0.36 + extra, 0.36, 0.18);
    ms_pen_fill_edged(pen->cairo, 0x2a2545, MS_WHITE, 0.024);
}

void ms_draw_pips(const MsPen *pen, MsColor edge)
{
    static const MsPoint offsets[MOST_PIPS] = {{0, 0}, {0.155, 0.015}, {-0.015, -0.155}};
    MsPoint at = hit_point_corner(pen, 0.125);
    for (int i = 0; i < MIN(pen->number, MOST_PIPS); i++)
        ms_pen_circle(pen->cairo, at.x + offsets[i].x, at.y + offsets[i].y, 0.052);
    ms_pen_fill_edged(pen->cairo, MS_WHITE, edge, 0.018);
}

/* Floors come in fields, where a number on every cell would drown the pieces. */
void ms_draw_hit_points(const MsPen *pen)
{
    if (pen->number < 2 || !pen->detailed)
        return;
    if (ms_thing_layer(pen->thing) == MS_LAYER_FLOOR && pen->number <= MOST_PIPS) {
        ms_draw_pips(pen, MS_INK);
        return;
    }
    const double height = 0.2;
    char text[12];
    int length = snprintf(text, sizeof text, "%d", pen->number);
    begin_plate(pen, (length - 1) * height * 0.75);
    ms_pen_text(pen->cairo, text, 0, 0, height);
    ms_pen_stroke(pen->cairo, MS_WHITE, 1, 0.052);
    cairo_restore(pen->cairo);
}

void ms_draw_endless(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    begin_plate(pen, 0.1);
    cairo_move_to(cairo, 0, 0);
    cairo_curve_to(cairo, 0.2, -0.24, 0.2, 0.24, 0, 0);
    cairo_curve_to(cairo, -0.2, -0.24, -0.2, 0.24, 0, 0);
    ms_pen_stroke(cairo, MS_WHITE, 1, 0.045);
    cairo_restore(cairo);
}

void ms_draw_inside(const MsPen *pen, MsThing thing, MsPoint at, double side)
{
    MsPen inner = {.cairo = pen->cairo,
                   .theme = pen->theme,
                   .detailed = pen->detailed,
                   .kit = pen->kit,
                   .thing = thing,
                   .number = 1,
                   .width = 1,
                   .height = 1};
    ms_pen_zoom(pen->cairo, at.x, at.y, side);
    ms_draw_thing(&inner);
    cairo_restore(pen->cairo);
}

/* A colour is shown as its piece, whose outline tells it as well as its hue does. */
static void draw_color(const MsPen *pen, MsThing color, MsPoint at, double side)
{
    ms_pen_circle(pen->cairo, at.x, at.y, side * 0.5);
    ms_pen_fill_edged(pen->cairo, MS_WHITE, ms_thing_tones(color).dark, side * 0.05);
    ms_draw_inside(pen, color, at, side * 0.92);
}

/* As many as fit lie on a ring round the middle. */
static void draw_color_ring(const MsPen *pen)
{
    int count = __builtin_popcount(pen->colors), place = 0;
    double room = ms_shorter_side(pen), side = room * (room > 1 ? 0.21 : 0.27);
    MsPoint reach = ms_corner_of(pen, 1, 1, side * 0.5 + room * 0.08);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (pen->colors & ms_color_bit(color)) {
            double angle = 2 * G_PI * place++ / count;
            draw_color(pen, color, (MsPoint){reach.x * sin(angle), -reach.y * cos(angle)}, side);
        }
}

void ms_draw_colors(const MsPen *pen)
{
    double side = 0.42 * badge_scale(pen);
    if (ms_thing_info(pen->kit, pen->thing)->color == MS_COLOR_EACH)
        draw_color_ring(pen);
    else if (pen->colors && pen->colors != MS_ALL_COLORS)
        draw_color(pen, ms_first_color(pen->colors), ms_corner_of(pen, -1, -1, side * 0.56), side);
}
