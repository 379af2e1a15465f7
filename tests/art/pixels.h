/* Drawing into memory, and comparing what comes out. */
#pragma once

#include "art/art.h"

enum {
    SIZE = 32,
    MARGIN = SIZE / 4,
};

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

Picture *new_picture(int width, int height, int scale);
uint32_t pixel(Picture *picture, int x, int y);

/* How many pixels differ clearly: in one of the channels in `mask`, or in any. */
int count_differences(Picture *a, Picture *b, uint32_t mask);
int differences(Picture *a, Picture *b);

Picture *draw_icon(MsPainter painter, MsTile tile);
int icon_differences(MsPainter a, MsTile first, MsPainter b, MsTile second);
Picture *draw_piece(const MsKit *kit, MsThing piece, MsThing special);

/* With cells of SIZE, and MARGIN around them. */
Picture *draw_scene(MsScene scene);
int scene_differences(MsScene a, MsScene b);
uint32_t middle_of(Picture *picture, int x, int y);
