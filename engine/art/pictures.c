/* Chooses among a kit's pictures of a thing, and draws the one that suits a tile. */
#include "art/drawings.h"
#include "art/files.h"

/* Higher for a file that says more of the tile, and 0 for one that would show it wrongly. The
 * colour counts most. A list that is too short serves the rest with its last picture. */
static int suitability(const MsArtFile *file, MsThing color, int depth)
{
    if (file->depth > MAX(depth, 1) || (file->color && file->color != color))
        return 0;
    return 1 + file->depth + (file->color ? MS_MAX_HIT_POINTS + 1 : 0);
}

static const MsArtFile *choose_file(const MsKit *kit, MsThing thing, MsColorSet colors, int depth)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    bool one_color = info->color != MS_COLOR_EACH && colors != MS_ALL_COLORS;
    MsThing color = ms_thing_is_color(thing) ? thing
                    : one_color              ? ms_first_color(colors)
                                             : MS_THING_NONE;
    const MsArtFile *best = NULL;
    int best_suitability = 0;
    for (int i = 0; kit && i < kit->art_count; i++) {
        const MsArtFile *file = &kit->art[i];
        int suits = suitability(file, color, depth);
        if (suits > best_suitability && strcmp(file->thing.text, info->name) == 0) {
            best = file;
            best_suitability = suits;
        }
    }
    return best;
}

/* The mean of what is not clear. */
static MsColor mean_color(cairo_surface_t *picture)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    int count = cairo_image_surface_get_width(picture) * cairo_image_surface_get_height(picture);
    uint64_t sums[4] = {0}; /* blue, green and red, each times alpha, and alpha */
    for (int i = 0; i < count; i += 7)
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += pixels[i] >> 8 * channel & 0xff;
    MsColor mean = 0;
    for (int channel = 0; channel < 3; channel++)
        mean |= (MsColor)(sums[channel] * 255 / MAX(sums[3], 1)) << 8 * channel;
    return mean;
}

bool ms_picture_color(const MsKit *kit, MsTile tile, MsColor *color)
{
    const MsArtFile *file = choose_file(kit, tile.thing, tile.colors, tile.depth);
    cairo_surface_t *picture = file ? ms_art_load_file(kit, file->path) : NULL;
    if (picture)
        *color = mean_color(picture);
    return picture;
}

/* A picture is never stretched. It turns to lie along a long thing, and if it still leaves much of
 * a big thing's cells bare, a plate under it shows how far the thing reaches. */
static void paint_fitted(const MsPen *pen, cairo_surface_t *picture)
{
    cairo_t *cairo = pen->cairo;
    double width = cairo_image_surface_get_width(picture);
    double height = cairo_image_surface_get_height(picture);
    double upright = fmin(pen->width / width, pen->height / height);
    double turned = fmin(pen->width / height, pen->height / width);
    bool turns = turned > 1.2 * upright;
    double scale = turns ? turned : upright;
    if (ms_thing_has(pen->kit, pen->thing, MS_TRAIT_BIG) &&
        width * height * scale * scale < 0.8 * pen->width * pen->height) {
        MsColor mean = mean_color(picture);
        ms_pen_inset(pen, 0.08, 0.25);
        ms_pen_fill_edged(cairo, ms_color_mix(mean, MS_WHITE, 0.5), mean, 0.03);
    }
    ms_pen_zoom(cairo, 0, 0, scale);
    cairo_rotate(cairo, turns ? G_PI / 2 : 0);
    cairo_set_source_surface(cairo, picture, -width / 2, -height / 2);
    /* Padding keeps the edges of a floor from fading, which would show as seams. */
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo, -width / 2, -height / 2, width, height);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

/* A thing without a colour yet, as in a goal, borrows the picture of its first colour in grey. */
static bool draw_in_grey(const MsPen *pen)
{
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        const MsArtFile *file = choose_file(pen->kit, pen->thing, ms_color_bit(color), pen->number);
        cairo_surface_t *picture = file ? ms_art_load_file(pen->kit, file->path) : NULL;
        if (!picture)
            continue;
        int width = cairo_image_surface_get_width(picture);
        int height = cairo_image_surface_get_height(picture);
        cairo_surface_t *grey = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
        const uint32_t *from = (const uint32_t *)cairo_image_surface_get_data(picture);
        uint32_t *to = (uint32_t *)cairo_image_surface_get_data(grey);
        for (int i = 0; i < width * height; i++) {
            uint32_t brightest =
                MAX(MAX(from[i] >> 16 & 0xff, from[i] >> 8 & 0xff), from[i] & 0xff);
            to[i] = (from[i] & 0xff000000) | brightest * 7 / 8 * 0x010101;
        }
        cairo_surface_mark_dirty(grey);
        paint_fitted(pen, grey);
        cairo_surface_destroy(grey);
        if (file->depth != pen->number)
            ms_draw_hit_points(pen);
        return true;
    }
    return false;
}

bool ms_draw_picture(const MsPen *pen)
{
    const MsArtFile *file = choose_file(pen->kit, pen->thing, pen->colors, pen->number);
    if (!file)
        return !pen->colors && !ms_thing_is_built_in(pen->thing) && draw_in_grey(pen);
    cairo_surface_t *picture = ms_art_load_file(pen->kit, file->path);
    if (!picture)
        return false;
    paint_fitted(pen, picture);
    if (!file->color)
        ms_draw_colors(pen);
    if (file->depth != pen->number)
        ms_draw_hit_points(pen);
    return true;
}
