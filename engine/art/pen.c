/* Colours, paths and shading for the drawings. */
#include "art/pen.h"

#include "core/memory.h"

static double channel(MsColor color, int shift)
{
    return (color >> shift & 0xff) / 255.0;
}

MsColor ms_color_mix(MsColor from, MsColor to, double share)
{
    MsColor mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double value = channel(from, shift) * (1 - share) + channel(to, shift) * share;
        mixed |= (MsColor)lround(value * 255) << shift;
    }
    return mixed;
}

void ms_pen_use_color(cairo_t *cairo, MsColor color, double opacity)
{
    cairo_set_source_rgba(cairo, channel(color, 16), channel(color, 8), channel(color, 0), opacity);
}

void ms_pen_circle(cairo_t *cairo, double x, double y, double radius)
{
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cairo);
}

void ms_pen_ellipse(cairo_t *cairo, double x, double y, double half_width, double half_height)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, half_width, half_height);
    ms_pen_circle(cairo, 0, 0, 1);
    cairo_restore(cairo);
}

void ms_pen_box(cairo_t *cairo, double x, double y, double width, double height, double radius)
{
    MsPoint corners[] = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
    ms_pen_polygon(cairo, corners, MS_LENGTH(corners), radius);
}

void ms_pen_square(cairo_t *cairo, double half_side, double radius)
{
    ms_pen_box(cairo, -half_side, -half_side, 2 * half_side, 2 * half_side, radius);
}

void ms_pen_line(cairo_t *cairo, double x, double y, double to_x, double to_y)
{
    cairo_move_to(cairo, x, y);
    cairo_line_to(cairo, to_x, to_y);
}

void ms_pen_chevron(cairo_t *cairo, double y, double half_width)
{
    ms_pen_line(cairo, -half_width, y - half_width * 0.4, 0, y + half_width * 0.4);
    cairo_line_to(cairo, half_width, y - half_width * 0.4);
}

void ms_pen_sparkle(cairo_t *cairo, double x, double y, double radius)
{
    const MsPoint tips[] = {{x + radius, y}, {x, y + radius}, {x - radius, y}, {x, y - radius}};
    cairo_move_to(cairo, x, y - radius);
    for (int i = 0; i < MS_LENGTH(tips); i++)
        cairo_curve_to(cairo, x, y, x, y, tips[i].x, tips[i].y);
    cairo_close_path(cairo);
}

void ms_pen_star(cairo_t *cairo, double radius)
{
    ms_pen_burst(cairo, 5, radius, radius * 0.52);
}

void ms_pen_burst(cairo_t *cairo, int points, double radius, double inner_radius)
{
    MsPoint corners[32] = {0};
    int count = MIN(2 * points, MS_LENGTH(corners));
    for (int i = 0; i < count; i++) {
        double reach = i % 2 ? inner_radius : radius, angle = 2 * G_PI * i / count;
        corners[i] = (MsPoint){reach * sin(angle), -reach * cos(angle)};
    }
    ms_pen_polygon(cairo, corners, count, radius * 0.6 / points);
}

void ms_pen_inset(const MsPen *pen, double inset, double radius)
{
    ms_pen_box(pen->cairo, inset - pen->width / 2, inset - pen->height / 2, pen->width - 2 * inset,
               pen->height - 2 * inset, radius);
}

/* Stops halfway, where the next corner's rounding may begin. */
static MsPoint towards(MsPoint from, MsPoint to, double distance)
{
    double share = fmin(distance / hypot(to.x - from.x, to.y - from.y), 0.5);
    return (MsPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void ms_pen_polygon(cairo_t *cairo, const MsPoint *corners, int count, double rounding)
{
    const double pull = 0.58; /* makes a right angle into very nearly a quarter circle */
    cairo_new_sub_path(cairo);
    for (int i = 0; i < count; i++) {
        MsPoint corner = corners[i];
        MsPoint in = towards(corner, corners[(i + count - 1) % count], rounding);
        MsPoint out = towards(corner, corners[(i + 1) % count], rounding);
        cairo_line_to(cairo, in.x, in.y);
        cairo_curve_to(cairo, in.x + (corner.x - in.x) * pull, in.y + (corner.y - in.y) * pull,
                       out.x + (corner.x - out.x) * pull, out.y + (corner.y - out.y) * pull, out.x,
                       out.y);
    }
    cairo_close_path(cairo);
}

void ms_pen_fill(cairo_t *cairo, MsColor color, double opacity)
{
    ms_pen_use_color(cairo, color, opacity);
    cairo_fill(cairo);
}

static void stroke_preserve(cairo_t *cairo, MsColor color, double opacity, double width)
{
    ms_pen_use_color(cairo, color, opacity);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cairo);
}

void ms_pen_stroke(cairo_t *cairo, MsColor color, double opacity, double width)
{
    stroke_preserve(cairo, color, opacity, width);
    cairo_new_path(cairo);
}

void ms_pen_fill_edged(cairo_t *cairo, MsColor color, MsColor edge, double width)
{
    stroke_preserve(cairo, edge, 1, 2 * width);
    ms_pen_fill(cairo, color, 1);
}

void ms_pen_add_stop(cairo_pattern_t *gradient, double offset, MsColor color)
{
    cairo_pattern_add_color_stop_rgb(gradient, offset, channel(color, 16), channel(color, 8),
                                     channel(color, 0));
}

void ms_pen_solid(const MsPen *pen, MsTones tones)
{
    cairo_t *cairo = pen->cairo;
    if (!pen->detailed) {
        ms_pen_fill_edged(cairo, tones.base, ms_color_mix(tones.base, tones.dark, 0.7), 0.04);
        return;
    }
    double left, top, right, bottom;
    cairo_path_extents(cairo, &left, &top, &right, &bottom);
    stroke_preserve(cairo, ms_color_mix(tones.dark, MS_INK, 0.3), 1, 0.048);

    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, top, 0, bottom);
    ms_pen_add_stop(gradient, 0, ms_color_mix(tones.base, tones.light, 0.65));
    ms_pen_add_stop(gradient, 0.5, tones.base);
    ms_pen_add_stop(gradient, 1, ms_color_mix(tones.base, tones.dark, 0.4));
    cairo_set_source(cairo, gradient);
    cairo_fill(cairo);
    cairo_pattern_destroy(gradient);
}

void ms_pen_shadow(const MsPen *pen)
{
    if (!pen->detailed)
        return;
    cairo_t *cairo = pen->cairo;
    cairo_path_t *path = cairo_copy_path(cairo);
    cairo_new_path(cairo);
    ms_pen_zoom(cairo, 0, 0.04, 1);
    cairo_append_path(cairo, path);
    ms_pen_stroke(cairo, 0x0d0a24, pen->theme == MS_THEME_DARK ? 0.4 : 0.18, 0.07);
    cairo_restore(cairo);
    cairo_append_path(cairo, path);
    cairo_path_destroy(path);
}

void ms_pen_zoom(cairo_t *cairo, double x, double y, double scale)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, scale, scale);
}
