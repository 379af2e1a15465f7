/* A kit's thing that has no picture, drawn from its traits and its name.
 *
 * The name gives a hue and initials. The layer and the traits give the body:
 *
 *     a block stays put        a ball falls           a tag that points down leaves by an exit
 *     an arch is endless       a cog acts             a spiked ball can lose the game
 *     a pane shows its piece   shutters hide it       a gem matches
 *
 * Warning stripes stop rays, rivets withstand matches, and a burst does something as it breaks.
 */
#include "art/drawings.h"

#include "core/memory.h"

/* A hue from the name. It is duller than any piece's, so that it does not pass for a colour. */
MsTones ms_tones_of_name(const char *name)
{
    static const MsColor hues[] = {0xd4694f, 0xd6983c, 0x93ad3f, 0x55a862, 0x33a89a, 0x3f9fcc,
                                   0x5c80d9, 0x8970d6, 0xb866c2, 0xd9638f, 0x7389a3};
    MsColor base = hues[g_str_hash(name) % 251 % MS_LENGTH(hues)];
    return (MsTones){ms_color_mix(base, MS_WHITE, 0.68), base, ms_color_mix(base, MS_INK, 0.6)};
}

static const MsThingInfo *info_of(const MsPen *pen)
{
    return ms_thing_info(pen->kit, pen->thing);
}

static MsTones tones_of(const MsPen *pen)
{
    const MsThingInfo *info = info_of(pen);
    return pen->colors && ms_thing_has_one_color(info) ? ms_thing_tones(ms_first_color(pen->colors))
                                                       : ms_tones_of_name(info->name);
}

static bool loses(MsEffects effects)
{
    for (int i = 0; i < effects.count; i++)
        if (effects.items[i].kind == MS_EFFECT_LOSE)
            return true;
    return false;
}

static bool is_threat(const MsThingInfo *info)
{
    return loses(info->on_turn) || loses(info->on_break);
}

/* The first letters of the name's first and last words. Returns the width of their strokes. */
static double trace_initials(const MsPen *pen, MsPoint at, double height)
{
    const char *name = info_of(pen)->name, *hyphen = strrchr(name, '-');
    char initials[3] = {name[0]};
    if (hyphen && hyphen[1]) {
        initials[1] = hyphen[1];
        height *= 0.76;
    }
    ms_pen_text(pen->cairo, initials, at.x, at.y, height);
    return height * 0.24;
}

static void draw_initials(const MsPen *pen, MsPoint at, double height)
{
    if (!pen->detailed)
        return;
    ms_pen_stroke(pen->cairo, tones_of(pen).dark, 1, 1.9 * trace_initials(pen, at, height));
    ms_pen_stroke(pen->cairo, MS_WHITE, 1, trace_initials(pen, at, height));
}

/* For a thing that has to leave the middle of its cell to a piece. */
static void draw_label(const MsPen *pen, MsPoint at)
{
    MsTones tones = ms_tones_of_name(info_of(pen)->name);
    ms_pen_box(pen->cairo, at.x - 0.17, at.y - 0.15, 0.34, 0.3, 0.08);
    ms_pen_fill_edged(pen->cairo, tones.light, tones.dark, 0.022);
    if (pen->detailed)
        ms_pen_stroke(pen->cairo, tones.dark, 1, trace_initials(pen, at, 0.175));
}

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
    const MsThingInfo *info = info_of(pen);
    bool shaped = !(info->traits & (MS_TRAIT_BIG | MS_TRAIT_STOPS));
    if (shaped && is_threat(info))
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
    bool boxy = !(info_of(pen)->traits & (MS_TRAIT_FALLS | MS_TRAIT_ENDLESS)) &&
                info_of(pen)->on_turn.count == 0;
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
    const MsThingInfo *info = info_of(pen);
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

static void draw_cell_thing(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    const MsThingInfo *info = info_of(pen);
    MsTones tones = tones_of(pen);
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
    draw_initials(pen, (MsPoint){0, info->hit_by & MS_CAUSE_EXIT ? -0.09 : 0},
                  (info->color == MS_COLOR_EACH ? 0.2 : 0.3) * ms_shorter_side(pen));
}

/* It is a piece first of all, so it has its colour's outline. */
static void draw_matching_thing(const MsPen *pen)
{
    ms_draw_inside(pen, pen->colors ? ms_first_color(pen->colors) : MS_THING_DEALT,
                   (MsPoint){0, -0.02}, 0.96);
    draw_label(pen, (MsPoint){0.27, 0.29});
}

static void trace_cover(const MsPen *pen, double inset)
{
    if (info_of(pen)->traits & MS_TRAIT_FALLS)
        ms_pen_circle(pen->cairo, 0, 0, 0.51 - inset);
    else
        ms_pen_inset(pen, inset, 0.1);
}

