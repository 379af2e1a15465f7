/* What steers the pieces: walls between cells, and the arrows of gravity. */
#include "art/drawings.h"

#include "core/memory.h"

/* A beam along the x axis. Its square ends meet those of its neighbours. */
static void draw_beam(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(MS_THING_WALL_BELOW);
    ms_pen_box(cairo, -0.5, -0.08, 1, 0.16, 0.04);
    ms_pen_fill(cairo, tones.dark, 1);
    ms_pen_box(cairo, -0.475, -0.052, 0.95, 0.104, 0.025);
    ms_pen_fill(cairo, tones.base, 1);
    if (!pen->detailed)
        return;
    ms_pen_line(cairo, -0.3, 0, 0.3, 0);
    ms_pen_stroke(cairo, tones.light, 0.9, 0.03);
    ms_pen_circle(cairo, -0.4, 0, 0.022);
    ms_pen_circle(cairo, 0.4, 0, 0.022);
    ms_pen_fill(cairo, tones.dark, 1);
}

void ms_draw_wall(const MsPen *pen)
{
    cairo_save(pen->cairo);
    cairo_rotate(pen->cairo, pen->thing == MS_THING_WALL_RIGHT ? G_PI / 2 : 0);
    draw_beam(pen);
    cairo_restore(pen->cairo);
}

void ms_draw_wall_icon(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    ms_pen_zoom(cairo, -0.03, -0.03, 0.86);
    ms_draw_empty(pen);
    cairo_restore(cairo);
    for (int upright = 0; upright < 2; upright++) {
        if (pen->thing == (upright ? MS_THING_WALL_BELOW : MS_THING_WALL_RIGHT))
            continue;
        cairo_save(cairo);
        cairo_rotate(cairo, -upright * G_PI / 2);
        cairo_translate(cairo, 0, 0.34);
        cairo_scale(cairo, 0.92, 1.5);
        draw_beam(pen);
        cairo_restore(cairo);
    }
}

/* It points down where the pen has no thing. */
void ms_draw_gravity_arrow(const MsPen *pen)
{
    static const MsPoint arrow[] = {{-0.05, -0.22}, {0.05, -0.22}, {0.05, 0.02}, {0.17, 0.02},
                                    {0, 0.26},      {-0.17, 0.02}, {-0.05, 0.02}};
    int quarters = pen->thing ? MS_LEFT + (int)(pen->thing - MS_THING_GRAVITY_LEFT) : MS_DOWN;
    cairo_save(pen->cairo);
    cairo_rotate(pen->cairo, quarters * G_PI / 2);
    ms_pen_polygon(pen->cairo, arrow, MS_LENGTH(arrow), 0.025);
    ms_pen_fill_edged(pen->cairo, MS_WHITE, 0x23295e, 0.034);
    cairo_restore(pen->cairo);
}

/* Two small chevrons in the lower corners, which no piece covers. */
void ms_draw_gravity_hint(const MsPen *pen)
{
    bool dark = pen->theme == MS_THEME_DARK;
    for (int side = -1; side <= 1; side += 2) {
        ms_pen_zoom(pen->cairo, side * 0.385, 0.41, 1);
        ms_pen_chevron(pen->cairo, 0, 0.07);
        cairo_restore(pen->cairo);
    }
    const MsBoardColors *colors = ms_board_colors(pen->theme);
    ms_pen_stroke(pen->cairo, dark ? colors->rim_light : colors->rim_edge, 0.6, 0.032);
}

void ms_draw_gravity_icon(const MsPen *pen)
{
    ms_draw_empty(pen);
    ms_pen_zoom(pen->cairo, 0, 0, 1.25);
    ms_draw_gravity_arrow(pen);
    cairo_restore(pen->cairo);
}
