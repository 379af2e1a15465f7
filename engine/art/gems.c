/* Gems, the piece that is still to be dealt, and the prism. */
#include "art/drawings.h"

#include "core/memory.h"

/* The outline of a cut, clockwise. Each colour has its own, so a board reads without colour. */
typedef struct {
    int count;
    double rounding;
    double heart_y; /* the point that the flat top shrinks towards */
    MsPoint corners[12];
} Cut;

/* clang-format off */
static const Cut cuts[MS_COLOR_COUNT] = {
    /* A heart. */
    {10, 0.09, -0.02, {{0, -0.22}, {0.13, -0.36}, {0.3, -0.35}, {0.42, -0.19}, {0.37, 0.05},
                       {0, 0.42}, {-0.37, 0.05}, {-0.42, -0.19}, {-0.3, -0.35}, {-0.13, -0.36}}},
    /* A square. */
    {8, 0.03, -0.02, {{-0.23, -0.34}, {0.23, -0.34}, {0.34, -0.23}, {0.34, 0.23}, {0.23, 0.34},
                      {-0.23, 0.34}, {-0.34, 0.23}, {-0.34, -0.23}}},
    /* A diamond. */
    {4, 0.08, -0.02, {{0, -0.45}, {0.42, 0}, {0, 0.44}, {-0.42, 0}}},
    /* A star. */
    {10, 0.06, 0.02, {{0, -0.43}, {0.147, -0.177}, {0.433, -0.116}, {0.238, 0.102}, {0.267, 0.393},
                      {0, 0.275}, {-0.267, 0.393}, {-0.238, 0.102}, {-0.433, -0.116},
                      {-0.147, -0.177}}},
    /* A triangle. */
    {3, 0.13, 0.07, {{0, -0.45}, {0.46, 0.34}, {-0.46, 0.34}}},
    /* A hexagon. */
    {6, 0.05, -0.02, {{-0.21, -0.355}, {0.21, -0.355}, {0.415, 0}, {0.21, 0.355}, {-0.21, 0.355},
                      {-0.415, 0}}},
    /* A drop. */
    {7, 0.12, 0.08, {{0, -0.47}, {0.32, -0.02}, {0.32, 0.23}, {0.13, 0.4}, {-0.13, 0.4},
                     {-0.32, 0.23}, {-0.32, -0.02}}},
    /* A round. */
    {10, 0.2, -0.02, {{0, -0.39}, {0.229, -0.316}, {0.371, -0.121}, {0.371, 0.121}, {0.229, 0.316},
                      {0, 0.39}, {-0.229, 0.316}, {-0.371, 0.121}, {-0.371, -0.121},
                      {-0.229, -0.316}}},
};
/* clang-format on */

static MsPoint on_table(const Cut *cut, int corner)
{
    const double share = 0.56;
    MsPoint outer = cut->corners[corner % cut->count];
    return (MsPoint){outer.x * share, cut->heart_y + (outer.y - cut->heart_y) * share};
}

/* A facet is as bright as it faces the light, which comes from the upper left. */
static void draw_facet(cairo_t *cairo, const Cut *cut, int index, MsTones tones)
{
    MsPoint from = cut->corners[index], to = cut->corners[(index + 1) % cut->count];
    double facing = cos(atan2(from.x - to.x, to.y - from.y) + G_PI * 0.66);
    MsPoint facet[] = {from, to, on_table(cut, index + 1), on_table(cut, index)};
    ms_pen_polygon(cairo, facet, MS_LENGTH(facet), 0);
    ms_pen_fill(cairo, facing > 0 ? tones.light : tones.dark,
                fabs(facing) * (facing > 0 ? 0.9 : 0.6));
}

static void draw_table(cairo_t *cairo, const Cut *cut, MsTones tones)
{
    MsPoint table[MS_LENGTH(cut->corners)];
    for (int i = 0; i < cut->count; i++)
        table[i] = on_table(cut, i);
    ms_pen_polygon(cairo, table, cut->count, 0);
    ms_pen_stroke(cairo, tones.light, 0.75, 0.016);

    ms_pen_polygon(cairo, table, cut->count, 0);
    cairo_clip(cairo);
    ms_pen_ellipse(cairo, -0.2, cut->heart_y - 0.24, 0.42, 0.29);
    ms_pen_fill(cairo, MS_WHITE, 0.24);
}

