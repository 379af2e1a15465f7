/* Painting a drawing, as vectors or from a cache of pictures.
 *
 * Copying a picture of the exact size onto whole pixels is five times as fast as drawing its paths,
 * and ten times as fast as scaling it.
 */
#include "art/drawings.h"

enum {
    SMALLEST_DETAILED = 11, /* pixels */
    MOST_BYTES = 16 << 20,
};

typedef struct {
    MsFigure figure;
    MsTheme theme;
    int size, scale;
} Key;

struct MsSprites {
    GHashTable *pictures; /* from Key to cairo_surface_t */
    size_t bytes;
};

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    return ((guint)key->size * 257 + (guint)key->figure.number) * 67 + key->figure.thing;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
    const Key *a = first, *b = second;
    return a->figure.drawing == b->figure.drawing && a->figure.thing == b->figure.thing &&
           a->figure.number == b->figure.number && a->theme == b->theme && a->size == b->size &&
           a->scale == b->scale;
}

MsSprites *ms_sprites_new(void)
{
    MsSprites *sprites = g_new0(MsSprites, 1);
    sprites->pictures =
        g_hash_table_new_full(hash_key, keys_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
    return sprites;
}

void ms_sprites_free(MsSprites *sprites)
{
    if (!sprites)
        return;
    g_hash_table_unref(sprites->pictures);
    g_free(sprites);
}

static void draw_vectors(cairo_t *cairo, const Key *key, double x, double y)
{
    MsPen pen = {cairo, key->theme, key->size * key->scale >= SMALLEST_DETAILED, key->figure.thing,
                 key->figure.number};
    ms_pen_zoom(cairo, x + key->size / 2.0, y + key->size / 2.0, key->size);
    cairo_new_path(cairo);
    key->figure.drawing(&pen);
    cairo_restore(cairo);
}

static cairo_surface_t *draw_picture(const Key *key)
{
    int pixels = key->size * key->scale;
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_surface_set_device_scale(picture, key->scale, key->scale);
    cairo_t *cairo = cairo_create(picture);
    draw_vectors(cairo, key, 0, 0);
    cairo_destroy(cairo);
    return picture;
}

static cairo_surface_t *find_picture(MsSprites *sprites, const Key *key)
{
    cairo_surface_t *picture = g_hash_table_lookup(sprites->pictures, key);
    if (picture)
        return picture;
    /* Resizing a window leaves many sizes behind, and those in use are soon drawn again. */
    if (sprites->bytes > MOST_BYTES) {
        g_hash_table_remove_all(sprites->pictures);
        sprites->bytes = 0;
    }
    picture = draw_picture(key);
    sprites->bytes += (size_t)cairo_image_surface_get_stride(picture) * (key->size * key->scale);
    g_hash_table_insert(sprites->pictures, g_memdup2(key, sizeof *key), picture);
    return picture;
}

void ms_paint_figure(const MsPainter *painter, MsFigure figure, double x, double y, double opacity)
{
    cairo_t *cairo = painter->cairo;
    Key key = {figure, painter->theme, painter->size, MAX(painter->scale, 1)};
    if (key.size < 1)
        return;
    cairo_save(cairo);
    if (painter->sprites) {
        cairo_set_source_surface(cairo, find_picture(painter->sprites, &key),
                                 round(x * key.scale) / key.scale,
                                 round(y * key.scale) / key.scale);
        cairo_paint_with_alpha(cairo, opacity);
    } else if (opacity < 1) {
        /* The clip keeps the group as small as the figure. */
        cairo_rectangle(cairo, floor(x), floor(y), key.size + 1, key.size + 1);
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
