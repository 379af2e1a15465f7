/* The built-in obstacles and floors. Each layer adds a brace, a bubble or a chain. */
#include "art/drawings.h"

#include "core/memory.h"

static MsTones deepen(MsTones tones, double share)
{
    return (MsTones){ms_color_mix(tones.light, tones.base, share),
                     ms_color_mix(tones.base, tones.dark, share),
                     ms_color_mix(tones.dark, MS_INK, share / 2)};
}

static void draw_planks(cairo_t *cairo, MsTones wood)
{
    for (int i = 0; i < 4; i++) {
        double left = -0.34 + i * 0.17, knot = (i * 5 % 4 - 1.5) * (i % 2 ? 0.13 : -0.11);
        cairo_rectangle(cairo, left, -0.34, 0.17, 0.68);
        ms_pen_fill(cairo, wood.dark, i % 2 ? 0.42 : 0.3);
        ms_pen_line(cairo, left, -0.33, left, 0.33);
        ms_pen_stroke(cairo, wood.dark, 0.9, 0.018);
        ms_pen_line(cairo, left + 0.06, knot - 0.1, left + 0.06, knot + 0.06);
        ms_pen_line(cairo, left + 0.11, knot - 0.02, left + 0.11, knot + 0.12);
        ms_pen_stroke(cairo, wood.dark, 0.4, 0.012);
    }
    cairo_rectangle(cairo, -0.34, -0.34, 0.68, 0.05);
    ms_pen_fill(cairo, wood.dark, 0.45);
}

static void draw_brace(cairo_t *cairo, MsTones tones, double mirror)
{
    const MsPoint brace[] = {{-0.34 * mirror, 0.34}, {-0.34 * mirror, 0.23},
                             {0.23 * mirror, -0.34}, {0.34 * mirror, -0.34},
                             {0.34 * mirror, -0.23}, {-0.23 * mirror, 0.34}};
    ms_pen_polygon(cairo, brace, MS_LENGTH(brace), 0);
    ms_pen_fill_edged(cairo, ms_color_mix(tones.base, tones.light, 0.2), tones.dark, 0.016);
    ms_pen_line(cairo, -0.31 * mirror, 0.235, 0.235 * mirror, -0.31);
    ms_pen_stroke(cairo, tones.light, 0.8, 0.02);
}

static void draw_corners(cairo_t *cairo, MsTones tones, bool plated)
{
    const MsPoint plate[] = {{0.45, 0.45}, {0.18, 0.45}, {0.18, 0.32},
                             {0.32, 0.32}, {0.32, 0.18}, {0.45, 0.18}};
    cairo_save(cairo);
    for (int i = 0; i < 4; i++) {
        if (plated) {
            ms_pen_polygon(cairo, plate, MS_LENGTH(plate), 0.04);
            ms_pen_fill_edged(cairo, tones.light, tones.dark, 0.016);
        }
        ms_pen_circle(cairo, 0.388, 0.388, 0.022);
        ms_pen_fill(cairo, tones.dark, 1);
        cairo_rotate(cairo, G_PI / 2);
    }
    cairo_restore(cairo);
}

/* Bare planks get one brace, a second, iron corners, and at last an iron frame. */
void ms_draw_crate(const MsPen *pen)
{
    static const MsTones iron = {0xdbe2ee, 0x8f9bb3, 0x333a50};
    cairo_t *cairo = pen->cairo;
    int layers = CLAMP(pen->number, 1, 5);
    MsTones wood = deepen(ms_thing_tones(pen->thing), (layers - 1) * 0.14);
    MsTones frame = layers > 4 ? iron : wood;
    ms_pen_square(cairo, 0.445, 0.07);
    ms_pen_solid(pen, frame);
    if (!pen->detailed)
        return;
    ms_pen_square(cairo, 0.34, 0);
    ms_pen_fill(cairo, wood.base, 1);
    draw_planks(cairo, wood);
    if (layers > 2)
        draw_brace(cairo, frame, -1);
    if (layers > 1)
        draw_brace(cairo, frame, 1);
    ms_pen_square(cairo, 0.34, 0.01);
    ms_pen_stroke(cairo, frame.dark, 1, 0.02);
    ms_pen_line(cairo, -0.38, -0.42, 0.38, -0.42);
    ms_pen_stroke(cairo, frame.light, 0.9, 0.025);
    draw_corners(cairo, layers > 3 ? iron : wood, layers > 3);
    ms_draw_hit_points(pen);
}

