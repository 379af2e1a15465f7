/* Where a cell leads to. */
#include "support/flow.h"

MsCell test_leads_to(const MsLevel *level, MsCell cell)
{
    const MsBoard *board = &level->board;
    for (int i = 0; i < level->portal_count; i++)
        if (ms_cell_equal(level->portals[i].from, cell))
            return level->portals[i].to;
    MsDirection direction = ms_board_gravity(board, cell);
    do {
        if (ms_board_has_wall(board, cell, direction))
            return (MsCell){-1, -1};
        cell = ms_cell_next(cell, direction);
    } while (ms_board_contains(board, cell) &&
             ms_board_thing(board, MS_LAYER_CELLS, cell) == MS_THING_GAP);
    return cell;
}
