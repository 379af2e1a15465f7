/* What is no piece: kinds of cell, spawners, exits, portals and the score. */
#include "art/drawings.h"

#include <stdio.h>

#include "core/memory.h"

void ms_draw_score(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones gold = ms_thing_tones(MS_THING_SCORE);
    ms_pen_circle(cairo, 0, 0, 0.41);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, gold);
    ms_pen_circle(cairo, 0, 0, 0.315);
    ms_pen_fill(cairo, gold.dark, 0.5);
    ms_pen_star(cairo, 0.27);
    ms_pen_fill(cairo, gold.light, 1);
}

void ms_draw_empty(const MsPen *pen)
{
    const MsBoardColors *colors = ms_board_colors(pen->theme);
    ms_pen_square(pen->cairo, 0.39, 0.12);
    ms_pen_fill_edged(pen->cairo, colors->cell, colors->rim, 0.05);
}

void ms_draw_blocked(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(MS_THING_BLOCKED);
    ms_pen_square(cairo, 0.41, 0.12);
    ms_pen_solid(pen, tones);
    ms_pen_line(cairo, -0.17, -0.17, 0.17, 0.17);
    ms_pen_line(cairo, -0.17, 0.17, 0.17, -0.17);
    ms_pen_stroke(cairo, MS_WHITE, 0.85, 0.09);
}

/* A shaft, with the way down marked in it. */
void ms_draw_gap(const MsPen *pen)
{
    const MsBoardColors *colors = ms_board_colors(pen->theme);
    ms_pen_square(pen->cairo, 0.46, 0.12);
    ms_pen_fill(pen->cairo, colors->gap, 1);
    if (!pen->detailed)
        return;
    ms_pen_chevron(pen->cairo, -0.1, 0.16);
    ms_pen_chevron(pen->cairo, 0.1, 0.16);
    ms_pen_stroke(pen->cairo, pen->theme == MS_THEME_DARK ? colors->faint : MS_WHITE, 0.7, 0.055);
}

/* A spawner is a funnel and an exit a round chute. Each lies across the edge of its cell. */
void ms_draw_flow_tab(const MsPen *pen)
{
    static const MsPoint funnel[] = {{-0.33, -0.17}, {0.33, -0.17}, {0.17, 0.1}, {-0.17, 0.1}};
    cairo_t *cairo = pen->cairo;
    bool spawner = pen->thing == MS_THING_SPAWNER;
    if (spawner)
        ms_pen_polygon(cairo, funnel, MS_LENGTH(funnel), 0.06);
    else
        ms_pen_box(cairo, -0.22, -0.09, 0.44, 0.27, 0.135);
    ms_pen_solid(pen, ms_thing_tones(pen->thing));
    if (!pen->detailed)
        return;
    ms_pen_chevron(cairo, spawner ? -0.035 : 0.045, 0.1);
    ms_pen_stroke(cairo, MS_WHITE, 1, 0.06);
}

void ms_draw_flow_icon(const MsPen *pen)
{
    double side = pen->thing == MS_THING_SPAWNER ? -1 : 1;
    ms_pen_zoom(pen->cairo, 0, -side * 0.08, 0.86);
    ms_draw_empty(pen);
    cairo_restore(pen->cairo);
    ms_pen_zoom(pen->cairo, 0, side * 0.2, 1.4);
    ms_draw_flow_tab(pen);
    cairo_restore(pen->cairo);
}

/* A pair shares a colour and a number. Pieces sink into the dark end and leave the bright one. */
static void draw_portal(const MsPen *pen, bool entrance)
{
    static const MsThing colors[] = {MS_THING_PURPLE, MS_THING_ORANGE, MS_THING_CYAN,  MS_THING_RED,
                                     MS_THING_GREEN,  MS_THING_BLUE,   MS_THING_YELLOW};
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(colors[pen->number % MS_LENGTH(colors)]);
    ms_pen_ellipse(cairo, 0, 0, 0.44, 0.125);
    ms_pen_solid(pen, tones);
    ms_pen_ellipse(cairo, 0, 0, 0.36, 0.068);
    ms_pen_fill(cairo, entrance ? MS_INK : MS_WHITE, 0.9);
    if (!pen->detailed)
        return;
    double half_width = pen->number < 9 ? 0.135 : pen->number < 99 ? 0.19 : 0.26;
    char number[12];
    snprintf(number, sizeof number, "%d", pen->number + 1);
    cairo_save(cairo);
    cairo_rotate(cairo, (int)pen->turn * -G_PI / 2); /* upright, however the portal lies */
    ms_pen_box(cairo, -half_width, -0.145, 2 * half_width, 0.29, 0.135);
    ms_pen_fill_edged(cairo, tones.dark, tones.light, 0.02);
    ms_pen_text(cairo, number, 0, 0, 0.155);
    ms_pen_stroke(cairo, MS_WHITE, 1, 0.042);
    cairo_restore(cairo);
}

void ms_draw_portal_entrance(const MsPen *pen)
{
    draw_portal(pen, true);
}

void ms_draw_portal_outlet(const MsPen *pen)
{
    draw_portal(pen, false);
}

void ms_draw_portal_icon(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(MS_THING_PURPLE);
    ms_pen_circle(cairo, 0, 0, 0.41);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, tones);
    ms_pen_circle(cairo, 0, 0, 0.32);
    ms_pen_fill(cairo, ms_color_mix(tones.dark, MS_INK, 0.6), 1);
    cairo_save(cairo);
    for (int arm = 0; arm < 3; arm++) {
        cairo_move_to(cairo, 0.02, 0);
        cairo_curve_to(cairo, 0.17, -0.06, 0.27, 0.12, 0.1, 0.27);
        cairo_rotate(cairo, 2 * G_PI / 3);
    }
    cairo_restore(cairo);
    ms_pen_stroke(cairo, tones.light, 1, 0.055);
}
