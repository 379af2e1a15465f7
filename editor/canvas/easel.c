/* The state of painting: the kit, the stroke under way, and the deal that shows through. */
#include "editor/canvas/easel.h"

#include "editor/canvas/floating.h"
#include "game/position.h"

struct _MsEasel {
    GObject parent;
    MsDocument *document;
    MsKit kit;

    uint32_t seed;
    MsBoard deal;
    bool dealt;

    /* How things stood when the button went down, while it is down. */
    MsLevel *held_level;
    MsKit held_kit;
    bool stroking, committing;
    MsStroke stroke;
    MsCell pointer;

    MsFloating floating;
    bool landing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(MsEasel, ms_easel, G_TYPE_OBJECT)

MsEasel *ms_easel_new(void)
{
    return g_object_new(MS_TYPE_EASEL, NULL);
}

MsDocument *ms_easel_get_document(MsEasel *self)
{
    return self->document;
}

const MsLevel *ms_easel_get_level(MsEasel *self)
{
    return self->document ? ms_document_get_level(self->document) : NULL;
}

const MsBoard *ms_easel_get_deal(MsEasel *self)
{
    return self->dealt ? &self->deal : NULL;
}

const MsKit *ms_easel_get_kit(MsEasel *self)
{
    return &self->kit;
}

const MsStroke *ms_easel_get_stroke(MsEasel *self)
{
    return self->stroking ? &self->stroke : NULL;
}

static void fit_kit(MsKit *kit, const MsLevel *level)
{
    kit->cursor = ms_cell_on_board(kit->cursor, &level->board);
    kit->selection = ms_area_on_board(kit->selection, &level->board);
    if (!ms_thing_in_mode(kit->brush.thing, level->mode))
        kit->brush = ms_tile(MS_THING_BLOCKED);
    if (kit->tool == &ms_portal_tool && !ms_level_takes_portals(level))
        kit->tool = &ms_brush_tool;
}

static void announce(MsEasel *self)
{
    const MsLevel *level = ms_easel_get_level(self);
    if (level)
        fit_kit(&self->kit, level);
    if (!self->stroking && !ms_area_equal(self->kit.selection, self->floating.place))
        ms_floating_clear(&self->floating);
    g_signal_emit(self, changed_signal, 0);
}

static void let_go(MsEasel *self)
{
    if (self->held_level)
        ms_document_end_gesture(self->document);
    g_clear_pointer(&self->held_level, ms_level_free);
    self->stroking = false;
}

static void deal_again(MsEasel *self)
{
    const MsLevel *level = ms_easel_get_level(self);
    g_auto(MsFindings) ignored = {0};
    g_autoptr(MsRules) rules = level ? ms_rules_new(level, &ignored) : NULL;
    MsPosition position;
    self->dealt = rules && ms_position_start(&position, rules, self->seed, NULL);
    if (self->dealt)
        ms_position_view(&position, &self->deal);
    announce(self);
}

static void on_document_changed(MsEasel *self)
{
    if (!self->committing)
        let_go(self);
    if (!self->landing)
        ms_floating_clear(&self->floating);
    deal_again(self);
}

void ms_easel_set_document(MsEasel *self, MsDocument *document)
{
    let_go(self);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    if (document)
        g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                                G_CONNECT_SWAPPED);
    self->kit.cursor = (MsCell){0, 0};
    self->kit.selection = (MsArea){0};
    deal_again(self);
}

void ms_easel_set_seed(MsEasel *self, uint32_t seed)
{
    self->seed = seed;
    deal_again(self);
}

void ms_easel_set_kit(MsEasel *self, const MsKit *kit)
{
    let_go(self);
    self->kit = *kit;
    announce(self);
}

static void commit(MsEasel *self, MsLevel *edited, const MsKit *kit)
{
    self->kit = *kit;
    self->committing = true;
    ms_document_commit(self->document, edited, self->held_level ? self : NULL);
    self->committing = false;
    announce(self);
}

void ms_easel_commit(MsEasel *self, MsLevel *edited, const MsKit *kit)
{
    let_go(self);
    commit(self, edited, kit);
}

static void lift(MsEasel *self, MsArea area)
{
    if (!self->floating.ground)
        ms_floating_lift(&self->floating, ms_easel_get_level(self), area);
}

static void land(MsEasel *self, const MsKit *kit)
{
    self->landing = true;
    commit(self, ms_floating_land(&self->floating, kit->selection), kit);
    self->landing = false;
}

static void hold(MsEasel *self)
{
    self->held_level = ms_level_copy(ms_easel_get_level(self));
    self->held_kit = self->kit;
}

static void replay_stroke(MsEasel *self)
{
    MsKit kit = self->held_kit;
    g_autoptr(MsLevel) level = ms_level_copy(self->held_level);
    kit.cursor = self->stroke.to;
    kit.tool->apply(&self->stroke, &kit, level);
    if (ms_kit_drags_selection(&self->held_kit, &self->stroke)) {
        lift(self, self->held_kit.selection);
        land(self, &kit);
    } else {
        commit(self, g_steal_pointer(&level), &kit);
    }
}

/* Nobody means to paint what they cannot see. */
static void reveal_brush(MsKit *kit)
{
    if (kit->tool->uses_brush)
        kit->visible |= 1U << ms_thing_info(kit->brush.thing)->layer;
    if (kit->tool == &ms_portal_tool)
        kit->visible |= MS_PORTAL_LAYER;
}

