/* The canvas's named actions. */
#include "editor/canvas/actions.h"

#include "core/fitting.h"
#include "core/text.h"
#include "editor/action.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/pasting.h"
#include "editor/canvas/question.h"
#include "editor/canvas/replacing.h"
#include "editor/document/clipboard.h"

typedef struct {
    GtkWidget *widget;
    MsBoardEditor *editor;
    GActionMap *map;
} Actions;

/* In the order of an MsLayerSet's bits. */
static const struct {
    const char *action, *title;
} layers[MS_LAYER_COUNT + 1] = {
    {"show-cells", N_("Pieces and Obstacles")},
    {"show-specials", N_("Specials")},
    {"show-floor", N_("Floor")},
    {"show-locks", N_("Locks")},
    {"show-spawners", N_("Spawners")},
    {"show-exits", N_("Exits")},
    {"show-buried", N_("Buried Things")},
    {"show-walls", N_("Walls")},
    {"show-gravity", N_("Gravity")},
    {"show-portals", N_("Portals")},
};

typedef struct Shortcut {
    const char *keys, *action, *target;
} Shortcut;

/* The window tries these after the focus, so a text entry keeps its own cut, copy and paste. */
static const Shortcut shared_shortcuts[] = {
    {"<Control>x", "canvas.cut", NULL},
    {"<Control>c", "canvas.copy", NULL},
    {"<Control>v", "canvas.paste", NULL},
    {"<Control>a", "canvas.select-all", NULL},
};

/* These come before any widget's own keys. Since libadwaita 1.7 a window has Ctrl+Shift+M. */
static const Shortcut own_shortcuts[] = {
    {"<Control>1", "canvas.tool", "brush"},
    {"<Control>2", "canvas.tool", "rectangle"},
    {"<Control>3", "canvas.tool", "fill"},
    {"<Control>4", "canvas.tool", "pick"},
    {"<Control>5", "canvas.tool", "select"},
    {"<Control>6", "canvas.tool", "line"},
    {"<Control>7", "canvas.tool", "wall"},
    {"<Control>8", "canvas.tool", "gravity"},
    {"<Control>m", "canvas.mirror-left-right", NULL},
    {"<Control><Shift>m", "canvas.mirror-up-down", NULL},
    {"<Control>l", "canvas.flip-left-right", NULL},
    {"<Control><Shift>l", "canvas.flip-up-down", NULL},
    {"<Control>r", "canvas.rotate-right", NULL},
    {"<Control><Shift>r", "canvas.rotate-left", NULL},
    {"<Control>e", "canvas.replace", NULL},
    {"<Control>h", "canvas.heat", NULL},
    {"<Control>g", "canvas.flow", NULL},
};

static MsToolSettings settings_of(const Actions *self)
{
    return *ms_board_editor_get_settings(self->editor);
}

static MsLevel *copy_level(const Actions *self)
{
    return ms_level_copy(ms_board_editor_get_level(self->editor));
}

static MsArea whole_board(const Actions *self)
{
    return ms_area_whole(&ms_board_editor_get_level(self->editor)->board);
}

static MsArea selection_or_board(const Actions *self)
{
    return ms_tool_settings_scope(ms_board_editor_get_settings(self->editor),
                                  &ms_board_editor_get_level(self->editor)->board);
}

static void take_settings(const Actions *self, const MsToolSettings *settings)
{
    ms_board_editor_set_settings(self->editor, settings);
}

MS_ACTION(choose_tool)
{
    MsToolSettings settings = settings_of(data);
    settings.tool = ms_tool_named(g_variant_get_string(parameter, NULL));
    take_settings(data, &settings);
}

/* Some swatches stand for a thing at any hit points. They give it with all of them, and with the
 * last brush's colour if that had only one. */
MS_ACTION(choose_brush)
{
    const Actions *self = data;
    const MsKit *kit = ms_board_editor_get_level(self->editor)->kit;
    MsToolSettings settings = settings_of(self);
    MsTile tile = {0};
    g_variant_get(parameter, "(qy)", &tile.thing, &tile.depth);
    if (ms_thing_info(kit, tile.thing)->color == MS_COLOR_PAINTED)
        tile.colors = settings.brush.colors;
    if (tile.depth > 0 || tile.thing != settings.brush.thing)
        settings.brush = ms_tile_fitted(kit, tile);
    settings.tool = settings.tool->uses_brush ? settings.tool : &ms_brush_tool;
    take_settings(self, &settings);
}

static MsFlip direction_of(GSimpleAction *action)
{
    bool upright = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "up-down");
    return upright ? MS_FLIP_UP_DOWN : MS_FLIP_LEFT_RIGHT;
}

