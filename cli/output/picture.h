/* Pictures of boards, as the bytes of image files. */
#pragma once

#include "art/art.h"
#include "result.h"

/* The deal where the result has a playback, else the painting. `board` holds what it shows. */
MsScene picture_scene(const Result *result, MsBoard *board);

GString *picture_png(const MsScene *scene);
GString *picture_svg(const MsScene *scene);

/* ms_art_draw_board, or one of its passes. */
typedef void (*Pass)(const MsPainter *painter, const MsScene *scene);

/* A new image of the board and its margin, with cells of `size` pixels. */
cairo_surface_t *picture_paint(const MsScene *scene, Pass pass, MsTheme theme, int size,
                               MsSprites *sprites);
GString *picture_encode_png(cairo_surface_t *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
