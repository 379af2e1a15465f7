/* Editing at the cursor, as the keys do. */
#include "editor/canvas/cursor.h"

/* The selection's corner across from the cursor, which stays while the keys stretch it. */
static MsCell anchor_of(const MsToolSettings *settings)
{
    MsArea area = ms_tool_settings_target(settings);
    return (MsCell){settings->cursor.x == area.x ? area.x + area.width - 1 : area.x,
                    settings->cursor.y == area.y ? area.y + area.height - 1 : area.y};
}

void ms_cursor_step(MsEasel *easel, int right, int down, bool selecting)
{
    MsToolSettings settings = *ms_easel_get_settings(easel);
    MsCell anchor = anchor_of(&settings);
    settings.cursor =
        ms_cell_on_board((MsCell){settings.cursor.x + right, settings.cursor.y + down},
                         &ms_easel_get_level(easel)->board);
    settings.selection = selecting ? ms_area_between(anchor, settings.cursor) : (MsArea){0};
    if (ms_easel_get_stroke(easel))
        ms_easel_drag(easel, settings.cursor);
    else
        ms_easel_set_settings(easel, &settings);
}

void ms_cursor_paint(MsEasel *easel, MsTile tile)
{
    MsToolSettings settings = *ms_easel_get_settings(easel);
    settings.visible |= 1U << ms_thing_layer(tile.thing);
    MsArea area = ms_tool_settings_target(&settings);
    MsStroke corners = {.from = {area.x, area.y},
                        .to = {area.x + area.width - 1, area.y + area.height - 1}};
    MsToolSettings borrowed = settings;
    borrowed.brush = tile;
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    ms_rectangle_tool.apply(&corners, &borrowed, level);
    ms_easel_commit(easel, level, &settings);
}

/* Takes a tile of the layer that the tool in hand steers. */
static void steer(MsEasel *easel, MsTile tile)
{
    MsToolSettings settings = *ms_easel_get_settings(easel);
    settings.visible |= settings.tool->steers;
    MsCellSet cells = {0};
    ms_cell_set_add_area(&cells, ms_tool_settings_target(&settings));
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    settings.tool->type(tile, &cells, &settings, level);
    ms_easel_commit(easel, level, &settings);
}

static bool parse_built_in(MsMode mode, MsLayer layer, gunichar symbol, MsTile *tile)
{
    return symbol > 0 && symbol <= G_MAXINT8 && ms_tile_parse(mode, layer, (char)symbol, tile);
}

bool ms_cursor_type(MsEasel *easel, gunichar symbol)
{
    const MsLevel *level = ms_easel_get_level(easel);
    const MsTool *tool = ms_easel_get_settings(easel)->tool;
    const MsLegendEntry *entry = ms_legend_find_symbol(&level->legend, symbol);
    MsTile tile;
    if (tool->type && parse_built_in(level->mode, g_bit_nth_lsf(tool->steers, -1), symbol, &tile))
        steer(easel, tile);
    else if (entry)
        ms_cursor_paint(easel, entry->tile);
    else if (parse_built_in(level->mode, MS_LAYER_CELLS, symbol, &tile))
        ms_cursor_paint(easel, tile);
    else
        return false;
    return true;
}

/* None, right, below, both, and none again, leaving out those that would lie on the board's rim. */
static MsTile next_wall(const MsBoard *board, MsCell cell)
{
    MsThing wall = ms_board_thing(board, MS_LAYER_WALLS, cell);
    bool has_right = ms_board_contains(board, ms_cell_next(cell, MS_RIGHT));
    bool has_below = ms_board_contains(board, ms_cell_next(cell, MS_DOWN));
    if (!wall)
        return ms_tile(has_right ? MS_THING_WALL_RIGHT : MS_THING_WALL_BELOW);
    return ms_tile(has_right && has_below && wall != MS_THING_WALL_BOTH ? wall + 1 : MS_THING_NONE);
}

void ms_cursor_apply(MsEasel *easel)
{
    const MsToolSettings *settings = ms_easel_get_settings(easel);
    const MsTool *tool = settings->tool;
    bool stretches = tool == &ms_brush_tool &&
                     ms_tile_stretches(ms_easel_get_level(easel)->kit, settings->brush);
    if (ms_easel_get_stroke(easel)) {
        ms_easel_release(easel);
    } else if (tool == &ms_wall_tool) {
        steer(easel, next_wall(&ms_easel_get_level(easel)->board, settings->cursor));
    } else if (tool == &ms_select_tool || (tool->uses_brush && settings->selection.width > 0)) {
        ms_cursor_paint(easel, settings->brush);
    } else {
        ms_easel_press(easel, settings->cursor, false);
        if (!tool->needs_two_cells && !stretches)
            ms_easel_release(easel);
    }
}

void ms_cursor_erase(MsEasel *easel)
{
    MsToolSettings settings = *ms_easel_get_settings(easel);
    if (settings.tool->type) {
        steer(easel, ms_tile(MS_THING_NONE));
        return;
    }
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    MsStroke click = ms_stroke_at(settings.cursor, true);
    if (settings.selection.width > 0)
        ms_level_clear(level, settings.selection, settings.visible);
    else
        (settings.tool == &ms_portal_tool ? settings.tool : &ms_brush_tool)
            ->apply(&click, &settings, level);
    ms_easel_commit(easel, level, &settings);
}