MS_ACTION(toggle_mirror)
{
    MsToolSettings settings = settings_of(data);
    settings.mirror ^= direction_of(action);
    take_settings(data, &settings);
}

MS_ACTION(toggle_layer)
{
    MsToolSettings settings = settings_of(data);
    for (int i = 0; i < MS_LENGTH(layers); i++)
        if (g_str_equal(layers[i].action, g_action_get_name(G_ACTION(action))))
            settings.visible ^= 1U << i;
    take_settings(data, &settings);
}

MS_ACTION(select_all)
{
    const Actions *self = data;
    /* An empty text entry does not handle Ctrl+A, which must then not select the board. */
    if (GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(self->widget))))
        return;
    MsToolSettings settings = settings_of(self);
    settings.selection = whole_board(self);
    take_settings(self, &settings);
}

MS_ACTION(flip)
{
    const Actions *self = data;
    ms_board_editor_flip(self->editor, direction_of(action));
}

MS_ACTION(rotate)
{
    const Actions *self = data;
    bool left = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "left");
    if (ms_board_editor_flip(self->editor, left ? MS_ROTATE_LEFT : MS_ROTATE_RIGHT))
        return;
    MsArea area = selection_or_board(self);
    MsThing rigid = ms_board_editor_find_rigid(self->editor);
    if (rigid)
        ms_canvas_notify(self->widget, _("Not rotated. The kit fixes the size of “%s”."),
                         ms_thing_title(ms_board_editor_get_level(self->editor)->kit, rigid));
    else if (ms_area_equal(area, whole_board(self)))
        ms_canvas_notify(self->widget, _("Not rotated. A board has at most %d columns."),
                         ms_size_limits(ms_board_editor_get_level(self->editor)->mode)->max_width);
    else
        ms_canvas_notify(self->widget, _("Not rotated. The board has no room for %d × %d cells."),
                         area.height, area.width);
}

MS_ACTION(replace)
{
    const Actions *self = data;
    ms_ask_what_to_replace(self->widget, self->editor);
}

MS_ACTION(keep_deal)
{
    const Actions *self = data;
    MsLevel *level = copy_level(self);
    ms_level_keep_deal(level, selection_or_board(self), ms_board_editor_get_deal(self->editor));
    ms_board_editor_commit(self->editor, level, ms_board_editor_get_settings(self->editor));
}

MS_ACTION(resize)
{
    const Actions *self = data;
    int edge = 0, count = 0;
    g_variant_get(parameter, "(ii)", &edge, &count);
    ms_board_editor_grip(self->editor);
    ms_board_editor_pull_edge(self->editor, edge, count);
    ms_board_editor_release(self->editor);
}

static MsArea area_to_copy(const Actions *self)
{
    const MsToolSettings *settings = ms_board_editor_get_settings(self->editor);
    return ms_tool_settings_whole_target(settings, &ms_board_editor_get_level(self->editor)->board,
                                         settings->visible);
}

MS_ACTION(copy)
{
    const Actions *self = data;
    const MsLevel *level = ms_board_editor_get_level(self->editor);
    MsToolSettings settings = settings_of(self);
    MsClip clip;
    ms_level_copy_area(level, area_to_copy(self), settings.visible, &clip);
    g_autofree char *text = ms_clip_write(&clip, level);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->widget), text);
}

MS_ACTION(cut)
{
    const Actions *self = data;
    copy(action, parameter, data);
    MsToolSettings settings = settings_of(self);
    MsLevel *level = copy_level(self);
    ms_level_clear(level, area_to_copy(self), settings.visible);
    ms_board_editor_commit(self->editor, level, &settings);
}

MS_ACTION(paste)
{
    const Actions *self = data;
    ms_paste_from_clipboard(self->widget, self->editor);
}

static const GActionEntry entries[] = {
    {.name = "tool", .activate = choose_tool, .parameter_type = "s", .state = "''"},
    {.name = "brush",
     .activate = choose_brush,
     .parameter_type = "(qy)",
     .state = "(uint16 0, byte 0)"},
    {.name = "mirror-left-right", .activate = toggle_mirror, .state = "false"},
    {.name = "mirror-up-down", .activate = toggle_mirror, .state = "false"},
    {.name = "flip-left-right", .activate = flip},
    {.name = "flip-up-down", .activate = flip},
    {.name = "rotate-left", .activate = rotate},
    {.name = "rotate-right", .activate = rotate},
    {.name = "replace", .activate = replace},
    {.name = "select-all", .activate = select_all},
    {.name = "keep-deal", .activate = keep_deal},
    {.name = "resize", .activate = resize, .parameter_type = "(ii)"},
    {.name = "cut", .activate = cut},
    {.name = "copy", .activate = copy},
    {.name = "paste", .activate = paste},
};

