/* Lines and squares. */
#include "reference/swap/patterns.h"

static MsCell opposite(MsCell direction)
{
    return (MsCell){-direction.x, -direction.y};
}

/* The side that comes later in board order. */
static MsCell later_side(MsCell direction)
{
    return direction.x != 0 ? REF_UP : REF_RIGHT;
}

/* How many cells of that colour follow the cell, each beside the last. */
static int count_following(const RefGrid *grid, MsCell cell, MsCell direction, MsThing color)
{
    int count = 0;
    for (; color && ref_color(grid, ref_go(cell, direction, 1)) == color &&
           !ref_has_wall(grid, cell, direction);
         cell = ref_go(cell, direction, 1))
        count++;
    return count;
}

bool ref_is_alike(const RefGrid *grid, MsCell cell, MsCell direction)
{
    return count_following(grid, cell, direction, ref_color(grid, cell)) > 0;
}

int ref_run(const RefGrid *grid, MsCell cell, MsCell axis)
{
    MsThing color = ref_color(grid, cell);
    return count_following(grid, cell, opposite(axis), color) + 1 +
           count_following(grid, cell, axis, color);
}

bool ref_is_in_two_lines(const RefGrid *grid, MsCell cell)
{
    return ref_run(grid, cell, REF_RIGHT) >= 3 && ref_run(grid, cell, REF_DOWN) >= 3;
}

bool ref_is_inner(const RefGrid *grid, MsCell cell)
{
    return (ref_is_alike(grid, cell, REF_LEFT) && ref_is_alike(grid, cell, REF_RIGHT)) ||
           (ref_is_alike(grid, cell, REF_UP) && ref_is_alike(grid, cell, REF_DOWN));
}

static bool counts_squares(const RefGrid *grid)
{
    return grid->level->options.square != MS_SQUARE_NONE;
}

/* Asks the question of each of the four inner edges of a 2×2. */
static bool holds_all_round(const RefGrid *grid, MsCell cell, MsCell ahead, MsCell side,
                            bool (*holds)(const RefGrid *, MsCell, MsCell))
{
    return holds(grid, cell, ahead) && holds(grid, cell, side) &&
           holds(grid, ref_go(cell, ahead, 1), side) && holds(grid, ref_go(cell, side, 1), ahead);
}

bool ref_shares_square(const RefGrid *grid, MsCell cell, MsCell direction)
{
    MsCell side = later_side(direction);
    return counts_squares(grid) && ref_is_alike(grid, cell, direction) &&
           (holds_all_round(grid, cell, direction, side, ref_is_alike) ||
            holds_all_round(grid, cell, direction, opposite(side), ref_is_alike));
}

bool ref_is_in_square(const RefGrid *grid, MsCell cell)
{
    return ref_shares_square(grid, cell, REF_LEFT) || ref_shares_square(grid, cell, REF_RIGHT);
}

bool ref_is_in_line_or_square(const RefGrid *grid, MsCell cell)
{
    return ref_run(grid, cell, REF_RIGHT) >= 3 || ref_run(grid, cell, REF_DOWN) >= 3 ||
           ref_is_in_square(grid, cell);
}

bool ref_has_match(const RefGrid *grid)
{
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_is_in_line_or_square(grid, cell))
            return true;
    return false;
}

static bool has_no_wall(const RefGrid *grid, MsCell cell, MsCell direction)
{
    return !ref_has_wall(grid, cell, direction);
}

/* The line of three that starts `back` cells before the landing cell. */
static bool find_line(const RefGrid *grid, MsCell landing, MsCell along, int back, RefShape *shape)
{
    shape->count = 0;
    for (int i = -back; i < 3 - back; i++)
        if (i != 0)
            shape->cells[shape->count++] = ref_go(landing, along, i);
    return has_no_wall(grid, ref_go(landing, along, -back), along) &&
           has_no_wall(grid, ref_go(landing, along, 1 - back), along);
}

static bool find_square(const RefGrid *grid, MsCell landing, MsCell ahead, MsCell side,
                        RefShape *shape)
{
    MsCell next = ref_go(landing, ahead, 1);
    *shape = (RefShape){3, {next, ref_go(landing, side, 1), ref_go(next, side, 1)}};
    return counts_squares(grid) && holds_all_round(grid, landing, ahead, side, has_no_wall);
}

bool ref_find_shape(const RefGrid *grid, MsCell landing, MsCell direction, int number,
                    RefShape *shape)
{
    MsCell later = later_side(direction);
    if (number == 0)
        return find_line(grid, landing, direction, 0, shape);
    if (number <= 3)
        return find_line(grid, landing, later, 3 - number, shape);
    return find_square(grid, landing, direction, number == 4 ? opposite(later) : later, shape);
}
