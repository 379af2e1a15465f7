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
#include "art/traits.h"

#include "core/memory.h"

/* A hue from the name. It is duller than any piece's, so that it does not pass for a colour. */
MsTones ms_tones_of_name(const char *name)
{
    static const MsColor hues[] = {0xd4694f, 0xd6983c, 0x93ad3f, 0x55a862, 0x33a89a, 0x3f9fcc,
                                   0x5c80d9, 0x8970d6, 0xb866c2, 0xd9638f, 0x7389a3};
    MsColor base = hues[g_str_hash(name) % 251 % MS_LENGTH(hues)];
    return (MsTones){ms_color_mix(base, MS_WHITE, 0.68), base, ms_color_mix(base, MS_INK, 0.6)};
}

const MsThingInfo *ms_pen_info(const MsPen *pen)
{
    return ms_thing_info(pen->kit, pen->thing);
}

MsTones ms_pen_tones(const MsPen *pen)
{
    const MsThingInfo *info = ms_pen_info(pen);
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

bool ms_is_threat(const MsThingInfo *info)
{
    return loses(info->on_turn) || loses(info->on_break);
}

/* The first letters of the name's first and last words. Returns the width of their strokes. */
double ms_trace_initials(const MsPen *pen, MsPoint at, double height)
{
    const char *name = ms_pen_info(pen)->name, *hyphen = strrchr(name, '-');
    char initials[3] = {name[0]};
    if (hyphen && hyphen[1]) {
        initials[1] = hyphen[1];
        height *= 0.76;
    }
    ms_pen_text(pen->cairo, initials, at.x, at.y, height);
    return height * 0.24;
}

void ms_draw_initials(const MsPen *pen, MsPoint at, double height)
{
    if (!pen->detailed)
        return;
    ms_pen_stroke(pen->cairo, ms_pen_tones(pen).dark, 1, 1.9 * ms_trace_initials(pen, at, height));
    ms_pen_stroke(pen->cairo, MS_WHITE, 1, ms_trace_initials(pen, at, height));
}

/* For a thing that has to leave the middle of its cell to a piece. */
void ms_draw_label(const MsPen *pen, MsPoint at)
{
    MsTones tones = ms_tones_of_name(ms_pen_info(pen)->name);
    ms_pen_box(pen->cairo, at.x - 0.17, at.y - 0.15, 0.34, 0.3, 0.08);
    ms_pen_fill_edged(pen->cairo, tones.light, tones.dark, 0.022);
    if (pen->detailed)
        ms_pen_stroke(pen->cairo, tones.dark, 1, ms_trace_initials(pen, at, 0.175));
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
    const MsThingInfo *info = ms_pen_info(pen);
    if (!pen->detailed || (!ms_is_threat(info) && info->on_turn.count == 0))
        return;
    MsPoint at = ms_corner_of(pen, 1, info->layer == MS_LAYER_CELLS ? -1 : 1, 0.21);
    ms_pen_zoom(pen->cairo, at.x, at.y, 1);
    (ms_is_threat(info) ? draw_threat_sign : draw_clock_sign)(pen->cairo);
    cairo_restore(pen->cairo);
}

void ms_draw_from_traits(const MsPen *pen)
{
    const MsThingInfo *info = ms_pen_info(pen);
    if (info->layer == MS_LAYER_BURIED)
        ms_draw_treasure(pen);
    else if (info->layer == MS_LAYER_FLOOR)
        ms_draw_floor(pen);
    else if (info->layer == MS_LAYER_LOCKS)
        (info->traits & MS_TRAIT_MATCHES ? ms_draw_pane : ms_draw_shutters)(pen);
    else if (ms_thing_matches_itself(info))
        ms_draw_matching_thing(pen);
    else
        ms_draw_cell_thing(pen);

    draw_sign(pen);
    if (!ms_thing_matches_itself(info))
        ms_draw_colors(pen);
    if (info->traits & MS_TRAIT_ENDLESS && pen->detailed)
        ms_draw_endless(pen);
    ms_draw_hit_points(pen);
}
