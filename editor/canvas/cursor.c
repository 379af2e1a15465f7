/* Editing at the cursor, as the keys do. */
#include "editor/canvas/cursor.h"

/* The selection's corner across from the cursor, which stays while the keys stretch it. */
static MsCell anchor_of(const MsToolSettings *settings)
{
    MsArea area = ms_tool_settings_target(settings);
    return (MsCell){settings->cursor.x == area.x ? area.x + area.width - 1 : area.x,
                    settings->cursor.y == area.y ? area.y + area.height - 1 : area.y};
}

void ms_cursor_step(MsBoardEditor *editor, int right, int down, bool selecting)
{
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    MsCell anchor = anchor_of(&settings);
    settings.cursor =
        ms_cell_on_board((MsCell){settings.cursor.x + right, settings.cursor.y + down},
                         &ms_board_editor_get_level(editor)->board);
    settings.selection = selecting ? ms_area_between(anchor, settings.cursor) : (MsArea){0};
    if (ms_board_editor_get_stroke(editor))
        ms_board_editor_drag(editor, settings.cursor);
    else
        ms_board_editor_set_settings(editor, &settings);
}

void ms_cursor_paint(MsBoardEditor *editor, MsTile tile)
{
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    settings.visible |= 1U << ms_thing_layer(tile.thing);
    MsArea area = ms_tool_settings_target(&settings);
    MsStroke corners = {.from = {area.x, area.y},
                        .to = {area.x + area.width - 1, area.y + area.height - 1}};
    MsToolSettings borrowed = settings;
    borrowed.brush = tile;
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    ms_rectangle_tool.apply(&corners, &borrowed, level);
    ms_board_editor_commit(editor, level, &settings);
}

/* With the portal, wall or gravity tool, a typed symbol is a tile of that tool's layer. */
static void steer(MsBoardEditor *editor, MsTile tile)
{
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    settings.visible |= settings.tool->steers;
    MsCellSet cells = {0};
    ms_cell_set_add_area(&cells, ms_tool_settings_target(&settings));
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    settings.tool->type(tile, &cells, &settings, level);
    ms_board_editor_commit(editor, level, &settings);
}

static bool parse_built_in(MsMode mode, MsLayer layer, gunichar symbol, MsTile *tile)
{
    return symbol > 0 && symbol <= G_MAXINT8 && ms_tile_parse(mode, layer, (char)symbol, tile);
}

bool ms_cursor_type(MsBoardEditor *editor, gunichar symbol)
{
    const MsLevel *level = ms_board_editor_get_level(editor);
    const MsTool *tool = ms_board_editor_get_settings(editor)->tool;
    const MsLegendEntry *entry = ms_legend_find_symbol(&level->legend, symbol);
    MsTile tile;
    if (tool->type && parse_built_in(level->mode, g_bit_nth_lsf(tool->steers, -1), symbol, &tile))
        steer(editor, tile);
    else if (entry)
        ms_cursor_paint(editor, entry->tile);
    else if (parse_built_in(level->mode, MS_LAYER_CELLS, symbol, &tile))
        ms_cursor_paint(editor, tile);
    else
        return false;
    return true;
}

/* A cell's walls cycle through none, right, below and both. None goes on the board's rim. */
static MsTile next_wall(const MsBoard *board, MsCell cell)
{
    MsThing wall = ms_board_thing(board, MS_LAYER_WALLS, cell);
    bool has_right = ms_board_contains(board, ms_cell_next(cell, MS_RIGHT));
    bool has_below = ms_board_contains(board, ms_cell_next(cell, MS_DOWN));
    if (!wall)
        return ms_tile(has_right ? MS_THING_WALL_RIGHT : MS_THING_WALL_BELOW);
    return ms_tile(has_right && has_below && wall != MS_THING_WALL_BOTH ? wall + 1 : MS_THING_NONE);
}

void ms_cursor_apply(MsBoardEditor *editor)
{
    const MsToolSettings *settings = ms_board_editor_get_settings(editor);
    const MsTool *tool = settings->tool;
    bool stretches = tool == &ms_brush_tool &&
                     ms_tile_stretches(ms_board_editor_get_level(editor)->kit, settings->brush);
    if (ms_board_editor_get_stroke(editor)) {
        ms_board_editor_release(editor);
    } else if (tool == &ms_wall_tool) {
        steer(editor, next_wall(&ms_board_editor_get_level(editor)->board, settings->cursor));
    } else if (tool == &ms_select_tool || (tool->uses_brush && settings->selection.width > 0)) {
        ms_cursor_paint(editor, settings->brush);
    } else {
        ms_board_editor_press(editor, settings->cursor, false);
        if (!tool->needs_two_cells && !stretches)
            ms_board_editor_release(editor);
    }
}

void ms_cursor_erase(MsBoardEditor *editor)
{
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    if (settings.tool->type) {
        steer(editor, ms_tile(MS_THING_NONE));
        return;
    }
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    MsStroke click = ms_stroke_at(settings.cursor, true);
    if (settings.selection.width > 0)
        ms_level_clear(level, settings.selection, settings.visible);
    else
        (settings.tool == &ms_portal_tool ? settings.tool : &ms_brush_tool)
            ->apply(&click, &settings, level);
    ms_board_editor_commit(editor, level, &settings);
}
