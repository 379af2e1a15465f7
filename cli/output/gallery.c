/* Pictures of many boards for one web page. */
#include "output/gallery.h"

#include "output/picture.h"

enum {
    CELL = 48, /* pixels: about twice the size on the page, for dense screens */
    WHOLE_CELL = 32,
    BYTES_PER_PIXEL = 4,
};

struct Gallery {
    MsSprites *sprites;
    GHashTable *numbers; /* of the images, from 1, by a checksum of their pixels */
    GString *images;
};

Gallery *gallery_new(void)
{
    Gallery *gallery = g_new(Gallery, 1);
    gallery->sprites = ms_sprites_new();
    gallery->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gallery->images = g_string_new(NULL);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    ms_sprites_free(gallery->sprites);
    g_hash_table_unref(gallery->numbers);
    g_string_free(gallery->images, TRUE);
    g_free(gallery);
}

/* NULL for an image that is wholly clear. */
static char *checksum_of(cairo_surface_t *image)
{
    static const guchar clear[BYTES_PER_PIXEL * CELL * (MS_MAX_WIDTH + 1)];
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    int length = BYTES_PER_PIXEL * cairo_image_surface_get_width(image);
    bool visible = false;
    g_checksum_update(checksum, (const guchar *)&length, sizeof length);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const guchar *row =
            cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
        visible = visible || memcmp(row, clear, length) != 0;
        g_checksum_update(checksum, row, length);
    }
    return visible ? g_strdup(g_checksum_get_string(checksum)) : NULL;
}

/* Returns its number, or 0 where there is nothing to see. On the page, a cell is one unit. */
static int add_image(Gallery *gallery, cairo_surface_t *image, double cell_pixels)
{
    g_autofree char *checksum = checksum_of(image);
    int number = checksum ? GPOINTER_TO_INT(g_hash_table_lookup(gallery->numbers, checksum)) : 0;
    if (number || !checksum)
        return number;
    number = (int)g_hash_table_size(gallery->numbers) + 1;
    g_hash_table_insert(gallery->numbers, g_steal_pointer(&checksum), GINT_TO_POINTER(number));

    g_autoptr(GString) png = picture_encode_png(image);
    g_autofree char *base64 = g_base64_encode((const guchar *)png->str, png->len);
    g_string_append_printf(
        gallery->images,
        "<image id=\"i%d\" width=\"%g\" height=\"%g\" href=\"data:image/png;base64,%s\"/>\n",
        number, cairo_image_surface_get_width(image) / cell_pixels,
        cairo_image_surface_get_height(image) / cell_pixels, base64);
    return number;
}

static double margin_in_cells(void)
{
    return (double)ms_art_margin(WHOLE_CELL) / WHOLE_CELL;
}

/* For a pass that does not keep within the cells. The page shows it only under its class. */
static void append_whole(Gallery *gallery, GString *html, const MsScene *scene, Pass pass,
                         MsTheme theme, const char *class)
{
    g_autoptr(cairo_surface_t) whole =
        picture_paint(scene, pass, theme, WHOLE_CELL, gallery->sprites);
    int number = add_image(gallery, whole, WHOLE_CELL);
    if (number)
        g_string_append_printf(html, "<use class=\"%s\" href=\"#i%d\" x=\"%g\" y=\"%g\"/>", class,
                               number, -margin_in_cells(), -margin_in_cells());
}

static void append_cells(Gallery *gallery, GString *html, const MsScene *scene, Pass pass)
{
    g_autoptr(cairo_surface_t) whole =
        picture_paint(scene, pass, MS_THEME_LIGHT, CELL, gallery->sprites);
    int stride = cairo_image_surface_get_stride(whole), margin = ms_art_margin(CELL);
    MS_FOR_EACH_CELL (cell, scene->board) {
        guchar *corner = cairo_image_surface_get_data(whole) + (margin + cell.y * CELL) * stride +
                         (margin + cell.x * CELL) * BYTES_PER_PIXEL;
        g_autoptr(cairo_surface_t) slice =
            cairo_image_surface_create_for_data(corner, CAIRO_FORMAT_ARGB32, CELL, CELL, stride);
        int number = add_image(gallery, slice, CELL);
        if (number)
            g_string_append_printf(html, "<use href=\"#i%d\" x=\"%d\" y=\"%d\"/>", number, cell.x,
                                   cell.y);
    }
}

void gallery_append_board(Gallery *gallery, GString *html, const MsScene *scene,
                          const MsCellSet *marked)
{
    double margin = margin_in_cells();
    g_string_append_printf(
        html, "<svg class=\"board\" role=\"img\" aria-label=\"The board\" viewBox=\"%g %g %g %g\">",
        -margin, -margin, scene->board->width + 2 * margin, scene->board->height + 2 * margin);
    MsScene bare = {.board = scene->board, .level = scene->level, .hidden = MS_FLOOR_LAYERS};
    append_whole(gallery, html, &bare, ms_art_draw_ground, MS_THEME_LIGHT, "light");
    append_whole(gallery, html, &bare, ms_art_draw_ground, MS_THEME_DARK, "dark");
    append_cells(gallery, html, scene, ms_art_draw_floors);
    append_cells(gallery, html, scene, ms_art_draw_pieces);
    append_whole(gallery, html, scene, ms_art_draw_flow, MS_THEME_LIGHT, "flow");
    MS_FOR_EACH_CELL (cell, scene->board)
        if (ms_cell_set_has(marked, cell))
            g_string_append_printf(html,
                                   "<rect x=\"%d\" y=\"%d\" width=\"1\" height=\"1\" rx=\".2\"/>",
                                   cell.x, cell.y);
    g_string_append(html, "</svg>\n");
}

void gallery_append_images(const Gallery *gallery, GString *html)
{
    g_string_append_printf(html,
                           "<svg class=\"images\" aria-hidden=\"true\"><defs>\n%s</defs></svg>\n",
                           gallery->images->str);
}
