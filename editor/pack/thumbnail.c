/* A level's board in miniature. It is drawn with cells of one size, so that all thumbnails share
 * their sprites, and then scaled to fit. */
#include "editor/pack/thumbnail.h"

#include "editor/widgets.h"

enum {
    CELL_SIZE = 10
};

static MsSprites *shared_sprites(GtkWidget *widget)
{
    GObject *window = G_OBJECT(gtk_widget_get_root(widget));
    if (!g_object_get_data(window, "thumbnail-sprites"))
        g_object_set_data_full(window, "thumbnail-sprites", ms_sprites_new(),
                               (GDestroyNotify)ms_sprites_free);
    return g_object_get_data(window, "thumbnail-sprites");
}

static cairo_surface_t *draw_board(GtkWidget *widget, const MsLevel *level)
{
    const MsBoard *board = &level->board;
    int margin = ms_art_margin(CELL_SIZE);
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, board->width * CELL_SIZE + 2 * margin,
                                   board->height * CELL_SIZE + 2 * margin);
    MsPainter painter =
        ms_painter_for_widget(widget, cairo_create(picture), CELL_SIZE, shared_sprites(widget));
    painter.scale = 1;
    painter.kit = level->kit;
    cairo_translate(painter.cairo, margin, margin);
    ms_art_draw_board(&painter, &(MsScene){.board = board});
    cairo_destroy(painter.cairo);
    return picture;
}

/* A window replays what is drawn into it at each frame, so the scaling is done here, once. */
static cairo_surface_t *shrink(cairo_surface_t *picture, int pixels)
{
    int width = cairo_image_surface_get_width(picture);
    int height = cairo_image_surface_get_height(picture);
    double scale = MIN((double)pixels / MAX(width, height), 1);

    cairo_surface_t *small = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cairo = cairo_create(small);
    cairo_translate(cairo, (int)(pixels - width * scale) >> 1, (int)(pixels - height * scale) >> 1);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, picture, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    return small;
}

void ms_thumbnail_draw(GtkWidget *widget, cairo_t *cairo, const MsLevel *level, int size)
{
    int scale = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *picture = draw_board(widget, level);
    cairo_surface_t *small = shrink(picture, size * scale);
    cairo_surface_set_device_scale(small, scale, scale);
    cairo_set_source_surface(cairo, small, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(small);
    cairo_surface_destroy(picture);
}
