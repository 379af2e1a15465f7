/* A kit's covers, floors and buried things, which share their cell with a piece. */
#include "art/traits.h"

#include "core/memory.h"

static void trace_cover(const MsPen *pen, double inset)
{
    if (ms_pen_info(pen)->traits & MS_TRAIT_FALLS)
        ms_pen_circle(pen->cairo, 0, 0, 0.51 - inset);
    else
        ms_pen_inset(pen, inset, 0.1);
}

/* One that rides on its piece is a bubble. */
void ms_draw_pane(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_pen_tones(pen);
    trace_cover(pen, 0.06);
    ms_pen_fill(cairo, ms_color_mix(tones.light, MS_WHITE, 0.3), 0.26);
    trace_cover(pen, 0.06);
    ms_pen_stroke(cairo, tones.dark, 1, 0.095);
    trace_cover(pen, 0.06);
    ms_pen_stroke(cairo, ms_color_mix(tones.base, tones.light, 0.4), 1, 0.055);
    ms_pen_line(cairo, -0.31, -0.06, -0.06, -0.31);
    ms_pen_line(cairo, 0.16, 0.3, 0.3, 0.16);
    ms_pen_stroke(cairo, MS_WHITE, 0.75, 0.05);
    ms_draw_label(pen, ms_corner_of(pen, -1, 1, 0.2));
}

void ms_draw_shutters(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_pen_tones(pen);
    trace_cover(pen, 0.03);
    ms_pen_solid(pen, tones);
    cairo_save(cairo);
    trace_cover(pen, 0.11);
    cairo_clip_preserve(cairo);
    ms_pen_fill(cairo, tones.dark, 0.75);
    for (int slat = -(int)(pen->height * 3); slat <= (int)(pen->height * 3); slat++)
        ms_pen_line(cairo, -pen->width / 2, slat * 0.155, pen->width / 2, slat * 0.155);
    ms_pen_stroke(cairo, ms_color_mix(tones.base, tones.light, 0.25), 1, 0.105);
    cairo_restore(cairo);
    ms_draw_initials(pen, (MsPoint){0, 0}, 0.3 * ms_shorter_side(pen));
}

/* One of four weaves, by the name, tells floors apart where only their edges show. */
static void draw_weave(const MsPen *pen, MsColor thread)
{
    cairo_t *cairo = pen->cairo;
    unsigned weave = g_str_hash(ms_pen_info(pen)->name) % 4;
    int columns = (int)ceil(pen->width * 5), rows = (int)ceil(pen->height * 5);
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        ms_pen_zoom(cairo, (column + 0.5) / 5 - pen->width / 2, (row + 0.5) / 5 - pen->height / 2,
                    1);
        if (weave == 0)
            ms_pen_circle(cairo, 0, 0, 0.015);
        else if (weave == 1)
            ms_pen_line(cairo, -0.1, 0.1, 0.1, -0.1);
        else if (weave == 2)
            ms_pen_chevron(cairo, 0, 0.1);
        else
            ms_pen_line(cairo, -0.05 * ((column + row) % 2), -0.05 * ((column + row + 1) % 2),
                        0.05 * ((column + row) % 2), 0.05 * ((column + row + 1) % 2));
        cairo_restore(cairo);
    }
    ms_pen_stroke(cairo, thread, 0.55, 0.035);
}

/* It deepens with its hit points. One that holds its piece back has a heavy edge. */
void ms_draw_floor(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_pen_tones(pen);
    double thinness = 0.55 / MAX(pen->number, 1) - 0.1;
    bool dark = pen->theme == MS_THEME_DARK;
    MsColor body =
        ms_color_mix(tones.base, dark ? tones.dark : tones.light, fmax(thinness * 1.4, 0));
    bool sticky = (ms_pen_info(pen)->traits & MS_TRAITS_CAN) != MS_TRAITS_CAN;
    ms_pen_inset(pen, sticky ? 0.08 : 0.03, 0.08);
    ms_pen_fill_edged(cairo, body, ms_color_mix(tones.base, tones.dark, sticky ? 1 : 0.25),
                      sticky ? 0.075 : 0.022);
    if (!pen->detailed)
        return;
    cairo_save(cairo);
    ms_pen_inset(pen, sticky ? 0.08 : 0.03, 0.08);
    cairo_clip(cairo);
    draw_weave(pen, ms_color_mix(body, dark ? tones.light : MS_WHITE, 0.6));
    cairo_restore(cairo);
    ms_pen_stroke(cairo, dark ? tones.light : tones.dark, 0.6,
                  ms_trace_initials(pen, (MsPoint){0, 0}, 0.26));
}

/* A jewel in a gold setting, which is bright enough to peek through a floor. */
void ms_draw_treasure(const MsPen *pen)
{
    double room = ms_shorter_side(pen);
    MsTones gold = ms_thing_tones(MS_THING_SCORE);
    ms_pen_inset(pen, 0.08, 0.3 * room);
    ms_pen_solid(pen, gold);
    ms_pen_inset(pen, 0.08 + 0.1 * room, 0.22 * room);
    ms_pen_solid(pen, ms_pen_tones(pen));
    ms_draw_initials(pen, (MsPoint){0, 0}, 0.28 * room);
    for (int side = -1; side <= 1; side += 2) {
        MsPoint at = ms_corner_of(pen, side, side, 0.2 * room);
        ms_pen_sparkle(pen->cairo, at.x, at.y, 0.16 * room);
    }
    ms_pen_fill(pen->cairo, MS_WHITE, 1);
}

/* Stitches round a buried thing, over its floor. */
void ms_draw_buried_outline(const MsPen *pen)
{
    const double dashes[] = {0.08, 0.12};
    cairo_save(pen->cairo);
    cairo_set_dash(pen->cairo, dashes, MS_LENGTH(dashes), 0);
    ms_pen_inset(pen, 0.06, 0.2);
    ms_pen_stroke(pen->cairo, 0x7a4a00, 0.75, 0.07);
    ms_pen_inset(pen, 0.06, 0.2);
    ms_pen_stroke(pen->cairo, 0xffe680, 1, 0.036);
    cairo_restore(pen->cairo);
}
