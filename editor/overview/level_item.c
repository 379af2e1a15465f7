/* What stands for a level in a list or a grid. */
#include "editor/overview/level_item.h"

#include "core/text.h"

struct _MsLevelItem {
    GtkWidget parent;
    MsLevelItemKind kind;
    GtkWidget *content; /* NULL until first seen */
    MsPack *pack;
    MsPackLevel *level;
    gboolean on_screen;
    bool was_mapped;
    bool awaits_layout; /* to learn whether it is */
    guint waiting;
};

G_DEFINE_FINAL_TYPE(MsLevelItem, ms_level_item, GTK_TYPE_WIDGET)

static char *describe(MsLevelItem *self)
{
    if (self->kind.describe)
        return self->kind.describe(self->content, self->level);
    const char *title = ms_pack_level_get_title(self->level);
    g_autofree char *result = ms_pack_level_describe(self->level);
    return ms_pack_level_is_unsaved(self->level)
               ? g_strdup_printf(_("%s, unsaved: %s"), title, result)
               : g_strdup_printf(_("%s: %s"), title, result);
}

static void refresh(MsLevelItem *self)
{
    self->kind.show(self->content, self->level);
    g_autofree char *name = describe(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void set_on_screen(MsLevelItem *self, gboolean wanted)
{
    if (wanted == self->on_screen)
        return;
    self->on_screen = wanted;
    ms_pack_count_row(self->pack, self->level, wanted ? 1 : -1);
    if (!wanted) {
        g_signal_handlers_disconnect_by_data(self->level, self);
        return;
    }
    if (!self->content) {
        self->content = self->kind.make_content(self->kind.data);
        gtk_widget_set_parent(self->content, GTK_WIDGET(self));
    }
    g_signal_connect_object(self->level, "edited", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->level, "placed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->level, "judged", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void trust_mapping(gpointer data)
{
    MsLevelItem *self = data;
    self->waiting = 0;
    self->awaits_layout = false;
    set_on_screen(self, self->level && gtk_widget_get_mapped(GTK_WIDGET(self)));
}

/* GTK maps each new item, until the next layout shows it to be out of sight. So the first mapping
 * counts only if the item then gets a place. */
static void follow_mapping(MsLevelItem *self)
{
    g_clear_handle_id(&self->waiting, g_source_remove);
    bool is_mapped = gtk_widget_get_mapped(GTK_WIDGET(self));
    self->awaits_layout = is_mapped && !self->was_mapped;
    self->was_mapped |= is_mapped;
    if (!self->awaits_layout)
        trust_mapping(self);
}

static void follow_item(MsLevelItem *self, GParamSpec *spec G_GNUC_UNUSED, GtkListItem *item)
{
    set_on_screen(self, FALSE);
    g_set_object(&self->level, gtk_list_item_get_item(item));
    follow_mapping(self);
}

static void set_up(MsPack *pack, GtkListItem *item, GObject *factory)
{
    MsLevelItem *self = g_object_new(MS_TYPE_LEVEL_ITEM, NULL);
    self->kind = *(const MsLevelItemKind *)g_object_get_data(factory, "kind");
    self->pack = g_object_ref(pack);
    g_signal_connect_object(item, "notify::item", G_CALLBACK(follow_item), self, G_CONNECT_SWAPPED);
    gtk_list_item_set_child(item, GTK_WIDGET(self));
}

GtkListItemFactory *ms_level_item_factory_new(MsPack *pack, const MsLevelItemKind *kind)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "kind", g_memdup2(kind, sizeof *kind), g_free);
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up), pack, G_CONNECT_SWAPPED);
    return factory;
}

MsLevelItem *ms_level_item_at(GtkWidget *list, double x, double y)
{
    GtkWidget *row = gtk_widget_pick(list, x, y, GTK_PICK_DEFAULT);
    while (row && gtk_widget_get_parent(row) != list)
        row = gtk_widget_get_parent(row);
    GtkWidget *item = row ? gtk_widget_get_first_child(row) : NULL;
    return MS_IS_LEVEL_ITEM(item) && MS_LEVEL_ITEM(item)->level ? MS_LEVEL_ITEM(item) : NULL;
}

MsPackLevel *ms_level_item_get_level(MsLevelItem *self)
{
    return self->level;
}

static void ms_level_item_measure(GtkWidget *widget, GtkOrientation orientation,
                                  int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                  int *minimum_baseline G_GNUC_UNUSED,
                                  int *natural_baseline G_GNUC_UNUSED)
{
    const MsLevelItemKind *kind = &MS_LEVEL_ITEM(widget)->kind;
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? kind->width : kind->height;
}

static void ms_level_item_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MsLevelItem *self = MS_LEVEL_ITEM(widget);
    /* No widget may be added during a layout. */
    if (self->awaits_layout && !self->waiting)
        self->waiting = g_idle_add_once(trust_mapping, self);
    if (!self->content)
        return;
    GtkRequisition least;
    gtk_widget_get_preferred_size(self->content, &least, NULL);
    gtk_widget_allocate(self->content, MAX(width, least.width), MAX(height, least.height), baseline,
                        NULL);
}

static void ms_level_item_dispose(GObject *object)
{
    MsLevelItem *self = MS_LEVEL_ITEM(object);
    set_on_screen(self, FALSE);
    g_clear_handle_id(&self->waiting, g_source_remove);
    g_clear_pointer(&self->content, gtk_widget_unparent);
    g_clear_object(&self->level);
    g_clear_object(&self->pack);
    G_OBJECT_CLASS(ms_level_item_parent_class)->dispose(object);
}

static void ms_level_item_class_init(MsLevelItemClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_level_item_dispose;
    GTK_WIDGET_CLASS(class)->measure = ms_level_item_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = ms_level_item_size_allocate;
}

static void ms_level_item_init(MsLevelItem *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(follow_mapping), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_mapping), NULL);
}
