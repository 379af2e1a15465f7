/* Drawing into memory, and comparing what comes out. */
#include "pixels.h"

#include <stdlib.h>

Picture *new_picture(int width, int height, int scale)
{
    Picture *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(picture, scale, scale);
    return picture;
}

uint32_t pixel(Picture *picture, int x, int y)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    return pixels[y * cairo_image_surface_get_width(picture) + x];
}

int count_differences(Picture *a, Picture *b, uint32_t mask)
{
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(a); y++)
        for (int x = 0; x < cairo_image_surface_get_width(a); x++) {
            uint32_t first = pixel(a, x, y) & mask, second = pixel(b, x, y) & mask;
            bool differs = false;
            for (int shift = 0; shift < 32; shift += 8)
                differs |= abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff)) > 24;
            count += differs;
        }
    return count;
}

int differences(Picture *a, Picture *b)
{
    return count_differences(a, b, UINT32_MAX);
}

Picture *draw_icon(MsPainter painter, MsTile tile)
{
    Picture *picture = new_picture(painter.size, painter.size, MAX(painter.scale, 1));
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    painter.cairo = cairo;
    ms_art_draw_icon(&painter, tile, 0, 0);
    return picture;
}

Picture *draw_scene(MsScene scene)
{
    Picture *picture = new_picture(scene.board->width * SIZE + 2 * MARGIN,
                                   scene.board->height * SIZE + 2 * MARGIN, 1);
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    cairo_translate(cairo, MARGIN, MARGIN);
    ms_art_draw_board(&(MsPainter){.cairo = cairo, .size = SIZE}, &scene);
    return picture;
}

int scene_differences(MsScene a, MsScene b)
{
    g_autoptr(Picture) first = draw_scene(a);
    g_autoptr(Picture) second = draw_scene(b);
    return differences(first, second);
}

uint32_t middle_of(Picture *picture, int x, int y)
{
    return pixel(picture, MARGIN + x * SIZE + SIZE / 2, MARGIN + y * SIZE + SIZE / 2);
}

int icon_differences(MsPainter a, MsTile first, MsPainter b, MsTile second)
{
    g_autoptr(Picture) one = draw_icon(a, first);
    g_autoptr(Picture) other = draw_icon(b, second);
    return differences(one, other);
}

Picture *draw_piece(const MsKit *kit, MsThing piece, MsThing special)
{
    Picture *picture = new_picture(SIZE, SIZE, 1);
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    ms_art_draw_piece(&(MsPainter){.cairo = cairo, .size = SIZE, .kit = kit}, ms_tile(piece),
                      special, 0, 0, 1, 1);
    return picture;
}
