/* Builds the palette from the table of things. */
#include "editor/canvas/palette.h"

#include <adwaita.h>

#include "core/text.h"
#include "editor/canvas/wording.h"
#include "editor/widgets.h"

enum {
    COLUMNS = 4,
    ICON_SIZE = 28
};

typedef enum {
    SHAPE,
    PIECES,
    SPECIALS,
    OBSTACLES,
    FLOOR,
    LOCKS,
    FLOW,
    GROUP_COUNT
} Group;

static const char *const group_titles[GROUP_COUNT] = {
    N_("Cells"), N_("Plain Pieces"), N_("Specials"), N_("Obstacles"),
    N_("Floor"), N_("Locks"),        N_("Flow"),
};

static const MsTile portal = {.thing = MS_BUILT_IN_COUNT};

static Group group_of(MsThing thing)
{
    static const Group by_layer[MS_LAYER_COUNT] = {SHAPE, SPECIALS, FLOOR, LOCKS, FLOW, FLOW};
    MsLayer layer = ms_thing_layer(thing);
    if (layer != MS_LAYER_CELLS || !ms_thing_has(NULL, thing, MS_TRAIT_GOAL))
        return by_layer[layer];
    if (ms_thing_has(NULL, thing, MS_TRAIT_GOAL_ALL))
        return OBSTACLES;
    return ms_thing_has(NULL, thing, MS_TRAIT_COLORED) ? PIECES : SPECIALS;
}

GVariant *ms_palette_target(MsTile tile)
{
    return g_variant_new("(yy)", tile.thing, tile.depth);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const MsTile *tile = data;
    MsPainter painter = ms_painter_for_widget(GTK_WIDGET(area), cairo, ICON_SIZE, NULL);
    int x = (width - ICON_SIZE) / 2, y = (height - ICON_SIZE) / 2;
    if (ms_tile_equal(*tile, portal))
        ms_art_draw_portal_icon(&painter, x, y);
    else
        ms_art_draw_icon(&painter, *tile, x, y);
}

GtkWidget *ms_palette_new_swatch(MsTile tile)
{
    GtkWidget *area = gtk_drawing_area_new();
    gtk_widget_set_size_request(area, ICON_SIZE, ICON_SIZE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_swatch,
                                   g_memdup2(&tile, sizeof tile), g_free);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
    return area;
}

static void add_button(GtkGrid *grid, int index, MsTile tile, const char *title, const char *help)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", ms_palette_new_swatch(tile),
                                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), ms_palette_target(tile));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "canvas.brush");
    g_autofree char *tooltip = g_markup_printf_escaped("<b>%s</b>\n%s", title, help);
    gtk_widget_set_tooltip_markup(button, tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
    gtk_grid_attach(grid, button, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void add_tile(GtkGrid *grid, int index, MsMode mode, MsTile tile)
{
    const MsThingInfo *info = ms_thing_info(NULL, tile.thing);
    g_autofree char *title = ms_describe_tile(tile);
    g_autofree char *key =
        g_strdup_printf(_("Type %c to paint it."), ms_tile_symbol(mode, info->layer, tile));
    g_autofree char *help =
        g_strjoin("\n", _(info->help), info->layer == MS_LAYER_CELLS ? key : NULL, NULL);
    add_button(grid, index, tile, title, help);
}

static void list_group(GArray *tiles, MsMode mode, Group group)
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++) {
        if (!ms_thing_has(NULL, thing, MS_TRAIT_PAINTED) || !ms_thing_in_mode(thing, mode) ||
            group_of(thing) != group)
            continue;
        for (MsTile tile = ms_tile(thing); tile.depth <= ms_thing_info(NULL, thing)->max_depth;
             tile.depth++)
            g_array_append_val(tiles, tile);
    }
}

GArray *ms_palette_list_tiles(MsMode mode)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(MsTile));
    for (Group group = 0; group < GROUP_COUNT; group++)
        list_group(tiles, mode, group);
    return tiles;
}

/* How many buttons it added. */
static int fill_group(GtkGrid *grid, const MsLevel *level, Group group)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(MsTile));
    list_group(tiles, level->mode, group);
    int count = 0;
    for (; count < (int)tiles->len; count++)
        add_tile(grid, count, level->mode, g_array_index(tiles, MsTile, count));
    if (group == FLOW && ms_level_takes_portals(level))
        add_button(grid, count++, portal, _("Portal"),
                   _("Pieces fall into one end and out of the other.\n"
                     "Drag from where they leave to where they arrive."));
    return count;
}

GtkWidget *ms_palette_new(const MsLevel *level)
{
    GtkWidget *palette = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(palette, "palette");
    for (Group group = 0; group < GROUP_COUNT; group++) {
        g_autoptr(GtkWidget) grid = g_object_ref_sink(gtk_grid_new());
        if (fill_group(GTK_GRID(grid), level, group) == 0)
            continue;
        GtkWidget *heading = gtk_label_new(_(group_titles[group]));
        gtk_label_set_xalign(GTK_LABEL(heading), 0);
        gtk_widget_set_css_classes(heading, (const char *[]){"caption-heading", "dim-label", NULL});
        gtk_box_append(GTK_BOX(palette), heading);
        gtk_box_append(GTK_BOX(palette), grid);
    }
    return palette;
}