/* A square that wobbles: its sides dip in the middle. */
static void trace_wobble(cairo_t *cairo, double half)
{
    cairo_save(cairo);
    cairo_scale(cairo, half, half);
    cairo_move_to(cairo, -0.6, -1);
    for (int side = 0; side < 4; side++) {
        cairo_curve_to(cairo, -0.35, -1, -0.25, -0.95, 0, -0.95);
        cairo_curve_to(cairo, 0.25, -0.95, 0.35, -1, 0.6, -1);
        cairo_curve_to(cairo, 0.87, -1, 1, -0.87, 1, -0.6);
        cairo_rotate(cairo, G_PI / 2);
    }
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

/* Light passes through jelly: it is deep at the edges and glows low in the middle. */
static void fill_glowing(cairo_t *cairo, MsColor glow, MsColor body, MsColor deep)
{
    cairo_pattern_t *gradient = cairo_pattern_create_radial(0.04, 0.14, 0.05, 0, 0.03, 0.64);
    ms_pen_add_stop(gradient, 0, glow);
    ms_pen_add_stop(gradient, 0.6, body);
    ms_pen_add_stop(gradient, 1, deep);
    cairo_set_source(cairo, gradient);
    cairo_fill(cairo);
    cairo_pattern_destroy(gradient);
}

/* All that tells it and its layers lies at the edge, which no piece covers. */
void ms_draw_jelly(const MsPen *pen)
{
    static const MsColor bodies[MS_THEME_COUNT][3] = {
        [MS_THEME_LIGHT] = {0xffc4e4, 0xfa86c8, 0xd93ea4},
        [MS_THEME_DARK] = {0x86408c, 0xbd45a6, 0xf55cc0},
    };
    int layers = CLAMP(pen->number, 1, MS_LENGTH(bodies[0]));
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(pen->thing);
    MsColor body = bodies[pen->theme][layers - 1], deep = ms_color_mix(body, tones.dark, 0.42);
    trace_wobble(cairo, 0.472);
    ms_pen_fill_edged(cairo, body, ms_color_mix(body, tones.dark, 0.65), 0.018);
    if (!pen->detailed)
        return;
    trace_wobble(cairo, 0.472);
    fill_glowing(cairo, ms_color_mix(body, MS_WHITE, 0.55), body, deep);
    for (int ring = 1; ring < layers; ring++) {
        trace_wobble(cairo, 0.472 - ring * 0.07);
        ms_pen_stroke(cairo, tones.light, 0.4, 0.018);
    }
    cairo_move_to(cairo, -0.405, -0.17);
    cairo_curve_to(cairo, -0.42, -0.36, -0.36, -0.42, -0.17, -0.405);
    ms_pen_stroke(cairo, MS_WHITE, 0.9, 0.05);
    cairo_move_to(cairo, 0.41, 0.14);
    cairo_curve_to(cairo, 0.43, 0.37, 0.37, 0.43, 0.14, 0.41);
    ms_pen_stroke(cairo, tones.light, 0.75, 0.04);
    ms_pen_circle(cairo, -0.08, -0.395, 0.022);
    ms_pen_fill(cairo, MS_WHITE, 0.9);
    ms_pen_circle(cairo, 0.35, -0.34, 0.035);
    ms_pen_circle(cairo, 0.39, -0.24, 0.018);
    ms_pen_stroke(cairo, MS_WHITE, 0.6, 0.014);
    if (layers > 1)
        ms_draw_pips(pen, tones.dark);
}

static void trace_chain(cairo_t *cairo, int links)
{
    const double pitch = 0.235;
    for (int i = 0; i < links; i++) {
        double x = (i - (links - 1) / 2.0) * pitch;
        ms_pen_box(cairo, x - 0.085, -0.048, 0.17, 0.096, 0.048);
        if (i > 0)
            ms_pen_line(cairo, x - pitch + 0.06, 0, x - 0.06, 0);
    }
}

static void draw_chain(const MsPen *pen, double angle, int links)
{
    cairo_t *cairo = pen->cairo;
    MsTones steel = ms_thing_tones(pen->thing);
    cairo_save(cairo);
    cairo_rotate(cairo, angle);
    if (pen->detailed) {
        trace_chain(cairo, links);
        ms_pen_stroke(cairo, steel.dark, 1, 0.066);
        trace_chain(cairo, links);
        ms_pen_stroke(cairo, steel.light, 1, 0.03);
    } else {
        ms_pen_line(cairo, -0.1 * links, 0, 0.1 * links, 0);
        ms_pen_stroke(cairo, pen->theme == MS_THEME_DARK ? steel.light : steel.dark, 1, 0.13);
    }
    cairo_restore(cairo);
}

static void draw_padlock(const MsPen *pen, double width, int keyholes)
{
    cairo_t *cairo = pen->cairo;
    MsTones steel = ms_thing_tones(pen->thing);
    double half = width / 2, shackle = width * 0.3;
    ms_pen_box(cairo, -shackle, -0.62 * width, 2 * shackle, width * 0.9, shackle);
    ms_pen_stroke(cairo, steel.dark, 1, width * 0.12 + 0.045);
    ms_pen_box(cairo, -shackle, -0.62 * width, 2 * shackle, width * 0.9, shackle);
    ms_pen_stroke(cairo, steel.light, 1, width * 0.12);
    ms_pen_box(cairo, -half, -0.2 * width, width, width * 0.8, width * 0.17);
    ms_pen_solid(pen, (MsTones){MS_WHITE, steel.base, steel.dark});
    for (int i = 0; i < keyholes; i++) {
        double x = (i - (keyholes - 1) / 2.0) * width * 0.27;
        ms_pen_line(cairo, x, width * 0.07, x, width * 0.33);
    }
    ms_pen_stroke(cairo, steel.dark, 1, width * 0.16);
}

void ms_draw_lock(const MsPen *pen)
{
    if (pen->number > 2)
        draw_chain(pen, 0, 4);
    if (pen->number > 1)
        draw_chain(pen, G_PI / 4, 5);
    draw_chain(pen, -G_PI / 4, 5);
    if (pen->detailed)
        draw_padlock(pen, 0.23, 1);
}

/* Chains need a piece to hold, so the icon is the padlock, with a keyhole for each layer. */
void ms_draw_lock_icon(const MsPen *pen)
{
    draw_padlock(pen, 0.64, pen->number);
}

void ms_draw_stone(const MsPen *pen)
{
    static const MsPoint outline[] = {{-0.2, -0.33}, {0.14, -0.38}, {0.37, -0.14}, {0.42, 0.2},
                                      {0.24, 0.37},  {-0.26, 0.37}, {-0.43, 0.15}, {-0.37, -0.13}};
    static const MsPoint top[] = {
        {-0.18, -0.29}, {0.12, -0.33}, {0.22, -0.13}, {-0.04, 0.02}, {-0.32, -0.1}};
    static const MsPoint flank[] = {{0.24, -0.1}, {0.35, -0.11}, {0.4, 0.19},
                                    {0.23, 0.35}, {0.03, 0.35},  {0.2, 0.17}};
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(pen->thing);
    ms_pen_polygon(cairo, outline, MS_LENGTH(outline), 0.08);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, tones);
    if (!pen->detailed)
        return;
    ms_pen_polygon(cairo, top, MS_LENGTH(top), 0.05);
    ms_pen_fill(cairo, tones.light, 0.6);
    ms_pen_polygon(cairo, flank, MS_LENGTH(flank), 0.04);
    ms_pen_fill(cairo, tones.dark, 0.35);
    ms_pen_line(cairo, -0.13, 0.36, -0.08, 0.22);
    cairo_line_to(cairo, -0.18, 0.12);
    ms_pen_line(cairo, -0.08, 0.22, 0.03, 0.15);
    ms_pen_stroke(cairo, tones.dark, 0.9, 0.025);
}

