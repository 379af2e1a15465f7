/* Painting a drawing, as vectors or from a cache of pictures.
 *
 * Copying a picture of the exact size onto whole pixels is five times as fast as drawing its paths,
 * and ten times as fast as scaling it.
 */
#include "art/drawings.h"
#include "art/files.h"

#define NARROWEST_ICON 0.62 /* of a long thing, as a share of its square */

enum {
    SMALLEST_DETAILED = 11, /* pixels */
    MOST_BYTES = 16 << 20,
    MOST_PIXELS_OF_ONE = 1 << 20,
    BYTES_OF_AN_ENTRY = 1024, /* so that tiny pictures cannot keep any number of kits alive */
};

/* A stored key holds a reference to its kit, so no later kit can come to have that address. */
typedef struct {
    MsFigure figure;
    MsKit *kit;
    MsTheme theme;
    int size, scale;
} Key;

struct MsSprites {
    GHashTable *pictures; /* from Key to cairo_surface_t */
    size_t bytes;
    int files_age; /* when the pictures were drawn */
};

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    MsTile tile = key->figure.tile;
    guint hash = (((guint)key->size * 257 + tile.depth) * 67 + tile.thing) * 263 + tile.colors;
    return hash ^ g_direct_hash(key->kit);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
    const Key *a = first, *b = second;
    return a->figure.drawing == b->figure.drawing &&
           ms_tile_equal(a->figure.tile, b->figure.tile) && a->figure.turn == b->figure.turn &&
           a->figure.shrunk == b->figure.shrunk && a->kit == b->kit && a->theme == b->theme &&
           a->size == b->size && a->scale == b->scale;
}

static void free_key(gpointer data)
{
    Key *key = data;
    ms_kit_unref(key->kit);
    g_free(key);
}

MsSprites *ms_sprites_new(void)
{
    MsSprites *sprites = g_new0(MsSprites, 1);
    sprites->pictures = g_hash_table_new_full(hash_key, keys_equal, free_key,
                                              (GDestroyNotify)cairo_surface_destroy);
    return sprites;
}

void ms_sprites_free(MsSprites *sprites)
{
    if (!sprites)
        return;
    g_hash_table_unref(sprites->pictures);
    g_free(sprites);
}

/* In the context's units. */
static int extent(const Key *key, int cells)
{
    return key->size * (key->figure.shrunk ? 1 : MAX(cells, 1));
}

static void draw_vectors(cairo_t *cairo, const Key *key, double x, double y)
{
    MsTile tile = key->figure.tile;
    double shrink = key->figure.shrunk ? MAX(MAX(tile.width, tile.height), 1) : 1;
    MsPen pen = {.cairo = cairo,
                 .theme = key->theme,
                 .detailed = key->size * key->scale >= SMALLEST_DETAILED,
                 .kit = key->kit,
                 .thing = tile.thing,
                 .number = tile.depth,
                 .colors = tile.colors,
                 .turn = key->figure.turn,
                 .width = fmax(MAX(tile.width, 1) / shrink, NARROWEST_ICON),
                 .height = fmax(MAX(tile.height, 1) / shrink, NARROWEST_ICON)};
    ms_pen_zoom(cairo, x + extent(key, tile.width) / 2.0, y + extent(key, tile.height) / 2.0,
                key->size);
    cairo_rotate(cairo, (int)key->figure.turn * G_PI / 2);
    cairo_new_path(cairo);
    key->figure.drawing(&pen);
    cairo_restore(cairo);
}

static cairo_surface_t *draw_picture(const Key *key)
{
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, extent(key, key->figure.tile.width) * key->scale,
        extent(key, key->figure.tile.height) * key->scale);
    cairo_surface_set_device_scale(picture, key->scale, key->scale);
    cairo_t *cairo = cairo_create(picture);
    draw_vectors(cairo, key, 0, 0);
    cairo_destroy(cairo);
    return picture;
}

static void forget_pictures(MsSprites *sprites)
{
    g_hash_table_remove_all(sprites->pictures);
    sprites->bytes = 0;
    sprites->files_age = ms_art_files_age();
}

static cairo_surface_t *find_picture(MsSprites *sprites, const Key *key)
{
    if (sprites->files_age != ms_art_files_age())
        forget_pictures(sprites);
    cairo_surface_t *picture = g_hash_table_lookup(sprites->pictures, key);
    if (picture)
        return picture;
    /* Resizing a window leaves many sizes behind, and those in use are soon drawn again. */
    if (sprites->bytes > MOST_BYTES)
        forget_pictures(sprites);
    picture = draw_picture(key);
    sprites->bytes += BYTES_OF_AN_ENTRY + (size_t)cairo_image_surface_get_stride(picture) *
                                              cairo_image_surface_get_height(picture);
    Key *stored = g_memdup2(key, sizeof *key);
    stored->kit = ms_kit_ref(key->kit);
    g_hash_table_insert(sprites->pictures, stored, picture);
    return picture;
}

void ms_paint_figure(const MsPainter *painter, MsFigure figure, double x, double y, double opacity)
{
    cairo_t *cairo = painter->cairo;
    Key key = {figure, (MsKit *)painter->kit, painter->theme, painter->size,
               MAX(painter->scale, 1)};
    if (key.size < 1)
        return;
    int width = extent(&key, figure.tile.width), height = extent(&key, figure.tile.height);
    cairo_save(cairo);
    if (painter->sprites && (int64_t)width * height * key.scale * key.scale <= MOST_PIXELS_OF_ONE) {
        cairo_set_source_surface(cairo, find_picture(painter->sprites, &key),
                                 round(x * key.scale) / key.scale,
                                 round(y * key.scale) / key.scale);
        cairo_paint_with_alpha(cairo, opacity);
    } else if (opacity < 1) {
        /* The clip keeps the group as small as the figure. */
        cairo_rectangle(cairo, floor(x), floor(y), width + 1, height + 1);
        cairo_clip(cairo);
        cairo_push_group(cairo);
        draw_vectors(cairo, &key, x, y);
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, opacity);
    } else {
        draw_vectors(cairo, &key, x, y);
    }
    cairo_restore(cairo);
}
