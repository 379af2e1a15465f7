/* A drop-down list of tiles. Its items are their titles, and each carries its tile. */
#include "editor/canvas/tile_chooser.h"

#include "editor/canvas/palette.h"
#include "editor/canvas/wording.h"
#include "editor/widgets.h"

static const MsTile *tile_of(gpointer item)
{
    return g_object_get_data(item, "tile");
}

static void show_item(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *row, const MsKit *kit)
{
    GtkStringObject *item = gtk_list_item_get_item(row);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    if (tile_of(item))
        gtk_box_append(GTK_BOX(box), ms_palette_new_swatch(kit, *tile_of(item)));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", gtk_string_object_get_string(item),
                                "ellipsize", kit ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE,
                                "width-chars", kit ? 24 : -1, "max-width-chars", 32, "xalign", 0.0,
                                NULL));
    gtk_list_item_set_child(row, box);
}

static GListModel *new_items(const MsKit *kit, const GArray *tiles, const char *no_tile)
{
    GtkStringList *items = gtk_string_list_new(NULL);
    for (guint i = 0; i < tiles->len; i++) {
        MsTile tile = g_array_index(tiles, MsTile, i);
        gtk_string_list_take(items, ms_describe_tile(kit, tile));
        g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(items), i);
        g_object_set_data_full(item, "tile", g_memdup2(&tile, sizeof tile), g_free);
    }
    if (no_tile)
        gtk_string_list_splice(items, 0, 0, (const char *[]){no_tile, NULL});
    return G_LIST_MODEL(items);
}

static void release_kit(gpointer kit, GClosure *closure G_GNUC_UNUSED)
{
    ms_kit_unref(kit);
}

GtkWidget *ms_tile_chooser_new(const MsKit *kit, const GArray *tiles, const char *no_tile)
{
    GtkWidget *chooser =
        gtk_drop_down_new(new_items(kit, tiles, no_tile),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_data(factory, "bind", G_CALLBACK(show_item), ms_kit_ref(kit), release_kit, 0);
    g_object_set(chooser, "factory", factory, "hexpand", TRUE, "enable-search", kit != NULL, NULL);
    return chooser;
}

void ms_tile_chooser_set(GtkWidget *chooser, MsTile tile)
{
    GListModel *items = gtk_drop_down_get_model(GTK_DROP_DOWN(chooser));
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(GObject) item = g_list_model_get_item(items, i);
        if (tile_of(item) && ms_tile_is_like(*tile_of(item), tile))
            gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), i);
    }
}

const MsTile *ms_tile_chooser_get(GtkWidget *chooser)
{
    return tile_of(gtk_drop_down_get_selected_item(GTK_DROP_DOWN(chooser)));
}

void ms_tile_chooser_attach(GtkWidget *chooser, GtkGrid *grid, int row, const char *title)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 20, NULL);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, chooser, 1, row, 1, 1);
    ms_set_accessible_name(chooser, title);
}