void ms_draw_moss(const MsPen *pen)
{
    static const MsPoint tufts[] = {{-0.24, -0.24}, {0.03, -0.28}, {0.27, -0.2}, {-0.1, -0.02},
                                    {0.17, 0.03},   {-0.28, 0.14}, {0.0, 0.25},  {0.27, 0.26}};
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(pen->thing);
    for (int i = 0; i < 16; i++) {
        double angle = i * G_PI / 8, reach = 0.34 / fmax(fabs(cos(angle)), fabs(sin(angle)));
        reach = fmin(reach, 0.44);
        ms_pen_circle(cairo, reach * cos(angle), reach * sin(angle), 0.125);
    }
    ms_pen_square(cairo, 0.34, 0);
    ms_pen_solid(pen, deepen(tones, 0.25));
    for (int i = 0; pen->detailed && i < MS_LENGTH(tufts); i++) {
        MsPoint tuft = tufts[i];
        ms_pen_circle(cairo, tuft.x, tuft.y + 0.03, 0.125);
        ms_pen_fill(cairo, tones.dark, 0.55);
        ms_pen_circle(cairo, tuft.x, tuft.y, 0.12);
        ms_pen_fill(cairo, ms_color_mix(tones.base, tones.light, 0.2 - tuft.y * 0.6), 1);
        ms_pen_circle(cairo, tuft.x - 0.04, tuft.y - 0.04, 0.024);
        ms_pen_circle(cairo, tuft.x + 0.035, tuft.y - 0.015, 0.015);
        ms_pen_fill(cairo, tones.light, 1);
    }
}

