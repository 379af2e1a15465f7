/* What the tools that paint, pick and select do to a level. */
#include "editor/canvas/tools.h"

#include <glib.h>

#include "core/fitting.h"
#include "editor/canvas/stamps.h"

/* What a stroke leaves on its cells. */
typedef struct {
    MsLayer layer;
    MsTile tile;
} Paint;

/* From the top down, as a designer sees them. */
static const MsLayer stacking[] = {MS_LAYER_LOCKS, MS_LAYER_SPECIALS, MS_LAYER_CELLS,
                                   MS_LAYER_FLOOR, MS_LAYER_BURIED};

static bool shows_something(const MsToolSettings *settings, const MsLevel *level, MsLayer layer,
                            MsCell cell)
{
    return settings->visible & 1U << layer &&
           !ms_tile_equal(ms_level_tile(level, layer, cell), ms_tile_default(level->mode, layer));
}

static MsLayer top_layer(const MsToolSettings *settings, const MsLevel *level, MsCell cell,
                         MsLayer otherwise)
{
    for (int i = 0; i < MS_LENGTH(stacking); i++)
        if (shows_something(settings, level, stacking[i], cell))
            return stacking[i];
    return otherwise;
}

/* A stroke erases one layer: the brush's, unless its first cell has something only in another. */
static Paint paint_of(const MsStroke *stroke, const MsToolSettings *settings, const MsLevel *level)
{
    MsLayer layer = ms_thing_layer(settings->brush.thing);
    if (!stroke->erasing)
        return (Paint){layer, settings->brush};
    if (!shows_something(settings, level, layer, stroke->from))
        layer = top_layer(settings, level, stroke->from, layer);
    return (Paint){layer, ms_tile_default(level->mode, layer)};
}

bool ms_tool_settings_equal(const MsToolSettings *a, const MsToolSettings *b)
{
    return a->tool == b->tool && ms_tile_equal(a->brush, b->brush) && a->mirror == b->mirror &&
           a->visible == b->visible && ms_cell_equal(a->cursor, b->cursor) &&
           ms_area_equal(a->selection, b->selection);
}

MsTransform ms_tool_settings_mirror(const MsToolSettings *settings, MsFlip flip,
                                    const MsBoard *board)
{
    return ms_transform_onto(ms_area_whole(board), flip & settings->mirror, (MsCell){0, 0});
}

static void paint_cells(const MsCellSet *cells, Paint paint, const MsToolSettings *settings,
                        MsLevel *level)
{
    MsCellSet wanted = {0};
    for (MsFlip flip = 0; flip <= settings->mirror; flip++) {
        MsTransform mirror = ms_tool_settings_mirror(settings, flip, &level->board);
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_cell_set_has(cells, cell))
                ms_cell_set_add(&wanted, ms_transform_cell(mirror, cell));
    }
    ms_level_paint_cells(level, paint.layer, &wanted, paint.tile);
}

static void paint_stroke(const MsStroke *stroke, const MsCellSet *cells,
                         const MsToolSettings *settings, MsLevel *level)
{
    Paint paint = paint_of(stroke, settings, level);
    if (ms_tile_is_big(paint.tile))
        ms_stamp(stroke, cells, settings, level);
    else
        paint_cells(cells, paint, settings, level);
}

static void apply_brush(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    paint_stroke(stroke, &stroke->trail, settings, level);
}

static void apply_line(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    MsStroke straight = ms_stroke_at(stroke->from, stroke->erasing);
    ms_stroke_extend(&straight, &level->board, stroke->from, stroke->to);
    apply_brush(&straight, settings, level);
}

static void apply_rectangle(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    MsCellSet cells = {0};
    ms_cell_set_add_area(&cells, ms_area_between(stroke->from, stroke->to));
    paint_stroke(stroke, &cells, settings, level);
}

/* All cells of a big thing count as holding that thing, though their tiles differ. */
static bool holds(const MsLevel *level, Paint paint, MsCell cell)
{
    return ms_board_supports(&level->board, level->kit, paint.layer, cell) &&
           ms_tile_is_like(ms_level_tile(level, paint.layer, cell), paint.tile);
}

