/* Rectangles of cells. */
#include "core/area.h"

#include <stdlib.h>

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

MsCell ms_area_after(MsArea area, MsCell cell)
{
    return cell.x + 1 < area.x + area.width ? (MsCell){cell.x + 1, cell.y}
                                            : (MsCell){area.x, cell.y + 1};
}

MsArea ms_area_whole(const MsBoard *board)
{
    return (MsArea){0, 0, board->width, board->height};
}

MsArea ms_area_between(MsCell corner, MsCell opposite)
{
    return (MsArea){smaller(corner.x, opposite.x), smaller(corner.y, opposite.y),
                    abs(corner.x - opposite.x) + 1, abs(corner.y - opposite.y) + 1};
}

bool ms_area_contains(MsArea area, MsCell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

bool ms_area_equal(MsArea a, MsArea b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool ms_area_encloses(MsArea area, MsArea part)
{
    return ms_area_equal(ms_area_around(area, part), area);
}

MsArea ms_area_around(MsArea a, MsArea b)
{
    MsArea both = {.x = smaller(a.x, b.x), .y = smaller(a.y, b.y)};
    both.width = larger(a.x + a.width, b.x + b.width) - both.x;
    both.height = larger(a.y + a.height, b.y + b.height) - both.y;
    return both;
}

void ms_cell_set_add_area(MsCellSet *set, MsArea area)
{
    MS_FOR_EACH_CELL_IN (cell, area)
        ms_cell_set_add(set, cell);
}

int ms_cell_set_count_in(const MsCellSet *set, MsArea area)
{
    int count = 0;
    MS_FOR_EACH_CELL_IN (cell, area)
        count += ms_cell_set_has(set, cell);
    return count;
}

MsCell ms_area_corner(MsArea area)
{
    return (MsCell){area.x, area.y};
}

MsArea ms_area_on_board(MsArea area, const MsBoard *board)
{
    MsArea part = {.x = larger(area.x, 0), .y = larger(area.y, 0)};
    part.width = smaller(area.x + area.width, board->width) - part.x;
    part.height = smaller(area.y + area.height, board->height) - part.y;
    return part.width > 0 && part.height > 0 ? part : (MsArea){0};
}

MsCell ms_cell_on_board(MsCell cell, const MsBoard *board)
{
    return (MsCell){larger(0, smaller(cell.x, board->width - 1)),
                    larger(0, smaller(cell.y, board->height - 1))};
}
