/* A level's board in miniature.
 *
 * All thumbnails of a size are drawn with cells of one size, so that they share their sprites, and
 * are then scaled to fit. A screenful takes longer than a frame, so each frame draws only some. */
#include "editor/figures/thumbnail.h"

#include "editor/widgets.h"

enum {
    SMALLEST_CELL = 10,
    USUAL_COLUMNS = 9,
    MICROSECONDS_A_FRAME = 10000
};

struct _MsThumbnail {
    GtkWidget parent;
    GBytes *level;
    MsCellSet marked;
    guint waiting; /* for a frame with time to spare */
};

G_DEFINE_FINAL_TYPE(MsThumbnail, ms_thumbnail, GTK_TYPE_WIDGET)

MsSprites *ms_thumbnail_sprites(GtkWidget *widget)
{
    GObject *window = G_OBJECT(gtk_widget_get_root(widget));
    if (!g_object_get_data(window, "thumbnail-sprites"))
        g_object_set_data_full(window, "thumbnail-sprites", ms_sprites_new(),
                               (GDestroyNotify)ms_sprites_free);
    return g_object_get_data(window, "thumbnail-sprites");
}

static void outline_marks(MsThumbnail *self, cairo_t *cairo, const MsBoard *board, int cell_size)
{
    MS_FOR_EACH_CELL (cell, board)
        if (ms_cell_set_has(&self->marked, cell))
            cairo_rectangle(cairo, cell.x * cell_size + 1, cell.y * cell_size + 1, cell_size - 2,
                            cell_size - 2);
    GdkRGBA ink = ms_theme_color(GTK_WIDGET(self), "accent_color");
    gdk_cairo_set_source_rgba(cairo, &ink);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
}

static cairo_surface_t *draw_board(MsThumbnail *self, int pixels)
{
    const MsLevel *level = g_bytes_get_data(self->level, NULL);
    const MsBoard *board = &level->board;
    int cell_size =
        MAX(ms_art_fit(&(MsBoard){.width = USUAL_COLUMNS, .height = USUAL_COLUMNS}, pixels, pixels),
            SMALLEST_CELL);
    int margin = ms_art_margin(cell_size);
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, board->width * cell_size + 2 * margin,
                                   board->height * cell_size + 2 * margin);
    GtkWidget *widget = GTK_WIDGET(self);
    MsPainter painter = ms_painter_for_widget(widget, cairo_create(picture), cell_size,
                                              ms_thumbnail_sprites(widget));
    painter.scale = 1;
    painter.kit = level->kit;
    cairo_translate(painter.cairo, margin, margin);
    bool has_room_for_flow = cell_size > SMALLEST_CELL;
    ms_art_draw_board(&painter,
                      &(MsScene){.board = board, .level = has_room_for_flow ? level : NULL});
    outline_marks(self, painter.cairo, board, cell_size);
    cairo_destroy(painter.cairo);
    return picture;
}

static GdkTexture *shrink(cairo_surface_t *picture, int pixels)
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

    cairo_surface_flush(small);
    gsize stride = cairo_image_surface_get_stride(small);
    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(small), stride * pixels,
                                   (GDestroyNotify)cairo_surface_destroy, small);
    return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void draw_now(MsThumbnail *self, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int size = gtk_widget_get_width(widget), pixels = size * gtk_widget_get_scale_factor(widget);
    cairo_surface_t *picture = draw_board(self, pixels);
    g_autoptr(GdkTexture) texture = shrink(picture, pixels);
    cairo_surface_destroy(picture);
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)size, (float)size));
}

static void try_again(gpointer data)
{
    MS_THUMBNAIL(data)->waiting = 0;
    gtk_widget_queue_draw(data);
}

static void ms_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static gint64 frame, spent;
    MsThumbnail *self = MS_THUMBNAIL(widget);
    gint64 this_frame = gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(widget));
    spent = this_frame == frame ? spent : 0;
    frame = this_frame;
    if (!self->level)
        return;
    if (spent < MICROSECONDS_A_FRAME) {
        gint64 began = g_get_monotonic_time();
        draw_now(self, snapshot);
        spent += g_get_monotonic_time() - began;
    } else if (!self->waiting) {
        self->waiting = g_idle_add_once(try_again, self);
    }
}

GtkWidget *ms_thumbnail_new(int size)
{
    return g_object_new(MS_TYPE_THUMBNAIL, "width-request", size, NULL);
}

void ms_thumbnail_show(MsThumbnail *self, GBytes *level)
{
    if (level == self->level)
        return;
    g_bytes_unref(self->level);
    self->level = level ? g_bytes_ref(level) : NULL;
    ms_set_css_class(self, "blank", !level);
    ms_thumbnail_mark(self, &(MsCellSet){0});
}

void ms_thumbnail_mark(MsThumbnail *self, const MsCellSet *cells)
{
    self->marked = *cells;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ms_thumbnail_measure(GtkWidget *widget, GtkOrientation orientation G_GNUC_UNUSED,
                                 int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                 int *minimum_baseline G_GNUC_UNUSED,
                                 int *natural_baseline G_GNUC_UNUSED)
{
    gtk_widget_get_size_request(widget, minimum, NULL);
    *natural = *minimum;
}

static void ms_thumbnail_finalize(GObject *object)
{
    g_clear_handle_id(&MS_THUMBNAIL(object)->waiting, g_source_remove);
    g_bytes_unref(MS_THUMBNAIL(object)->level);
    G_OBJECT_CLASS(ms_thumbnail_parent_class)->finalize(object);
}

static void ms_thumbnail_class_init(MsThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_thumbnail_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = ms_thumbnail_snapshot;
    widget->measure = ms_thumbnail_measure;
    gtk_widget_class_set_css_name(widget, "thumbnail");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void ms_thumbnail_init(MsThumbnail *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "blank");
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