/* The connected cells that hold the same in a layer as the first. */
static MsCellSet flood(const MsLevel *level, MsLayer layer, MsCell first)
{
    static const MsCell sides[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Paint old = {layer, ms_level_tile(level, layer, first)};
    MsCellSet reached = {0};
    MsCell waiting[MS_MAX_WIDTH * MS_MAX_HEIGHT] = {first};
    for (int count = holds(level, old, first); count > 0;) {
        MsCell middle = waiting[--count];
        for (int i = 0; i < MS_LENGTH(sides); i++) {
            MsCell cell = {middle.x + sides[i].x, middle.y + sides[i].y};
            if (ms_board_contains(&level->board, cell) && !ms_cell_set_has(&reached, cell) &&
                holds(level, old, cell)) {
                ms_cell_set_add(&reached, cell);
                waiting[count++] = cell;
            }
        }
    }
    return reached;
}

static void apply_fill(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    Paint paint = paint_of(stroke, settings, level);
    MsCellSet cells = flood(level, paint.layer, stroke->from);
    paint_cells(&cells, paint, settings, level);
}

void ms_tool_settings_pick(MsToolSettings *settings, const MsLevel *level, MsCell cell)
{
    MsTile top = ms_level_tile(level, top_layer(settings, level, cell, MS_LAYER_CELLS), cell);
    settings->brush = ms_tile_fitted(level->kit, top);
    settings->tool = settings->tool->uses_brush ? settings->tool : &ms_brush_tool;
}

static void apply_pick(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    ms_tool_settings_pick(settings, level, stroke->to);
}

static bool is_left_drag(const MsStroke *stroke)
{
    return !stroke->erasing && ms_cell_set_count(&stroke->trail) > 1;
}

static bool has_big_thing(const MsBoard *board, MsCell cell)
{
    MsArea alone = ms_area_between(cell, cell);
    return !ms_area_equal(ms_board_whole_area(board, alone, MS_ALL_LAYERS), alone);
}

static void apply_select(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    MsCell from = stroke->from, to = stroke->to;
    if (ms_tool_settings_drags_selection(settings, stroke))
        ms_tool_settings_move_selection(settings, &level->board, to.x - from.x, to.y - from.y);
    else if (is_left_drag(stroke) || (!stroke->erasing && has_big_thing(&level->board, from)))
        settings->selection =
            ms_board_whole_area(&level->board, ms_area_between(from, to), MS_ALL_LAYERS);
    else
        settings->selection = (MsArea){0};
}

const MsTool ms_brush_tool = {"brush", "default", .uses_brush = true, .apply = apply_brush};
const MsTool ms_line_tool = {"line", "crosshair", .uses_brush = true, .needs_two_cells = true,
                             .apply = apply_line};
const MsTool ms_rectangle_tool = {"rectangle", "crosshair", .uses_brush = true,
                                  .needs_two_cells = true, .apply = apply_rectangle};
const MsTool ms_fill_tool = {"fill", "default", .uses_brush = true, .apply = apply_fill};
const MsTool ms_pick_tool = {"pick", "pointer", .apply = apply_pick};
const MsTool ms_select_tool = {"select", "cell", .apply = apply_select};

const MsTool *ms_tool_named(const char *name)
{
    static const MsTool *const tools[] = {&ms_brush_tool,  &ms_line_tool, &ms_rectangle_tool,
                                          &ms_fill_tool,   &ms_pick_tool, &ms_select_tool,
                                          &ms_portal_tool, &ms_wall_tool, &ms_gravity_tool};
    for (int i = 0; i < MS_LENGTH(tools); i++)
        if (g_str_equal(tools[i]->name, name))
            return tools[i];
    return NULL;
}

MsArea ms_tool_settings_target(const MsToolSettings *settings)
{
    return settings->selection.width > 0 ? settings->selection
                                         : ms_area_between(settings->cursor, settings->cursor);
}

MsArea ms_tool_settings_whole_target(const MsToolSettings *settings, const MsBoard *board,
                                     MsLayerSet layers)
{
    return ms_board_whole_area(board, ms_tool_settings_target(settings), layers);
}

MsArea ms_tool_settings_scope(const MsToolSettings *settings, const MsBoard *board)
{
    return settings->selection.width > 0 ? settings->selection : ms_area_whole(board);
}

bool ms_tool_settings_drags_selection(const MsToolSettings *settings, const MsStroke *stroke)
{
    return settings->tool == &ms_select_tool && is_left_drag(stroke) &&
           ms_area_contains(settings->selection, stroke->from);
}

void ms_tool_settings_move_selection(MsToolSettings *settings, const MsBoard *board, int right,
                                     int down)
{
    MsArea *area = &settings->selection;
    area->x = CLAMP(area->x + right, 0, board->width - area->width);
    area->y = CLAMP(area->y + down, 0, board->height - area->height);
}

void ms_tool_settings_make_room(MsToolSettings *settings, MsLevel *level, const MsBoard *part)
{
    const MsBoard *board = &level->board;
    ms_level_resize(level, 0, 0, MAX(part->width - board->width, 0),
                    MAX(part->height - board->height, 0));

    MsArea target = ms_tool_settings_target(settings);
    settings->selection = (MsArea){target.x, target.y, part->width, part->height};
    ms_tool_settings_move_selection(settings, board, 0, 0);
}
