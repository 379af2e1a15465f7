/* Specials. One with a colour is built round its piece and never covers it, and one without is a
 * gadget by itself. A pen that has all colours stands for a piece that is still to be dealt. */
#include "art/drawings.h"

#include "core/memory.h"

static const MsTones steel = {MS_WHITE, 0xe4e8f5, 0x4a5078};
static const MsTones brass = {0xfff6bf, 0xffc22e, 0xa85a00};

static MsThing piece_of(const MsPen *pen)
{
    return pen->colors == MS_ALL_COLORS ? MS_THING_DEALT : ms_first_color(pen->colors);
}

static MsTones tones_of(const MsPen *pen)
{
    return ms_thing_tones(pen->colors ? piece_of(pen) : pen->thing);
}

/* Turns the x axis along the blaster's ray, until cairo_restore. */
static void begin_along_ray(const MsPen *pen)
{
    cairo_save(pen->cairo);
    cairo_rotate(pen->cairo, pen->thing == MS_THING_COLUMN ? G_PI / 2 : 0);
}

/* The piece is its own stencil, so the stripes suit a kit's picture as well as a gem. They are cut
 * out in an image, because cairo's SVG output loses a mask. */
static void draw_striped_piece(const MsPen *pen)
{
    const int pixels = 192;
    const double side = 0.86;
    cairo_surface_t *stripes = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    MsPen stencil = *pen;
    stencil.cairo = cairo_create(stripes);
    cairo_scale(stencil.cairo, pixels, pixels);
    cairo_translate(stencil.cairo, 0.5, 0.5);
    ms_draw_inside(&stencil, piece_of(pen), (MsPoint){0, 0}, side);
    begin_along_ray(&stencil);
    for (int i = -1; i <= 1; i++)
        cairo_rectangle(stencil.cairo, -0.5, i * 0.17 - 0.026, 1, 0.052);
    cairo_restore(stencil.cairo);
    cairo_set_operator(stencil.cairo, CAIRO_OPERATOR_IN);
    ms_pen_fill(stencil.cairo, MS_WHITE, 0.8);
    cairo_destroy(stencil.cairo);

    ms_draw_inside(pen, piece_of(pen), (MsPoint){0, 0}, side);
    ms_pen_zoom(pen->cairo, -0.5, -0.5, 1.0 / pixels);
    cairo_set_source_surface(pen->cairo, stripes, 0, 0);
    cairo_paint(pen->cairo);
    cairo_restore(pen->cairo);
    cairo_surface_destroy(stripes);
}

static void draw_arrowheads(const MsPen *pen)
{
    static const MsPoint head[] = {{0.48, 0}, {0.28, 0.21}, {0.315, 0}, {0.28, -0.21}};
    begin_along_ray(pen);
    for (int end = 0; end < 2; end++) {
        ms_pen_polygon(pen->cairo, head, MS_LENGTH(head), 0.03);
        ms_pen_fill_edged(pen->cairo, MS_WHITE, ms_color_mix(tones_of(pen).dark, MS_INK, 0.6),
                          0.036);
        cairo_rotate(pen->cairo, G_PI);
    }
    cairo_restore(pen->cairo);
}

/* Two rockets, tail to tail. */
static void draw_rockets(const MsPen *pen)
{
    static const MsPoint fins[] = {{0.02, -0.29}, {0.22, -0.1}, {0.22, 0.1}, {0.02, 0.29}};
    static const MsPoint nose[] = {
        {0.25, -0.17}, {0.37, -0.13}, {0.5, 0}, {0.37, 0.13}, {0.25, 0.17}};
    cairo_t *cairo = pen->cairo;
    begin_along_ray(pen);
    for (int end = 0; end < 2; end++) {
        ms_pen_polygon(cairo, fins, MS_LENGTH(fins), 0.04);
        ms_pen_solid(pen, ms_thing_tones(pen->thing));
        ms_pen_box(cairo, 0, -0.15, 0.29, 0.3, 0.02);
        ms_pen_solid(pen, steel);
        ms_pen_polygon(cairo, nose, MS_LENGTH(nose), 0.05);
        ms_pen_solid(pen, ms_thing_tones(pen->thing));
        ms_pen_circle(cairo, 0.155, 0, 0.04);
        ms_pen_fill(cairo, steel.dark, 1);
        cairo_scale(cairo, -1, 1);
    }
    ms_pen_box(cairo, -0.045, -0.18, 0.09, 0.36, 0.03);
    ms_pen_solid(pen, brass);
    cairo_restore(cairo);
}

