/* The picture of a board's rim and empty cells, kept from frame to frame. */
#include "editor/playtest/backdrop.h"

#include <string.h>

void ms_backdrop_clear(MsBackdrop *backdrop)
{
    g_clear_pointer(&backdrop->picture, cairo_surface_destroy);
}

static bool backdrops_alike(const MsBackdrop *a, const MsBackdrop *b)
{
    return a->painter.theme == b->painter.theme && a->painter.size == b->painter.size &&
           a->painter.scale == b->painter.scale && a->width == b->width && a->height == b->height &&
           memcmp(&a->blocked, &b->blocked, sizeof a->blocked) == 0 &&
           memcmp(&a->gaps, &b->gaps, sizeof a->gaps) == 0;
}

static cairo_surface_t *draw_ground(MsPainter painter, const MsBoard *board)
{
    int margin = ms_art_margin(painter.size), scale = painter.scale;
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (board->width * painter.size + 2 * margin) * scale,
        (board->height * painter.size + 2 * margin) * scale);
    cairo_surface_set_device_scale(picture, scale, scale);
    painter.cairo = cairo_create(picture);
    cairo_translate(painter.cairo, margin, margin);
    ms_art_draw_ground(&painter, &(MsScene){.board = board, .hidden = MS_FLOOR_LAYERS});
    cairo_destroy(painter.cairo);
    return picture;
}

void ms_backdrop_draw(MsBackdrop *backdrop, const MsPainter *painter, const MsBoard *board)
{
    MsBackdrop wanted = {.painter = *painter,
                         .blocked = ms_board_find(board, MS_THING_BLOCKED),
                         .width = board->width,
                         .height = board->height};
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_thing(board, MS_LAYER_CELLS, cell) == MS_THING_GAP)
            ms_cell_set_add(&wanted.gaps[ms_board_gravity(board, cell)], cell);
    if (!backdrop->picture || !backdrops_alike(backdrop, &wanted)) {
        ms_backdrop_clear(backdrop);
        *backdrop = wanted;
        backdrop->picture = draw_ground(*painter, board);
    }
    int margin = ms_art_margin(painter->size);
    cairo_set_source_surface(painter->cairo, backdrop->picture, -margin, -margin);
    cairo_paint(painter->cairo);
}