/* One that rides on its piece is a bubble. */
static void draw_pane(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = tones_of(pen);
    trace_cover(pen, 0.06);
    ms_pen_fill(cairo, ms_color_mix(tones.light, MS_WHITE, 0.3), 0.26);
    trace_cover(pen, 0.06);
    ms_pen_stroke(cairo, tones.dark, 1, 0.095);
    trace_cover(pen, 0.06);
    ms_pen_stroke(cairo, ms_color_mix(tones.base, tones.light, 0.4), 1, 0.055);
    ms_pen_line(cairo, -0.31, -0.06, -0.06, -0.31);
    ms_pen_line(cairo, 0.16, 0.3, 0.3, 0.16);
    ms_pen_stroke(cairo, MS_WHITE, 0.75, 0.05);
    draw_label(pen, ms_corner_of(pen, -1, 1, 0.2));
}

static void draw_shutters(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = tones_of(pen);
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
    draw_initials(pen, (MsPoint){0, 0}, 0.3 * ms_shorter_side(pen));
}

/* One of four weaves, by the name, tells floors apart where only their edges show. */
static void draw_weave(const MsPen *pen, MsColor thread)
{
    cairo_t *cairo = pen->cairo;
    unsigned weave = g_str_hash(info_of(pen)->name) % 4;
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
static void draw_floor(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = tones_of(pen);
    double thinness = 0.55 / MAX(pen->number, 1) - 0.1;
    bool dark = pen->theme == MS_THEME_DARK;
    MsColor body =
        ms_color_mix(tones.base, dark ? tones.dark : tones.light, fmax(thinness * 1.4, 0));
    bool sticky = (info_of(pen)->traits & MS_TRAITS_CAN) != MS_TRAITS_CAN;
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
                  trace_initials(pen, (MsPoint){0, 0}, 0.26));
}

/* A jewel in a gold setting, which is bright enough to peek through a floor. */
static void draw_treasure(const MsPen *pen)
{
    double room = ms_shorter_side(pen);
    MsTones gold = ms_thing_tones(MS_THING_SCORE);
    ms_pen_inset(pen, 0.08, 0.3 * room);
    ms_pen_solid(pen, gold);
    ms_pen_inset(pen, 0.08 + 0.1 * room, 0.22 * room);
    ms_pen_solid(pen, tones_of(pen));
    draw_initials(pen, (MsPoint){0, 0}, 0.28 * room);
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

static void draw_threat_sign(cairo_t *cairo)
{
    static const MsPoint sign[] = {{0, -0.19}, {0.2, 0.15}, {-0.2, 0.15}};
    ms_pen_polygon(cairo, sign, MS_LENGTH(sign), 0.06);
    ms_pen_fill_edged(cairo, 0xe01b24, MS_WHITE, 0.024);
    ms_pen_line(cairo, 0, -0.07, 0, 0.02);
    ms_pen_line(cairo, 0, 0.095, 0, 0.096);
    ms_pen_stroke(cairo, MS_WHITE, 1, 0.048);
}

static void draw_clock_sign(cairo_t *cairo)
{
    ms_pen_circle(cairo, 0, 0, 0.135);
    ms_pen_fill_edged(cairo, MS_WHITE, 0x2a2545, 0.028);
    ms_pen_line(cairo, 0, -0.08, 0, 0);
    cairo_line_to(cairo, 0.06, 0.035);
    ms_pen_stroke(cairo, 0x2a2545, 1, 0.036);
}

/* In the corner that the hit points leave free. */
static void draw_sign(const MsPen *pen)
{
    const MsThingInfo *info = info_of(pen);
    if (!pen->detailed || (!is_threat(info) && info->on_turn.count == 0))
        return;
    MsPoint at = ms_corner_of(pen, 1, info->layer == MS_LAYER_CELLS ? -1 : 1, 0.21);
    ms_pen_zoom(pen->cairo, at.x, at.y, 1);
    (is_threat(info) ? draw_threat_sign : draw_clock_sign)(pen->cairo);
    cairo_restore(pen->cairo);
}

void ms_draw_from_traits(const MsPen *pen)
{
    const MsThingInfo *info = info_of(pen);
    if (info->layer == MS_LAYER_BURIED)
        draw_treasure(pen);
    else if (info->layer == MS_LAYER_FLOOR)
        draw_floor(pen);
    else if (info->layer == MS_LAYER_LOCKS)
        (info->traits & MS_TRAIT_MATCHES ? draw_pane : draw_shutters)(pen);
    else if (ms_thing_matches_itself(info))
        draw_matching_thing(pen);
    else
        draw_cell_thing(pen);

    draw_sign(pen);
    if (!ms_thing_matches_itself(info))
        ms_draw_colors(pen);
    if (info->traits & MS_TRAIT_ENDLESS && pen->detailed)
        ms_draw_endless(pen);
    ms_draw_hit_points(pen);
}
