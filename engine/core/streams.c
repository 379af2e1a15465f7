/* Follows gravity, gaps and portals from cell to cell. */
#include "core/streams.h"

bool ms_level_leads_to(const MsLevel *level, MsCell from, MsCell *to)
{
    if (ms_level_portal(level, from.x, from.y, &to->x, &to->y))
        return true;
    const MsBoard *board = &level->board;
    MsDirection way = ms_board_gravity(board, from);
    *to = from;
    do {
        bool walled = ms_board_has_wall(board, *to, way);
        *to = ms_cell_next(*to, way);
        if (walled || !ms_board_contains(board, *to))
            return false;
    } while (ms_board_thing(board, MS_LAYER_CELLS, *to) == MS_THING_GAP);
    return ms_board_is_open(board, *to);
}

MsCellSet ms_level_stream(const MsLevel *level, MsCell from)
{
    MsCellSet stream = {0};
    do
        ms_cell_set_add(&stream, from);
    while (ms_level_leads_to(level, from, &from) && !ms_cell_set_has(&stream, from));
    return stream;
}

/* Whether the next open cell has the same gravity as this one, looking past any closed cells.
 * `quarters` is 0 to look ahead, and 2 to look back. */
static bool stream_continues(const MsBoard *board, MsCell cell, int quarters)
{
    MsDirection way = ms_board_gravity(board, cell);
    do
        cell = ms_cell_next(cell, ms_direction_turned(way, quarters));
    while (ms_board_contains(board, cell) && !ms_board_is_open(board, cell));
    return ms_board_contains(board, cell) && ms_board_gravity(board, cell) == way;
}

MsCellSet ms_level_stream_ends(const MsLevel *level, MsThing spawner_or_exit)
{
    const MsBoard *board = &level->board;
    bool spawner = spawner_or_exit == MS_THING_SPAWNER;
    MsCellSet joined = {0}, ends = {0};
    MsCell next;
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell) && ms_level_leads_to(level, cell, &next))
            ms_cell_set_add(&joined, spawner ? next : cell);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell) && !ms_cell_set_has(&joined, cell) &&
            !stream_continues(board, cell, spawner ? 2 : 0))
            ms_cell_set_add(&ends, cell);
    return ends;
}