static GSimpleAction *find(const Actions *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(self->map, name));
}

static void set_switch(const Actions *self, const char *name, bool on)
{
    g_simple_action_set_state(find(self, name), g_variant_new_boolean(on));
}

static bool has_layer(const MsLevel *level, int layer)
{
    if (layer == MS_LAYER_BURIED)
        return ms_palette_has_kit_things(level);
    return layer < MS_LAYER_COUNT ? ms_layer_in_mode(layer, level->mode)
                                  : ms_level_takes_portals(level);
}

/* Each new level is dealt anew, so this follows the level too. */
static void enable_actions(const Actions *self)
{
    const MsLevel *level = ms_board_editor_get_level(self->editor);
    MsCellSet dealt = level ? ms_board_find(&level->board, MS_THING_DEALT) : (MsCellSet){0};
    for (int i = 0; i < MS_LENGTH(entries); i++) {
        bool possible = entries[i].activate != keep_deal ||
                        (ms_board_editor_get_deal(self->editor) && ms_cell_set_count(&dealt) > 0);
        g_simple_action_set_enabled(find(self, entries[i].name), level && possible);
    }
    for (int i = 0; level && i < MS_LENGTH(layers); i++)
        g_simple_action_set_enabled(find(self, layers[i].action), has_layer(level, i));
}

static void show_settings(const Actions *self)
{
    MsToolSettings settings = settings_of(self);
    const MsLevel *level = ms_board_editor_get_level(self->editor);
    g_simple_action_set_state(find(self, "tool"), g_variant_new_string(settings.tool->name));
    g_simple_action_set_state(
        find(self, "brush"),
        ms_palette_target(settings.tool->steers ? NULL : level, settings.brush));
    set_switch(self, "mirror-left-right", settings.mirror & MS_FLIP_LEFT_RIGHT);
    set_switch(self, "mirror-up-down", settings.mirror & MS_FLIP_UP_DOWN);
    for (int i = 0; i < MS_LENGTH(layers); i++)
        set_switch(self, layers[i].action, settings.visible & 1U << i);
}

static void add_shortcuts(GtkWidget *widget, const Shortcut *shortcuts, int count,
                          GtkPropagationPhase phase)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_GLOBAL);
    for (int i = 0; i < count; i++) {
        GtkShortcut *shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i].keys),
                             gtk_named_action_new(shortcuts[i].action));
        if (shortcuts[i].target)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(shortcuts[i].target));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    gtk_widget_add_controller(widget, controller);
}

static void free_actions(gpointer data)
{
    Actions *self = data;
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_object_unref(self->editor);
    g_object_unref(self->map);
    g_free(self);
}

GActionMap *ms_canvas_actions_install(GtkWidget *widget, MsBoardEditor *editor)
{
    Actions *self = g_new(Actions, 1);
    *self = (Actions){widget, g_object_ref(editor), G_ACTION_MAP(g_simple_action_group_new())};
    g_object_set_data_full(G_OBJECT(widget), "canvas-actions", self, free_actions);

    g_action_map_add_action_entries(self->map, entries, MS_LENGTH(entries), self);
    for (int i = 0; i < MS_LENGTH(layers); i++) {
        GActionEntry entry = {.name = layers[i].action, .activate = toggle_layer, .state = "true"};
        g_action_map_add_action_entries(self->map, &entry, 1, self);
    }
    g_signal_connect_swapped(editor, "notify::settings", G_CALLBACK(show_settings), self);
    g_signal_connect_swapped(editor, "notify::level", G_CALLBACK(show_settings), self);
    g_signal_connect_swapped(editor, "notify::deal", G_CALLBACK(enable_actions), self);
    show_settings(self);
    enable_actions(self);

    gtk_widget_insert_action_group(widget, "canvas", G_ACTION_GROUP(self->map));
    add_shortcuts(widget, shared_shortcuts, MS_LENGTH(shared_shortcuts), GTK_PHASE_BUBBLE);
    add_shortcuts(widget, own_shortcuts, MS_LENGTH(own_shortcuts), GTK_PHASE_CAPTURE);
    return self->map;
}

GMenuModel *ms_canvas_actions_new_layer_menu(void)
{
    GMenu *menu = g_menu_new();
    for (int i = 0; i < MS_LENGTH(layers); i++) {
        g_autofree char *action = g_strconcat("canvas.", layers[i].action, NULL);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(layers[i].title), action);
        g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
        g_menu_append_item(menu, item);
    }
    return G_MENU_MODEL(menu);
}
