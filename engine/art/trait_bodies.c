/* A kit's cell things, shaped by their traits. */
#include "art/traits.h"

#include "core/memory.h"

static void trace_cog(cairo_t *cairo)
{
    MsPoint corners[32];
    for (int i = 0; i < MS_LENGTH(corners); i++) {
        double angle = (i - 0.5) * 2 * G_PI / MS_LENGTH(corners), reach = i % 4 < 2 ? 0.46 : 0.37;
        corners[i] = (MsPoint){reach * sin(angle), reach * cos(angle)};
    }
    ms_pen_polygon(cairo, corners, MS_LENGTH(corners), 0.03);
}

static void trace_arch(cairo_t *cairo)
{
    cairo_arc(cairo, 0, -0.02, 0.42, G_PI, 0);
    cairo_line_to(cairo, 0.42, 0.43);
    cairo_line_to(cairo, -0.42, 0.43);
    cairo_close_path(cairo);
}

static void trace_body(const MsPen *pen)
{
    static const MsPoint tag[] = {
        {-0.37, -0.41}, {0.37, -0.41}, {0.37, 0.14}, {0, 0.47}, {-0.37, 0.14}};
    const MsThingInfo *info = ms_pen_info(pen);
    bool shaped = !(info->traits & (MS_TRAIT_BIG | MS_TRAIT_STOPS));
    if (shaped && ms_is_threat(info))
        ms_pen_burst(pen->cairo, 10, 0.49, 0.35);
    else if (info->hit_by & MS_CAUSE_EXIT)
        ms_pen_polygon(pen->cairo, tag, MS_LENGTH(tag), 0.1);
    else if (info->traits & MS_TRAIT_FALLS)
        ms_pen_circle(pen->cairo, 0, 0, 0.405);
    else if (shaped && info->on_turn.count > 0)
        trace_cog(pen->cairo);
    else if (shaped && info->traits & MS_TRAIT_ENDLESS)
        trace_arch(pen->cairo);
    else
        ms_pen_inset(pen, 0.06, 0.11);
}

/* Slanted lines over the whole thing, for a clip to cut. */
static void trace_hatching(const MsPen *pen, double pitch)
{
    int count = (int)((pen->width + pen->height) / pitch / 2) + 1;
    double half = pen->height / 2;
    for (int i = -count; i <= count; i++)
        ms_pen_line(pen->cairo, i * pitch - half, half, i * pitch + half, -half);
}

static void draw_warning_stripes(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    cairo_save(cairo);
    cairo_rectangle(cairo, -pen->width / 2, -pen->height / 2, pen->width, 0.21);
    cairo_rectangle(cairo, -pen->width / 2, pen->height / 2 - 0.21, pen->width, 0.21);
    cairo_clip_preserve(cairo);
    ms_pen_fill(cairo, 0xffcf33, 1);
    trace_hatching(pen, 0.25);
    ms_pen_stroke(cairo, 0x2a2545, 1, 0.085);
    cairo_restore(cairo);
}

static void draw_rivets(const MsPen *pen, MsTones tones)
{
    bool boxy = !(ms_pen_info(pen)->traits & (MS_TRAIT_FALLS | MS_TRAIT_ENDLESS)) &&
                ms_pen_info(pen)->on_turn.count == 0;
    for (int i = 0; i < 4; i++) {
        MsPoint at = ms_corner_of(pen, i % 2 ? 1 : -1, i / 2 ? 1 : -1, boxy ? 0.17 : 0.27);
        ms_pen_circle(pen->cairo, at.x, at.y, 0.036);
    }
    ms_pen_fill_edged(pen->cairo, MS_WHITE, tones.dark, 0.02);
}

/* A bevel: the outline again, lit where it is moved down and shaded where it is moved up. */
static void draw_relief(const MsPen *pen, MsTones tones)
{
    for (int side = -1; side <= 1; side += 2) {
        ms_pen_zoom(pen->cairo, side * 0.012, side * 0.03, 1);
        trace_body(pen);
        cairo_restore(pen->cairo);
        ms_pen_stroke(pen->cairo, side > 0 ? tones.light : tones.dark, side > 0 ? 0.75 : 0.4,
                      0.055);
    }
}

static void draw_face(const MsPen *pen, MsTones tones)
{
    const MsThingInfo *info = ms_pen_info(pen);
    cairo_t *cairo = pen->cairo;
    double room = ms_shorter_side(pen);
    if (info->traits & MS_TRAIT_BIG) {
        ms_pen_inset(pen, 0.06 + 0.06 * room, 0.1);
        ms_pen_fill(cairo, tones.dark, 0.22);
    }
    if (info->on_break.count > 0) {
        ms_pen_burst(cairo, 12, 0.37 * room, 0.26 * room);
        ms_pen_fill(cairo, tones.light, 0.8);
    } else if (info->hit_by & MS_CAUSE_EXIT) {
        ms_pen_chevron(cairo, 0.25, 0.15);
        ms_pen_stroke(cairo, MS_WHITE, 0.95, 0.06);
    } else {
        ms_pen_circle(cairo, 0, 0, 0.285 * room);
        ms_pen_fill(cairo, tones.dark, 0.25);
    }
    if (info->traits & MS_TRAIT_STOPS)
        draw_warning_stripes(pen);
    else if (!(info->hit_by & ~(unsigned)MS_CAUSE_BLAST) && info->clear_count == 0)
        draw_rivets(pen, tones);
}

void ms_draw_cell_thing(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    const MsThingInfo *info = ms_pen_info(pen);
    MsTones tones = ms_pen_tones(pen);
    trace_body(pen);
    if (info->traits & MS_TRAIT_FALLS)
        ms_pen_shadow(pen);
    ms_pen_solid(pen, tones);
    if (!pen->detailed)
        return;
    cairo_save(cairo);
    trace_body(pen);
    cairo_clip(cairo);
    draw_relief(pen, tones);
    draw_face(pen, tones);
    cairo_restore(cairo);
    ms_draw_initials(pen, (MsPoint){0, info->hit_by & MS_CAUSE_EXIT ? -0.09 : 0},
                     (info->color == MS_COLOR_EACH ? 0.2 : 0.3) * ms_shorter_side(pen));
}

/* It is a piece first of all, so it has its colour's outline. */
void ms_draw_matching_thing(const MsPen *pen)
{
    ms_draw_inside(pen, pen->colors ? ms_first_color(pen->colors) : MS_THING_DEALT,
                   (MsPoint){0, -0.02}, 0.96);
    ms_draw_label(pen, (MsPoint){0.27, 0.29});
}
