/* Editing at the cursor, as the keys do. */
#include "editor/canvas/cursor.h"

/* The selection's corner across from the cursor, which stays while the keys stretch it. */
static MsCell anchor_of(const MsKit *kit)
{
    MsArea area = ms_kit_target(kit);
    return (MsCell){kit->cursor.x == area.x ? area.x + area.width - 1 : area.x,
                    kit->cursor.y == area.y ? area.y + area.height - 1 : area.y};
}

void ms_cursor_step(MsEasel *easel, int right, int down, bool selecting)
{
    MsKit kit = *ms_easel_get_kit(easel);
    MsCell anchor = anchor_of(&kit);
    kit.cursor = ms_cell_on_board((MsCell){kit.cursor.x + right, kit.cursor.y + down},
                                  &ms_easel_get_level(easel)->board);
    kit.selection = selecting ? ms_area_between(anchor, kit.cursor) : (MsArea){0};
    if (ms_easel_get_stroke(easel))
        ms_easel_drag(easel, kit.cursor);
    else
        ms_easel_set_kit(easel, &kit);
}

void ms_cursor_paint(MsEasel *easel, MsTile tile)
{
    MsKit kit = *ms_easel_get_kit(easel);
    kit.visible |= 1U << ms_thing_info(tile.thing)->layer;
    MsArea area = ms_kit_target(&kit);
    MsStroke corners = {.from = {area.x, area.y},
                        .to = {area.x + area.width - 1, area.y + area.height - 1}};
    MsKit borrowed = kit;
    borrowed.brush = tile;
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    ms_rectangle_tool.apply(&corners, &borrowed, level);
    ms_easel_commit(easel, level, &kit);
}

void ms_cursor_apply(MsEasel *easel)
{
    const MsKit *kit = ms_easel_get_kit(easel);
    const MsTool *tool = kit->tool;
    if (ms_easel_get_stroke(easel)) {
        ms_easel_release(easel);
    } else if (tool == &ms_select_tool || (tool->uses_brush && kit->selection.width > 0)) {
        ms_cursor_paint(easel, kit->brush);
    } else {
        ms_easel_press(easel, kit->cursor, false);
        if (!tool->needs_two_cells)
            ms_easel_release(easel);
    }
}

void ms_cursor_erase(MsEasel *easel)
{
    MsKit kit = *ms_easel_get_kit(easel);
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    MsStroke click = ms_stroke_at(kit.cursor, true);
    if (kit.selection.width > 0)
        ms_level_clear(level, kit.selection, kit.visible);
    else
        (kit.tool == &ms_portal_tool ? kit.tool : &ms_brush_tool)->apply(&click, &kit, level);
    ms_easel_commit(easel, level, &kit);
}