void ms_draw_gem(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    const Cut *cut = &cuts[pen->thing - MS_THING_RED];
    MsTones tones = ms_thing_tones(pen->thing);
    ms_pen_polygon(cairo, cut->corners, cut->count, cut->rounding);
    ms_pen_shadow(pen);
    ms_pen_solid(pen, tones);
    if (!pen->detailed)
        return;

    cairo_save(cairo);
    ms_pen_polygon(cairo, cut->corners, cut->count, cut->rounding);
    cairo_clip(cairo);
    for (int i = 0; i < cut->count; i++)
        draw_facet(cairo, cut, i, tones);
    draw_table(cairo, cut, tones);
    cairo_restore(cairo);
    ms_pen_sparkle(cairo, -0.12, cut->heart_y - 0.14, 0.115);
    ms_pen_fill(cairo, MS_WHITE, 0.95);
}

/* The outline of a piece, which may be a kit's picture, in the colour of a bare cell. */
void ms_draw_gem_backing(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    cairo_save(cairo);
    ms_pen_square(cairo, 0.5, 0);
    cairo_clip(cairo);
    cairo_push_group(cairo);
    ms_draw_thing(pen);
    cairo_pattern_t *piece = cairo_pop_group(cairo);
    ms_pen_use_color(cairo, ms_board_colors(pen->theme)->cell, 1);
    cairo_mask(cairo, piece);
    cairo_pattern_destroy(piece);
    cairo_restore(cairo);
}

void ms_draw_dealt(const MsPen *pen)
{
    const MsBoardColors *colors = ms_board_colors(pen->theme);
    ms_pen_circle(pen->cairo, 0, 0, 0.29);
    ms_pen_fill(pen->cairo, colors->faint, 0.55);
    if (!pen->detailed)
        return;
    ms_pen_sparkle(pen->cairo, 0, 0, 0.19);
    ms_pen_fill(pen->cairo, MS_WHITE, pen->theme == MS_THEME_DARK ? 0.5 : 0.95);
}

static void draw_swirl(cairo_t *cairo, double radius)
{
    static const MsThing rainbow[] = {MS_THING_RED,   MS_THING_ORANGE, MS_THING_YELLOW,
                                      MS_THING_GREEN, MS_THING_CYAN,   MS_THING_BLUE,
                                      MS_THING_PURPLE};
    double slice = 2 * G_PI / MS_LENGTH(rainbow);
    cairo_save(cairo);
    for (int i = 0; i < MS_LENGTH(rainbow); i++) {
        cairo_move_to(cairo, 0, 0);
        cairo_arc(cairo, 0, 0, radius, 0, slice);
        ms_pen_fill(cairo, ms_thing_tones(rainbow[i]).base, 1);
        cairo_rotate(cairo, slice);
    }
    cairo_restore(cairo);
}

void ms_draw_prism(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    ms_pen_circle(cairo, 0, 0, 0.405);
    ms_pen_shadow(pen);
    ms_pen_fill_edged(cairo, MS_WHITE, MS_INK, 0.026);
    draw_swirl(cairo, pen->detailed ? 0.37 : 0.42);
    if (!pen->detailed)
        return;
    for (int ring = 1; ring <= 4; ring++) {
        ms_pen_circle(cairo, 0, 0, 0.06 * ring);
        ms_pen_fill(cairo, MS_WHITE, 0.2);
    }
    cairo_arc(cairo, 0, 0, 0.335, G_PI * 0.05, G_PI * 0.75);
    ms_pen_stroke(cairo, MS_INK, 0.18, 0.07);
    cairo_arc(cairo, 0, 0, 0.3, G_PI * 1.12, G_PI * 1.4);
    ms_pen_stroke(cairo, MS_WHITE, 0.8, 0.05);
    ms_pen_sparkle(cairo, 0, 0, 0.33);
    ms_pen_fill(cairo, MS_WHITE, 1);
}
