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

void ms_cursor_apply(MsEasel *easel)
{
    const MsToolSettings *settings = ms_easel_get_settings(easel);
    const MsTool *tool = settings->tool;
    if (ms_easel_get_stroke(easel)) {
        ms_easel_release(easel);
    } else if (tool == &ms_select_tool || (tool->uses_brush && settings->selection.width > 0)) {
        ms_cursor_paint(easel, settings->brush);
    } else {
        ms_easel_press(easel, settings->cursor, false);
        if (!tool->needs_two_cells)
            ms_easel_release(easel);
    }
}

void ms_cursor_erase(MsEasel *easel)
{
    MsToolSettings settings = *ms_easel_get_settings(easel);
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    MsStroke click = ms_stroke_at(settings.cursor, true);
    if (settings.selection.width > 0)
        ms_level_clear(level, settings.selection, settings.visible);
    else
        (settings.tool == &ms_portal_tool ? settings.tool : &ms_brush_tool)
            ->apply(&click, &settings, level);
    ms_easel_commit(easel, level, &settings);
}
