/* Builds the palette from the traits of things. */
#include "editor/canvas/palette.h"

#include <adwaita.h>

#include "core/fitting.h"
#include "core/text.h"
#include "editor/canvas/wording.h"
#include "editor/figures/thing_icon.h"
#include "editor/widgets.h"

enum {
    COLUMNS = 4,
    ICON_SIZE = 28
};

typedef enum {
    KIT_THINGS,
    KIT_COVERS,
    KIT_FLOORS,
    KIT_BURIED,
    SHAPE,
    PIECES,
    SPECIALS,
    OBSTACLES,
    FLOOR,
    LOCKS,
    FLOW,
    GROUP_COUNT /* also of what a tool paints, and so has no swatch */
} Group;

static const char *const group_titles[GROUP_COUNT] = {
    N_("Kit Things"), N_("Kit Covers"),   N_("Kit Floors"), N_("Buried"),
    N_("Cells"),      N_("Plain Pieces"), N_("Specials"),   N_("Obstacles"),
    N_("Floor"),      N_("Locks"),        N_("Flow"),
};

static const struct {
    const char *name, *title, *help;
    MsThing picture; /* MS_THING_NONE for the portal's */
} flow_tools[] = {
    {"portal", N_("Portal"),
     N_("Pieces fall into one end and out of the other.\n"
        "Drag from where they leave to where they arrive."),
     MS_THING_NONE},
    {"wall", N_("Wall"),
     N_("Nothing swaps, matches or falls across it. Blasts pass.\n"
        "Drag along the edges between cells."),
     MS_THING_WALL_BOTH},
    {"gravity", N_("Gravity"), N_("Drag the way that pieces should fall, bends included."),
     MS_THING_GRAVITY_RIGHT},
};

static Group group_of(const MsKit *kit, MsThing thing)
{
    bool of_kit = !ms_thing_is_built_in(thing);
    switch (ms_thing_layer(thing)) {
    case MS_LAYER_CELLS:
        break;
    case MS_LAYER_SPECIALS:
        return SPECIALS;
    case MS_LAYER_FLOOR:
        return of_kit ? KIT_FLOORS : FLOOR;
    case MS_LAYER_LOCKS:
        return of_kit ? KIT_COVERS : LOCKS;
    case MS_LAYER_BURIED:
        return KIT_BURIED;
    case MS_LAYER_SPAWNERS:
    case MS_LAYER_EXITS:
        return FLOW;
    default:
        return GROUP_COUNT;
    }
    if (of_kit)
        return KIT_THINGS;
    if (!ms_thing_has(kit, thing, MS_TRAIT_GOAL))
        return SHAPE;
    if (ms_thing_has(kit, thing, MS_TRAIT_GOAL_ALL))
        return OBSTACLES;
    return ms_thing_has(kit, thing, MS_TRAIT_COLORED) ? PIECES : SPECIALS;
}

static bool is_in_group(const MsLevel *level, MsThing thing, Group group)
{
    return ms_thing_has(level->kit, thing, MS_TRAIT_PAINTED) &&
           ms_thing_in_mode(thing, level->mode) && group_of(level->kit, thing) == group;
}

bool ms_palette_has_kit_things(const MsLevel *level)
{
    return level->kit && level->kit->thing_count > 0 && level->mode == MS_MODE_SWAP;
}

GVariant *ms_palette_target(const MsLevel *level, MsTile tile)
{
    return g_variant_new("(qy)", level ? tile.thing : MS_THING_LIMIT,
                         level && !ms_palette_has_kit_things(level) ? tile.depth : 0);
}

static GtkWidget *redraw_with_theme(GtkWidget *swatch)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), swatch, G_CONNECT_SWAPPED);
    return swatch;
}

GtkWidget *ms_palette_new_swatch(const MsKit *kit, MsTile tile)
{
    return redraw_with_theme(ms_thing_icon_new(kit, tile, ICON_SIZE));
}

static void draw_portal(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                        gpointer data G_GNUC_UNUSED)
{
    MsPainter painter = ms_painter_for_widget(GTK_WIDGET(area), cairo, ICON_SIZE, NULL);
    int x = (width - ICON_SIZE) / 2, y = (height - ICON_SIZE) / 2;
    ms_art_draw_portal_icon(&painter, x, y);
}

static GtkWidget *new_portal_swatch(void)
{
    GtkWidget *area = gtk_drawing_area_new();
    gtk_widget_set_size_request(area, ICON_SIZE, ICON_SIZE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_portal, NULL, NULL);
    return redraw_with_theme(area);
}

/* One group of the palette, while its buttons are added. */
typedef struct {
    const MsLevel *level;
    const char *search;
    GtkGrid *grid;
    int count;
} Section;

static bool is_wanted(const Section *section, const char *name, const char *title, const char *help)
{
    g_autofree char *text = g_strjoin(" ", name, title, help, NULL);
    return !*section->search || g_str_match_string(section->search, text, TRUE);
}

