/* Records the way that the pointer takes over the board. */
#include "editor/canvas/stroke.h"

#include <glib.h>

MsStroke ms_stroke_at(MsCell cell, bool erasing)
{
    MsStroke stroke = {.from = cell, .to = cell, .erasing = erasing};
    ms_cell_set_add(&stroke.trail, cell);
    return stroke;
}

static void add_if_on_board(MsCellSet *set, const MsBoard *board, MsCell cell)
{
    if (ms_board_contains(board, cell))
        ms_cell_set_add(set, cell);
}

static void set_heading(MsStroke *stroke, const MsBoard *board, MsCell cell, MsDirection way)
{
    for (MsDirection old = 0; old < MS_DIRECTION_COUNT; old++) {
        const MsCellSet before = stroke->heading[old];
        stroke->heading[old] = (MsCellSet){0};
        MS_FOR_EACH_CELL (other, board)
            if (ms_cell_equal(other, cell) ? old == way : ms_cell_set_has(&before, other))
                ms_cell_set_add(&stroke->heading[old], other);
    }
}

/* Records one step that is not diagonal, and returns where it ends. */
static MsCell take_step(MsStroke *stroke, const MsBoard *board, MsCell from, MsDirection way)
{
    MsCell to = ms_cell_next(from, way);
    set_heading(stroke, board, from, way);
    set_heading(stroke, board, to, way);

    MsCell first = ms_area_corner(ms_area_between(from, to));
    if (from.x == to.x)
        add_if_on_board(&stroke->right_sides, board, ms_cell_next(first, MS_LEFT));
    else
        add_if_on_board(&stroke->lower_sides, board, ms_cell_next(first, MS_UP));
    return to;
}

static int part_of_the_way(int distance, int step, int steps)
{
    return (2 * distance * step + (distance < 0 ? -steps : steps)) / (2 * steps);
}

void ms_stroke_extend(MsStroke *stroke, const MsBoard *board, MsCell last, MsCell next)
{
    int steps = MAX(ABS(next.x - last.x), ABS(next.y - last.y));
    MsCell at = last;
    for (int step = 1; step <= steps; step++) {
        MsCell cell = {last.x + part_of_the_way(next.x - last.x, step, steps),
                       last.y + part_of_the_way(next.y - last.y, step, steps)};
        add_if_on_board(&stroke->trail, board, cell);
        if (cell.x != at.x)
            at = take_step(stroke, board, at, cell.x > at.x ? MS_RIGHT : MS_LEFT);
        if (cell.y != at.y)
            at = take_step(stroke, board, at, cell.y > at.y ? MS_DOWN : MS_UP);
    }
    stroke->to = ms_cell_on_board(next, board);
}
