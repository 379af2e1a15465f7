/* The grid of cells, and the lines on it. */
#include "reference/swap/grid.h"

const MsCell ref_directions[4] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

void ref_put(RefGrid *grid, MsCell cell, MsThing thing, MsThing special)
{
    ref_edit(grid, cell)->thing = (uint8_t)thing;
    ref_edit(grid, cell)->special = (uint8_t)special;
}

void ref_exchange(RefGrid *grid, MsCell a, MsCell b)
{
    RefCell from_a = ref_at(grid, a);
    RefCell from_b = ref_at(grid, b);
    ref_put(grid, a, from_b.thing, from_b.special);
    ref_put(grid, b, from_a.thing, from_a.special);
}

static bool holds(RefCell cell, MsThing thing)
{
    switch (thing) {
    case MS_THING_JELLY:
        return cell.jelly_layers > 0;
    case MS_THING_LOCK:
        return cell.lock_layers > 0;
    case MS_THING_CARPET:
        return cell.carpet;
    default:
        return cell.thing == thing || (cell.special && cell.special == thing);
    }
}

int ref_count(const RefGrid *grid, MsThing thing)
{
    int count = 0;
    REF_FOR_EACH_CELL (cell, grid)
        count += holds(ref_at(grid, cell), thing);
    return count;
}

/* How many pieces of the cell's colour follow it in that direction. */
static int count_alike(const RefGrid *grid, MsCell cell, MsCell direction)
{
    RefCell own = ref_at(grid, cell);
    int count = 0;
    while (ref_is_colored(own) &&
           ref_at(grid, ref_go(cell, direction, count + 1)).thing == own.thing)
        count++;
    return count;
}

int ref_run(const RefGrid *grid, MsCell cell, MsCell axis)
{
    return count_alike(grid, cell, (MsCell){-axis.x, -axis.y}) + 1 + count_alike(grid, cell, axis);
}

bool ref_is_in_line(const RefGrid *grid, MsCell cell)
{
    return ref_run(grid, cell, REF_RIGHT) >= 3 || ref_run(grid, cell, REF_DOWN) >= 3;
}

bool ref_is_in_two_lines(const RefGrid *grid, MsCell cell)
{
    return ref_run(grid, cell, REF_RIGHT) >= 3 && ref_run(grid, cell, REF_DOWN) >= 3;
}

bool ref_is_inner(const RefGrid *grid, MsCell cell)
{
    return (count_alike(grid, cell, REF_LEFT) > 0 && count_alike(grid, cell, REF_RIGHT) > 0) ||
           (count_alike(grid, cell, REF_UP) > 0 && count_alike(grid, cell, REF_DOWN) > 0);
}

int ref_count_in_lines(const RefGrid *grid)
{
    int count = 0;
    REF_FOR_EACH_CELL (cell, grid)
        count += ref_is_in_line(grid, cell);
    return count;
}

bool ref_has_line(const RefGrid *grid)
{
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_is_inner(grid, cell))
            return true;
    return false;
}

void ref_grid_init(RefGrid *grid, const MsLevel *level)
{
    const MsBoard *board = &level->board;
    *grid = (RefGrid){.width = board->width, .height = board->height};
    REF_FOR_EACH_CELL (cell, grid) {
        MsTile base = ms_board_get(board, MS_LAYER_CELLS, cell);
        MsTile floor = ms_board_get(board, MS_LAYER_FLOOR, cell);
        *ref_edit(grid, cell) = (RefCell){
            .thing = base.thing,
            .special = ms_board_get(board, MS_LAYER_SPECIALS, cell).thing,
            .crate_layers = base.thing == MS_THING_CRATE ? base.depth : 0,
            .lock_layers = ms_board_get(board, MS_LAYER_LOCKS, cell).depth,
            .jelly_layers = floor.thing == MS_THING_JELLY ? floor.depth : 0,
            .carpet = floor.thing == MS_THING_CARPET,
            .spawner = ms_level_flow_has(level, MS_THING_SPAWNER, cell),
            .exit = ms_level_flow_has(level, MS_THING_EXIT, cell),
        };
    }
}

static void show(MsBoard *board, MsCell cell, MsThing thing, uint8_t depth)
{
    if (thing != MS_THING_NONE && depth > 0)
        ms_board_set(board, ms_thing_layer(thing), cell, ms_tile_with_depth(thing, depth));
}

void ref_swap_view(const RefSwap *game, MsBoard *board)
{
    *board = (MsBoard){.width = game->grid.width, .height = game->grid.height};
    REF_FOR_EACH_CELL (cell, &game->grid) {
        RefCell here = ref_at(&game->grid, cell);
        show(board, cell, here.thing, here.thing == MS_THING_CRATE ? here.crate_layers : 1);
        show(board, cell, here.special, 1);
        show(board, cell, MS_THING_JELLY, here.jelly_layers);
        show(board, cell, MS_THING_CARPET, here.carpet);
        show(board, cell, MS_THING_LOCK, here.lock_layers);
        show(board, cell, MS_THING_SPAWNER, here.spawner);
        show(board, cell, MS_THING_EXIT, here.exit);
    }
}