static GtkActionable *add_button(Section *section, GtkWidget *swatch, const char *title,
                                 const char *help)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    g_autofree char *tooltip =
        g_markup_printf_escaped("<b>%s</b>%s%s", title, *help ? "\n" : "", help);
    gtk_widget_set_tooltip_markup(button, tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
    gtk_grid_attach(section->grid, button, section->count % COLUMNS, section->count / COLUMNS, 1,
                    1);
    section->count++;
    return GTK_ACTIONABLE(button);
}

static void add_tile(Section *section, MsTile tile)
{
    const MsLevel *level = section->level;
    const MsThingInfo *info = ms_thing_info(level->kit, tile.thing);
    g_autofree char *title = ms_palette_has_kit_things(level)
                                 ? g_strdup(ms_thing_title(level->kit, tile.thing))
                                 : ms_describe_tile(level->kit, tile);
    g_autofree char *help = ms_explain_thing(level->kit, tile.thing);
    if (!is_wanted(section, info->name, title, help))
        return;
    g_autofree char *key = NULL;
    if (info->layer == MS_LAYER_CELLS && ms_thing_is_built_in(tile.thing))
        key = g_strdup_printf(_("Type %c to paint it."),
                              ms_tile_symbol(level->mode, info->layer, tile));
    g_autofree char *tooltip = g_strjoin("\n", help, key, NULL);
    GtkActionable *button =
        add_button(section, ms_palette_new_swatch(level->kit, tile), title, tooltip);
    gtk_actionable_set_action_target_value(button, ms_palette_target(level, tile));
    gtk_actionable_set_action_name(button, "canvas.brush");
}

static void add_flow_tools(Section *section)
{
    for (int i = 0; i < MS_LENGTH(flow_tools); i++) {
        const char *title = _(flow_tools[i].title), *help = _(flow_tools[i].help);
        if (!is_wanted(section, flow_tools[i].name, title, help))
            continue;
        GtkWidget *swatch = flow_tools[i].picture
                                ? ms_palette_new_swatch(NULL, ms_tile(flow_tools[i].picture))
                                : new_portal_swatch();
        GtkActionable *button = add_button(section, swatch, title, help);
        gtk_actionable_set_action_target(button, "s", flow_tools[i].name);
        gtk_actionable_set_action_name(button, "canvas.tool");
    }
}

static void list_group(GArray *tiles, const MsLevel *level, Group group, bool each_depth)
{
    MS_FOR_EACH_THING (thing, level->kit) {
        if (!is_in_group(level, thing, group))
            continue;
        MsTile tile = ms_tile_fitted(level->kit, ms_tile_with_depth(thing, 0));
        int deepest = each_depth ? ms_thing_info(level->kit, thing)->max_depth : tile.depth;
        for (; tile.depth <= deepest; tile.depth++)
            g_array_append_val(tiles, tile);
    }
}

void ms_palette_include_tile(GArray *tiles, MsTile tile)
{
    guint place = tiles->len;
    for (guint i = 0; i < tiles->len; i++) {
        MsTile listed = g_array_index(tiles, MsTile, i);
        if (ms_tile_is_like(listed, tile))
            return;
        place = listed.thing == tile.thing ? i + 1 : place;
    }
    g_array_insert_val(tiles, place, tile);
}

GArray *ms_palette_list_tiles(const MsLevel *level)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(MsTile));
    for (Group group = 0; group < GROUP_COUNT; group++)
        list_group(tiles, level, group, true);
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, &level->board) {
            MsTile tile = ms_board_get(&level->board, ms_obstacle_layers[i], cell);
            if (!ms_thing_is_built_in(tile.thing) && ms_tile_is_corner(tile))
                ms_palette_include_tile(tiles, tile);
        }
    return tiles;
}

static void fill_section(Section *section, Group group)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(MsTile));
    list_group(tiles, section->level, group, !ms_palette_has_kit_things(section->level));
    for (guint i = 0; i < tiles->len; i++)
        add_tile(section, g_array_index(tiles, MsTile, i));
    if (group == FLOW && ms_level_takes_portals(section->level))
        add_flow_tools(section);
}

static void add_heading(GtkBox *palette, const char *title)
{
    GtkWidget *heading = gtk_label_new(title);
    gtk_label_set_xalign(GTK_LABEL(heading), 0);
    gtk_widget_set_css_classes(heading, (const char *[]){"caption-heading", "dim-label", NULL});
    gtk_box_append(palette, heading);
}

GtkWidget *ms_palette_new(const MsLevel *level, const char *search)
{
    GtkWidget *palette = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(palette, "palette");
    for (Group group = 0; group < GROUP_COUNT; group++) {
        g_autoptr(GtkWidget) grid = g_object_ref_sink(gtk_grid_new());
        Section section = {level, search, GTK_GRID(grid), 0};
        fill_section(&section, group);
        if (section.count == 0)
            continue;
        add_heading(GTK_BOX(palette), _(group_titles[group]));
        gtk_box_append(GTK_BOX(palette), grid);
    }
    if (!gtk_widget_get_first_child(palette))
        add_heading(GTK_BOX(palette), _("Nothing Found"));
    return palette;
}
