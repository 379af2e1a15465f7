/* Pictures of boards, as the bytes of image files. */
#include "output/picture.h"

#include <cairo-svg.h>

enum {
    CELL_PIXELS = 64
};

MsScene picture_scene(const Result *result, MsBoard *board)
{
    if (result->playback)
        ms_position_view(&result->playback->positions[0], board);
    else
        *board = result->level->board;
    return (MsScene){.board = board, .level = result->level};
}

static int extent(int cells, int size)
{
    return cells * size + 2 * ms_art_margin(size);
}

static void draw(cairo_surface_t *surface, const MsScene *scene, Pass pass, MsPainter painter)
{
    painter.cairo = cairo_create(surface);
    cairo_translate(painter.cairo, ms_art_margin(painter.size), ms_art_margin(painter.size));
    pass(&painter, scene);
    cairo_destroy(painter.cairo);
}

cairo_surface_t *picture_paint(const MsScene *scene, Pass pass, MsTheme theme, int size,
                               MsSprites *sprites)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, extent(scene->board->width, size), extent(scene->board->height, size));
    draw(image, scene, pass,
         (MsPainter){.theme = theme, .size = size, .sprites = sprites, .scale = 1});
    cairo_surface_flush(image);
    return image;
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(file, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

GString *picture_encode_png(cairo_surface_t *image)
{
    GString *file = g_string_new(NULL);
    cairo_surface_write_to_png_stream(image, append_bytes, file);
    return file;
}

GString *picture_png(const MsScene *scene)
{
    g_autoptr(cairo_surface_t) image =
        picture_paint(scene, ms_art_draw_board, MS_THEME_LIGHT, CELL_PIXELS, NULL);
    return picture_encode_png(image);
}

GString *picture_svg(const MsScene *scene)
{
    GString *file = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface = cairo_svg_surface_create_for_stream(
        append_bytes, file, extent(scene->board->width, CELL_PIXELS),
        extent(scene->board->height, CELL_PIXELS));
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    draw(surface, scene, ms_art_draw_board,
         (MsPainter){.theme = MS_THEME_LIGHT, .size = CELL_PIXELS});
    cairo_surface_finish(surface);
    return file;
}
