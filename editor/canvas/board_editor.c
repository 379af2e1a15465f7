/* The state of painting: the settings, the stroke under way, and the deal that shows through. */
#include "editor/canvas/board_editor.h"

#include "core/fitting.h"
#include "editor/canvas/floating.h"
#include "game/position.h"

struct _MsBoardEditor {
    GObject parent;
    MsDocument *document;
    MsToolSettings settings, notified_settings;
    MsKit *kit; /* a reference to the one that numbers the brush, or NULL */

    uint32_t seed;
    MsBoard *deal; /* too large to lie in an object; NULL where the level cannot be dealt */

    /* The level and the settings as they were when the button went down, while it is down. */
    MsLevel *held_level;
    MsToolSettings held_settings;
    bool stroking, committing;
    MsStroke stroke;
    MsCell pointer;

    MsFloating floating;
    bool landing;
};

enum {
    PROP_LEVEL = 1,
    PROP_DEAL,
    PROP_SETTINGS,
    PROP_STROKE,
    PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

G_DEFINE_FINAL_TYPE(MsBoardEditor, ms_board_editor, G_TYPE_OBJECT)

MsBoardEditor *ms_board_editor_new(void)
{
    return g_object_new(MS_TYPE_BOARD_EDITOR, NULL);
}

MsDocument *ms_board_editor_get_document(MsBoardEditor *self)
{
    return self->document;
}

const MsLevel *ms_board_editor_get_level(MsBoardEditor *self)
{
    return self->document ? ms_document_get_level(self->document) : NULL;
}

const MsBoard *ms_board_editor_get_deal(MsBoardEditor *self)
{
    return self->deal;
}

const MsToolSettings *ms_board_editor_get_settings(MsBoardEditor *self)
{
    return &self->settings;
}

const MsStroke *ms_board_editor_get_stroke(MsBoardEditor *self)
{
    return self->stroking ? &self->stroke : NULL;
}

static void fit_settings(MsToolSettings *settings, const MsLevel *level)
{
    settings->cursor = ms_cell_on_board(settings->cursor, &level->board);
    settings->selection = ms_area_on_board(settings->selection, &level->board);
    if (!ms_thing_in_mode(settings->brush.thing, level->mode))
        settings->brush = ms_tile(MS_THING_BLOCKED);
    if (settings->tool->steers && !ms_level_takes_portals(level))
        settings->tool = &ms_brush_tool;
}

/* Another kit has other numbers for its things, so the brush is found again by its name. */
static void follow_kit(MsBoardEditor *self, const MsKit *kit)
{
    if (kit == self->kit)
        return;
    MsTile *brush = &self->settings.brush;
    if (!ms_tile_move_to_kit(brush, self->kit, kit)) {
        MsThing renamed = ms_document_follow_thing(self->document, self->kit, brush->thing);
        *brush = ms_tile_fitted(kit, ms_tile_with_depth(renamed ? renamed : MS_THING_BLOCKED, 0));
    }
    ms_kit_unref(self->kit);
    self->kit = ms_kit_ref(kit);
}

static void notify(MsBoardEditor *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

/* Fits the settings to the level, and notifies them if they have changed. */
static void update_settings(MsBoardEditor *self)
{
    const MsLevel *level = ms_board_editor_get_level(self);
    if (level) {
        follow_kit(self, level->kit);
        fit_settings(&self->settings, level);
    }
    if (!self->stroking && !ms_area_equal(self->settings.selection, self->floating.place))
        ms_floating_clear(&self->floating);
    if (ms_tool_settings_equal(&self->settings, &self->notified_settings))
        return;
    self->notified_settings = self->settings;
    notify(self, PROP_SETTINGS);
}

/* Ends the stroke, or the pull at an edge, that is under way. */
static void let_go(MsBoardEditor *self)
{
    if (self->held_level)
        ms_document_end_gesture(self->document);
    g_clear_pointer(&self->held_level, ms_level_free);
    self->stroking = false;
}

static void deal_again(MsBoardEditor *self)
{
    const MsLevel *level = ms_board_editor_get_level(self);
    g_auto(MsFindings) ignored = {0};
    g_autoptr(MsRules) rules = level ? ms_rules_new(level, &ignored) : NULL;
    MsPosition position;
    g_clear_pointer(&self->deal, g_free);
    if (rules && ms_position_start(&position, rules, self->seed, NULL)) {
        self->deal = g_new(MsBoard, 1);
        ms_position_view(&position, self->deal);
    }
    notify(self, PROP_DEAL);
}

/* No listener may see the new level with the old one's brush or deal. */
static void update_level(MsBoardEditor *self)
{
    g_object_freeze_notify(G_OBJECT(self));
    deal_again(self);
    update_settings(self);
    notify(self, PROP_LEVEL);
    g_object_thaw_notify(G_OBJECT(self));
}

static void on_level_changed(MsBoardEditor *self)
{
    if (!self->committing)
        let_go(self);
    if (!self->landing)
        ms_floating_clear(&self->floating);
    update_level(self);
}

void ms_board_editor_set_document(MsBoardEditor *self, MsDocument *document)
{
    let_go(self);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    if (document)
        g_signal_connect_object(document, "notify::level", G_CALLBACK(on_level_changed), self,
                                G_CONNECT_SWAPPED);
    self->settings.cursor = (MsCell){0, 0};
    self->settings.selection = (MsArea){0};
    update_level(self);
}

void ms_board_editor_set_seed(MsBoardEditor *self, uint32_t seed)
{
    self->seed = seed;
    deal_again(self);
}

void ms_board_editor_set_settings(MsBoardEditor *self, const MsToolSettings *settings)
{
    self->settings = *settings;
    ms_board_editor_release(self);
}

static void commit(MsBoardEditor *self, MsLevel *edited, const MsToolSettings *settings)
{
    self->settings = *settings;
    self->committing = true;
    ms_document_commit(self->document, edited, self->held_level ? self : NULL);
    self->committing = false;
    update_settings(self);
}

void ms_board_editor_commit(MsBoardEditor *self, MsLevel *edited, const MsToolSettings *settings)
{
    let_go(self);
    commit(self, edited, settings);
}

static void lift(MsBoardEditor *self, MsArea area)
{
    if (!self->floating.ground)
        ms_floating_lift(&self->floating, ms_board_editor_get_level(self), area);
}

static void land(MsBoardEditor *self, const MsToolSettings *settings)
{
    self->landing = true;
    commit(self, ms_floating_land(&self->floating, settings->selection), settings);
    self->landing = false;
}

static void hold(MsBoardEditor *self)
{
    self->held_level = ms_level_copy(ms_board_editor_get_level(self));
    self->held_settings = self->settings;
}

static void replay_stroke(MsBoardEditor *self)
{
    MsToolSettings settings = self->held_settings;
    g_autoptr(MsLevel) level = ms_level_copy(self->held_level);
    settings.cursor = self->stroke.to;
    settings.tool->apply(&self->stroke, &settings, level);
    if (ms_tool_settings_drags_selection(&self->held_settings, &self->stroke)) {
        lift(self, self->held_settings.selection);
        land(self, &settings);
    } else {
        commit(self, g_steal_pointer(&level), &settings);
    }
    notify(self, PROP_STROKE);
}

/* Nobody means to paint what they cannot see. */
static void reveal_brush(MsToolSettings *settings)
{
    if (settings->tool->uses_brush)
        settings->visible |= 1U << ms_thing_layer(settings->brush.thing);
    settings->visible |= settings->tool->steers;
}

/* The keys can select a part of a big thing, but it moves whole. */
static void select_whole(MsBoardEditor *self)
{
    if (self->settings.selection.width > 0 && !self->floating.ground)
        self->settings.selection = ms_tool_settings_whole_target(
            &self->settings, &ms_board_editor_get_level(self)->board, MS_ALL_LAYERS);
}

void ms_board_editor_press(MsBoardEditor *self, MsCell cell, bool erasing)
{
    let_go(self);
    reveal_brush(&self->settings);
    if (self->settings.tool != &ms_select_tool)
        self->settings.selection = (MsArea){0};
    select_whole(self);
    hold(self);
    self->stroking = true;
    self->stroke = ms_stroke_at(ms_cell_on_board(cell, &self->held_level->board), erasing);
    self->pointer = cell;
    replay_stroke(self);
}

void ms_board_editor_drag(MsBoardEditor *self, MsCell cell)
{
    if (!self->stroking || ms_cell_equal(cell, self->pointer))
        return;
    ms_stroke_extend(&self->stroke, &self->held_level->board, self->pointer, cell);
    self->pointer = cell;
    replay_stroke(self);
}

void ms_board_editor_release(MsBoardEditor *self)
{
    let_go(self);
    update_settings(self);
    notify(self, PROP_STROKE);
}

MsLevel *ms_board_editor_foresee(MsBoardEditor *self, MsCell cell)
{
    MsLevel *after = ms_level_copy(ms_board_editor_get_level(self));
    MsToolSettings settings = self->settings;
    MsStroke click = ms_stroke_at(cell, false);
    settings.tool->apply(&click, &settings, after);
    return after;
}

void ms_board_editor_grip(MsBoardEditor *self)
{
    let_go(self);
    hold(self);
}

void ms_board_editor_pull_edge(MsBoardEditor *self, MsEdge edge, int count)
{
    if (self->stroking || !self->held_level)
        return;

    MsLevel *level = ms_level_copy(self->held_level);
    int by[MS_EDGE_COUNT] = {0};
    by[edge] = count;
    while (!ms_level_resize(level, by[MS_EDGE_LEFT], by[MS_EDGE_TOP], by[MS_EDGE_RIGHT],
                            by[MS_EDGE_BOTTOM]))
        by[edge] -= count > 0 ? 1 : -1;

    MsToolSettings settings = self->held_settings;
    settings.selection = (MsArea){0};
    commit(self, level, &settings);
}

void ms_board_editor_paste(MsBoardEditor *self, const MsClip *clip)
{
    let_go(self);
    MsToolSettings settings = self->settings;
    settings.tool = &ms_select_tool;
    g_autoptr(MsLevel) level = ms_level_copy(ms_board_editor_get_level(self));
    ms_tool_settings_make_room(&settings, level, &clip->board);
    ms_floating_paste(&self->floating, level, clip);
    land(self, &settings);
}

void ms_board_editor_nudge(MsBoardEditor *self, int right, int down)
{
    ms_board_editor_release(self);
    self->settings.selection = ms_tool_settings_target(&self->settings);
    select_whole(self);
    MsToolSettings settings = self->settings;
    MsArea before = settings.selection;
    ms_tool_settings_move_selection(&settings, &ms_board_editor_get_level(self)->board, right,
                                    down);
    settings.cursor.x += settings.selection.x - before.x;
    settings.cursor.y += settings.selection.y - before.y;
    lift(self, before);
    land(self, &settings);
}

static bool flip_board(MsBoardEditor *self, MsFlip flip)
{
    if (!ms_level_can_flip(ms_board_editor_get_level(self), flip))
        return false;
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(self));
    ms_level_flip(level, flip);
    MsToolSettings settings = self->settings;
    settings.selection = ms_flip_size(flip, settings.selection);
    commit(self, level, &settings);
    return true;
}

MsThing ms_board_editor_find_rigid(MsBoardEditor *self)
{
    const MsLevel *level = ms_board_editor_get_level(self);
    MsArea scope = ms_tool_settings_scope(&self->settings, &level->board);
    return ms_level_find_rigid(level, ms_board_whole_area(&level->board, scope, MS_ALL_LAYERS));
}

bool ms_board_editor_flip(MsBoardEditor *self, MsFlip flip)
{
    ms_board_editor_release(self);
    if (flip & MS_FLIP_DIAGONAL && ms_board_editor_find_rigid(self))
        return false;
    select_whole(self);
    MsToolSettings settings = self->settings;
    MsArea whole = ms_area_whole(&ms_board_editor_get_level(self)->board);
    MsArea size = ms_flip_size(flip, settings.selection);
    if (settings.selection.width == 0)
        return flip_board(self, flip);
    if (size.width > whole.width || size.height > whole.height)
        return ms_area_equal(settings.selection, whole) && flip_board(self, flip);

    lift(self, settings.selection);
    settings.selection = ms_floating_flip(&self->floating, flip);
    if (!ms_area_contains(settings.selection, settings.cursor))
        settings.cursor = ms_area_corner(settings.selection);
    land(self, &settings);
    return true;
}

bool ms_board_editor_cancel(MsBoardEditor *self)
{
    if (self->held_level) {
        commit(self, ms_level_copy(self->held_level), &self->held_settings);
        ms_board_editor_release(self);
        return true;
    }
    bool selected = self->settings.selection.width > 0;
    self->settings.selection = (MsArea){0};
    ms_board_editor_release(self);
    return selected;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    MsBoardEditor *self = MS_BOARD_EDITOR(object);
    gconstpointer values[PROP_COUNT] = {[PROP_LEVEL] = ms_board_editor_get_level(self),
                                        [PROP_DEAL] = self->deal,
                                        [PROP_SETTINGS] = &self->settings,
                                        [PROP_STROKE] = ms_board_editor_get_stroke(self)};
    g_value_set_pointer(value, (gpointer)values[id]);
}

static void finalize(GObject *object)
{
    MsBoardEditor *self = MS_BOARD_EDITOR(object);
    let_go(self);
    g_clear_pointer(&self->deal, g_free);
    ms_floating_clear(&self->floating);
    g_clear_pointer(&self->kit, ms_kit_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ms_board_editor_parent_class)->finalize(object);
}

static void ms_board_editor_class_init(MsBoardEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->get_property = get_property;
    static const char *const names[PROP_COUNT] = {NULL, "level", "deal", "settings", "stroke"};
    for (int i = PROP_LEVEL; i < PROP_COUNT; i++)
        properties[i] =
            g_param_spec_pointer(names[i], NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void ms_board_editor_init(MsBoardEditor *self)
{
    self->settings = (MsToolSettings){
        .tool = &ms_brush_tool, .brush = ms_tile(MS_THING_BLOCKED), .visible = MS_ALL_LAYERS};
}