void ms_easel_press(MsEasel *self, MsCell cell, bool erasing)
{
    let_go(self);
    reveal_brush(&self->kit);
    if (self->kit.tool != &ms_select_tool)
        self->kit.selection = (MsArea){0};
    hold(self);
    self->stroking = true;
    self->stroke = ms_stroke_at(cell, erasing);
    self->pointer = cell;
    replay_stroke(self);
}

void ms_easel_drag(MsEasel *self, MsCell cell)
{
    if (!self->stroking || ms_cell_equal(cell, self->pointer))
        return;
    ms_stroke_extend(&self->stroke, &self->held_level->board, self->pointer, cell);
    self->pointer = cell;
    replay_stroke(self);
}

void ms_easel_release(MsEasel *self)
{
    let_go(self);
    announce(self);
}

MsCellSet ms_easel_foresee(MsEasel *self, MsCell cell)
{
    const MsLevel *level = ms_easel_get_level(self);
    g_autoptr(MsLevel) after = ms_level_copy(level);
    MsKit kit = self->kit;
    MsStroke click = ms_stroke_at(cell, false);
    kit.tool->apply(&click, &kit, after);

    MsLayer layer = ms_thing_info(self->kit.brush.thing)->layer;
    MsCellSet changed = {0};
    MS_FOR_EACH_CELL (other, &level->board)
        if (!ms_tile_equal(ms_level_tile(level, layer, other), ms_level_tile(after, layer, other)))
            ms_cell_set_add(&changed, other);
    return changed;
}

void ms_easel_grip(MsEasel *self)
{
    let_go(self);
    hold(self);
}

void ms_easel_pull_edge(MsEasel *self, MsEdge edge, int count)
{
    if (self->stroking || !self->held_level)
        return;

    MsLevel *level = ms_level_copy(self->held_level);
    int by[MS_EDGE_COUNT] = {0};
    by[edge] = count;
    while (!ms_level_resize(level, by[MS_EDGE_LEFT], by[MS_EDGE_TOP], by[MS_EDGE_RIGHT],
                            by[MS_EDGE_BOTTOM]))
        by[edge] -= count > 0 ? 1 : -1;

    MsKit kit = self->held_kit;
    kit.selection = (MsArea){0};
    commit(self, level, &kit);
}

void ms_easel_paste(MsEasel *self, const MsClip *clip)
{
    let_go(self);
    MsKit kit = self->kit;
    kit.tool = &ms_select_tool;
    g_autoptr(MsLevel) level = ms_level_copy(ms_easel_get_level(self));
    ms_kit_make_room(&kit, level, &clip->board);
    ms_floating_paste(&self->floating, level, clip);
    land(self, &kit);
}

void ms_easel_nudge(MsEasel *self, int right, int down)
{
    ms_easel_release(self);
    MsKit kit = self->kit;
    MsArea before = kit.selection = ms_kit_target(&kit);
    ms_kit_move_selection(&kit, &ms_easel_get_level(self)->board, right, down);
    kit.cursor.x += kit.selection.x - before.x;
    kit.cursor.y += kit.selection.y - before.y;
    lift(self, before);
    land(self, &kit);
}

static bool flip_board(MsEasel *self, MsFlip flip)
{
    if (!ms_level_can_flip(ms_easel_get_level(self), flip))
        return false;
    MsLevel *level = ms_level_copy(ms_easel_get_level(self));
    ms_level_flip(level, flip);
    MsKit kit = self->kit;
    kit.selection = ms_flip_size(flip, kit.selection);
    commit(self, level, &kit);
    return true;
}

bool ms_easel_flip(MsEasel *self, MsFlip flip)
{
    ms_easel_release(self);
    MsKit kit = self->kit;
    MsArea whole = ms_area_whole(&ms_easel_get_level(self)->board);
    MsArea size = ms_flip_size(flip, kit.selection);
    if (kit.selection.width == 0)
        return flip_board(self, flip);
    if (size.width > whole.width || size.height > whole.height)
        return ms_area_equal(kit.selection, whole) && flip_board(self, flip);

    lift(self, kit.selection);
    kit.selection = ms_floating_flip(&self->floating, flip);
    if (!ms_area_contains(kit.selection, kit.cursor))
        kit.cursor = ms_area_corner(kit.selection);
    land(self, &kit);
    return true;
}

bool ms_easel_cancel(MsEasel *self)
{
    if (self->held_level) {
        commit(self, ms_level_copy(self->held_level), &self->held_kit);
        ms_easel_release(self);
        return true;
    }
    bool selected = self->kit.selection.width > 0;
    self->kit.selection = (MsArea){0};
    announce(self);
    return selected;
}

static void finalize(GObject *object)
{
    MsEasel *self = MS_EASEL(object);
    let_go(self);
    ms_floating_clear(&self->floating);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ms_easel_parent_class)->finalize(object);
}

static void ms_easel_class_init(MsEaselClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", MS_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ms_easel_init(MsEasel *self)
{
    self->kit = (MsKit){
        .tool = &ms_brush_tool, .brush = ms_tile(MS_THING_BLOCKED), .visible = MS_ALL_LAYERS};
}
