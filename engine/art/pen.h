/* What the drawings are made with. A drawing fills the square from -0.5 to 0.5. */
#pragma once

#include <math.h>

#include "art/art.h"

/* 0xRRGGBB. */
typedef uint32_t MsColor;

#define MS_WHITE 0xffffffU
#define MS_INK 0x1c1833U

typedef struct {
    double x, y;
} MsPoint;

/* One colour as it looks in light, by itself and in shadow. */
typedef struct {
    MsColor light, base, dark;
} MsTones;

typedef struct {
    cairo_t *cairo;
    MsTheme theme;
    bool detailed; /* false at sizes where detail would be noise */
    const MsKit *kit;
    MsThing thing;
    int number; /* of hit points, or of a portal */
    MsColorSet colors;
    MsDirection turn;
    double width, height; /* of the box around the origin that a big thing fills; else 1 */
} MsPen;

typedef void (*MsDrawing)(const MsPen *pen);

MsColor ms_color_mix(MsColor from, MsColor to, double share);
void ms_pen_use_color(cairo_t *cairo, MsColor color, double opacity);
void ms_pen_add_stop(cairo_pattern_t *gradient, double offset, MsColor color);

/* These add to the path. */
void ms_pen_circle(cairo_t *cairo, double x, double y, double radius);
void ms_pen_ellipse(cairo_t *cairo, double x, double y, double half_width, double half_height);
void ms_pen_box(cairo_t *cairo, double x, double y, double width, double height, double radius);
void ms_pen_square(cairo_t *cairo, double half_side, double radius);
void ms_pen_line(cairo_t *cairo, double x, double y, double to_x, double to_y);
void ms_pen_chevron(cairo_t *cairo, double y, double half_width);
void ms_pen_sparkle(cairo_t *cairo, double x, double y, double radius);
void ms_pen_star(cairo_t *cairo, double radius);
void ms_pen_burst(cairo_t *cairo, int points, double radius, double inner_radius);

/* The box of the pen's thing, less `inset` on each side. */
void ms_pen_inset(const MsPen *pen, double inset, double radius);

/* Digits, and small letters as capitals, around (x, y). Each takes this many heights of width. */
#define MS_LETTER_PITCH 0.98
void ms_pen_text(cairo_t *cairo, const char *text, double x, double y, double height);

/* Each corner is rounded off, from `rounding` before it to as far behind it. */
void ms_pen_polygon(cairo_t *cairo, const MsPoint *corners, int count, double rounding);

/* These use the path up. */
void ms_pen_fill(cairo_t *cairo, MsColor color, double opacity);
void ms_pen_stroke(cairo_t *cairo, MsColor color, double opacity, double width);
void ms_pen_fill_edged(cairo_t *cairo, MsColor color, MsColor edge, double width);

/* Fills the path as a body that is lit from above, inside a dark edge. */
void ms_pen_solid(const MsPen *pen, MsTones tones);

/* Puts a shadow under the path, and keeps the path. */
void ms_pen_shadow(const MsPen *pen);

/* Until cairo_restore, draws into the square of side `scale` around (x, y). */
void ms_pen_zoom(cairo_t *cairo, double x, double y, double scale);