/* A tied sack, marked with the way that it has to go. */
void ms_draw_cargo(const MsPen *pen)
{
    static const MsPoint sack[] = {{-0.24, -0.43}, {-0.07, -0.37}, {0.03, -0.44}, {0.24, -0.4},
                                   {0.09, -0.21},  {0.36, 0},      {0.42, 0.41},  {-0.42, 0.41},
                                   {-0.36, 0},     {-0.09, -0.21}};
    static const MsPoint arrow[] = {{-0.06, -0.05}, {0.06, -0.05}, {0.06, 0.11}, {0.17, 0.11},
                                    {0, 0.32},      {-0.17, 0.11}, {-0.06, 0.11}};
    cairo_t *cairo = pen->cairo;
    ms_pen_polygon(cairo, sack, MS_LENGTH(sack), 0.2);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, ms_thing_tones(pen->thing));
    ms_pen_polygon(cairo, arrow, MS_LENGTH(arrow), 0.02);
    ms_pen_fill(cairo, ms_thing_tones(MS_THING_EXIT).dark, 1);
    if (!pen->detailed)
        return;
    ms_pen_box(cairo, -0.16, -0.245, 0.32, 0.07, 0.035);
    ms_pen_fill_edged(cairo, 0xe5484d, 0x6e1420, 0.018);
    cairo_arc(cairo, -0.03, 0.17, 0.26, G_PI * 1.0, G_PI * 1.22);
    ms_pen_stroke(cairo, MS_WHITE, 0.7, 0.04);
}

/* It fills the cell to the edge, so that neighbours join into one rug. */
void ms_draw_carpet(const MsPen *pen)
{
    const MsColor thread = 0xf7d98b;
    const double stitches[] = {0.05, 0.06};
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(pen->thing);
    ms_pen_square(cairo, 0.5, 0.06);
    ms_pen_fill(cairo, tones.base, 1);
    if (!pen->detailed)
        return;
    const MsPoint lozenge[] = {{0, -0.33}, {0.33, 0}, {0, 0.33}, {-0.33, 0}};
    ms_pen_polygon(cairo, lozenge, MS_LENGTH(lozenge), 0.03);
    ms_pen_fill_edged(cairo, tones.dark, tones.light, 0.018);
    ms_pen_sparkle(cairo, 0, 0, 0.18);
    ms_pen_fill(cairo, thread, 0.9);
    cairo_save(cairo);
    cairo_set_dash(cairo, stitches, MS_LENGTH(stitches), 0);
    ms_pen_square(cairo, 0.43, 0.03);
    ms_pen_stroke(cairo, thread, 0.95, 0.026);
    cairo_restore(cairo);
}