void ms_draw_blaster(const MsPen *pen)
{
    if (!pen->colors) {
        draw_rockets(pen);
        return;
    }
    draw_striped_piece(pen);
    draw_arrowheads(pen);
}

static void draw_shell(const MsPen *pen, MsTones shell, MsColor rim)
{
    static const MsPoint cap[] = {{0.13, -0.27}, {0.22, -0.37}, {0.37, -0.22}, {0.27, -0.13}};
    cairo_t *cairo = pen->cairo;
    ms_pen_polygon(cairo, cap, MS_LENGTH(cap), 0.03);
    ms_pen_solid(pen, brass);
    ms_pen_circle(cairo, -0.02, 0.03, 0.39);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, shell);
    ms_pen_circle(cairo, -0.02, 0.03, 0.372);
    ms_pen_stroke(cairo, rim, 1, 0.04);
}

static void draw_spark(cairo_t *cairo, double radius)
{
    ms_pen_zoom(cairo, 0.475 - radius, radius - 0.475, 1);
    ms_pen_burst(cairo, 7, radius, radius * 0.5);
    ms_pen_fill_edged(cairo, 0xffe45c, 0xe8590c, 0.02);
    ms_pen_circle(cairo, 0, 0, radius * 0.3);
    ms_pen_fill(cairo, MS_WHITE, 1);
    cairo_restore(cairo);
}

static void draw_gleam(cairo_t *cairo)
{
    cairo_arc(cairo, -0.02, 0.03, 0.28, G_PI * 1.08, G_PI * 1.38);
    ms_pen_stroke(cairo, MS_WHITE, 0.7, 0.06);
}

void ms_draw_bomb(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones iron = ms_thing_tones(MS_THING_BOMB);
    draw_shell(pen, iron, pen->colors ? tones_of(pen).base : iron.light);
    if (pen->colors) {
        ms_draw_inside(pen, piece_of(pen), (MsPoint){-0.02, 0.03}, 0.72);
    } else {
        draw_gleam(cairo);
        ms_pen_zoom(cairo, 0, 0.06, 1);
        ms_pen_burst(cairo, 8, 0.19, 0.1);
        ms_pen_fill(cairo, brass.base, 1);
        cairo_restore(cairo);
    }
    draw_spark(cairo, 0.13);
}

/* Red hot, and cracking open. */
void ms_draw_lit_bomb(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(MS_THING_LIT_BOMB);
    ms_pen_burst(cairo, 12, 0.5, 0.4);
    ms_pen_fill(cairo, 0xffb020, 0.9);
    ms_pen_zoom(cairo, 0.02, -0.02, 0.9);
    draw_shell(pen, tones, tones.dark);
    ms_pen_burst(cairo, 6, 0.31, 0.09);
    ms_pen_fill_edged(cairo, 0xfffbe0, 0xffc22e, 0.025);
    cairo_restore(cairo);
    draw_spark(cairo, 0.18);
}

/* A pinwheel. Its blades reach into the corners, which a piece leaves free. */
void ms_draw_homing(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = tones_of(pen);
    MsColor edge = ms_color_mix(tones.dark, MS_INK, 0.4);
    cairo_save(cairo);
    for (int blade = 0; blade < 4; blade++) {
        cairo_move_to(cairo, 0, 0);
        cairo_curve_to(cairo, -0.1, -0.36, 0.1, -0.5, 0.46, -0.46);
        cairo_close_path(cairo);
        ms_pen_fill_edged(cairo, MS_WHITE, edge, 0.026);
        cairo_move_to(cairo, 0, 0);
        cairo_line_to(cairo, 0.46, -0.46);
        cairo_curve_to(cairo, 0.42, -0.24, 0.3, -0.08, 0, 0);
        ms_pen_fill_edged(cairo, pen->colors ? tones.light : tones.base, edge, 0.022);
        cairo_rotate(cairo, G_PI / 2);
    }
    cairo_restore(cairo);
    if (pen->colors) {
        ms_draw_inside(pen, piece_of(pen), (MsPoint){0, 0}, 0.74);
        return;
    }
    ms_pen_circle(cairo, 0, 0, 0.13);
    ms_pen_solid(pen, brass);
}

void ms_draw_colorless_icon(const MsPen *pen)
{
    ms_pen_circle(pen->cairo, 0, 0, 0.34);
    ms_pen_solid(pen, steel);
    ms_pen_line(pen->cairo, -0.22, 0.22, 0.22, -0.22);
    ms_pen_stroke(pen->cairo, steel.dark, 1, 0.06);
}
