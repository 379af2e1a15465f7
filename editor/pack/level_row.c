/* A row of the sidebar.
 *
 * A GtkListView keeps two hundred rows ready, of which a dozen are seen. So a row has a fixed size,
 * and gets its content only once it is on the screen.
 */
#include "editor/pack/level_row.h"

#include "core/text.h"
#include "editor/pack/thumbnail.h"

enum {
    THUMBNAIL_SIZE = 44
};

struct _MsLevelRow {
    GtkWidget parent;
    GtkWidget *content; /* NULL until first seen */
    GtkWidget *thumbnail;
    GtkLabel *title, *result, *id;
    GtkImage *sign;
    GtkWidget *unsaved;

    MsPack *pack;
    MsPackLevel *level;
    gboolean on_screen;
};

G_DEFINE_FINAL_TYPE(MsLevelRow, ms_level_row, GTK_TYPE_WIDGET)

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                           gpointer data)
{
    MsLevelRow *self = data;
    if (self->level && self->level->level)
        ms_thumbnail_draw(GTK_WIDGET(area), cairo, self->level->level, MIN(width, height));
}

static void add_content(MsLevelRow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/matchsmith/Editor/pack/level_row.ui");
    self->content = GTK_WIDGET(gtk_builder_get_object(builder, "content"));
    self->thumbnail = GTK_WIDGET(gtk_builder_get_object(builder, "thumbnail"));
    self->title = GTK_LABEL(gtk_builder_get_object(builder, "title"));
    self->result = GTK_LABEL(gtk_builder_get_object(builder, "result"));
    self->id = GTK_LABEL(gtk_builder_get_object(builder, "id"));
    self->sign = GTK_IMAGE(gtk_builder_get_object(builder, "sign"));
    self->unsaved = GTK_WIDGET(gtk_builder_get_object(builder, "unsaved"));
    gtk_widget_set_size_request(self->thumbnail, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->thumbnail), draw_thumbnail, self, NULL);
    gtk_widget_set_parent(self->content, GTK_WIDGET(self));
}

static void name_row(MsLevelRow *self, const char *result)
{
    const char *title = ms_pack_level_get_title(self->level);
    g_autofree char *name = ms_pack_level_is_unsaved(self->level)
                                ? g_strdup_printf(_("%s, unsaved: %s"), title, result)
                                : g_strdup_printf(_("%s: %s"), title, result);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void refresh(MsLevelRow *self)
{
    MsPackLevel *level = self->level;
    const char *title = ms_pack_level_get_title(level);
    const MsStandingInfo *standing = ms_standing_info(level->judgement.standing);
    g_autofree char *summary = ms_pack_level_summarize(level);
    g_autofree char *result = ms_pack_level_describe(level);

    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->id, title == level->id ? "" : level->id);
    gtk_label_set_text(self->result, summary);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->sign), _(standing->title));
    gtk_image_set_from_icon_name(self->sign, standing->icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->sign), (const char *[]){standing->style, NULL});
    gtk_widget_set_visible(self->unsaved, ms_pack_level_is_unsaved(level));
    gtk_widget_set_css_classes(self->thumbnail,
                               (const char *[]){level->level ? NULL : "blank", NULL});
    gtk_widget_queue_draw(self->thumbnail);
    name_row(self, result);
}

static void set_on_screen(MsLevelRow *self, gboolean wanted)
{
    if (wanted == self->on_screen)
        return;
    self->on_screen = wanted;
    ms_pack_count_row(self->pack, self->level, wanted ? 1 : -1);
    if (!wanted) {
        g_signal_handlers_disconnect_by_data(self->level, self);
        return;
    }
    if (!self->content)
        add_content(self);
    g_signal_connect_object(self->level, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void follow_mapping(MsLevelRow *self)
{
    set_on_screen(self, self->level && gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void follow_item(MsLevelRow *self, GParamSpec *spec G_GNUC_UNUSED, GtkListItem *item)
{
    set_on_screen(self, FALSE);
    g_set_object(&self->level, gtk_list_item_get_item(item));
    follow_mapping(self);
}

static void set_up(MsPack *pack, GtkListItem *item)
{
    MsLevelRow *self = g_object_new(MS_TYPE_LEVEL_ROW, NULL);
    self->pack = g_object_ref(pack);
    g_signal_connect_object(item, "notify::item", G_CALLBACK(follow_item), self, G_CONNECT_SWAPPED);
    gtk_list_item_set_child(item, GTK_WIDGET(self));
}

GtkListItemFactory *ms_level_row_factory_new(MsPack *pack)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up), pack, G_CONNECT_SWAPPED);
    return factory;
}

MsPackLevel *ms_level_row_get_level(MsLevelRow *self)
{
    return self->level;
}

static void ms_level_row_measure(GtkWidget *widget G_GNUC_UNUSED,
                                 GtkOrientation orientation G_GNUC_UNUSED,
                                 int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                 int *minimum_baseline G_GNUC_UNUSED,
                                 int *natural_baseline G_GNUC_UNUSED)
{
    *minimum = *natural = THUMBNAIL_SIZE;
}

static void ms_level_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MsLevelRow *self = MS_LEVEL_ROW(widget);
    if (!self->content)
        return;
    GtkRequisition least;
    gtk_widget_get_preferred_size(self->content, &least, NULL);
    gtk_widget_allocate(self->content, MAX(width, least.width), MAX(height, least.height), baseline,
                        NULL);
}

static void ms_level_row_dispose(GObject *object)
{
    MsLevelRow *self = MS_LEVEL_ROW(object);
    set_on_screen(self, FALSE);
    g_clear_pointer(&self->content, gtk_widget_unparent);
    g_clear_object(&self->level);
    g_clear_object(&self->pack);
    G_OBJECT_CLASS(ms_level_row_parent_class)->dispose(object);
}

static void ms_level_row_class_init(MsLevelRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_level_row_dispose;
    GTK_WIDGET_CLASS(class)->measure = ms_level_row_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = ms_level_row_size_allocate;
}

static void ms_level_row_init(MsLevelRow *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(follow_mapping), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_mapping), NULL);
}
