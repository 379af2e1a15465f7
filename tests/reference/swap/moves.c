/* "Moves": which are legal, and in what order they are listed. */
#include <stdlib.h>

#include "reference/swap/rules.h"

bool ref_can_exchange(const RefGrid *grid, RefMove move)
{
    int distance = abs(move.first.x - move.second.x) + abs(move.first.y - move.second.y);
    return distance == 1 && ref_is_free(ref_at(grid, move.first)) &&
           ref_is_free(ref_at(grid, move.second));
}

static bool joins_specials(const RefGrid *grid, RefMove move)
{
    return ref_special(ref_at(grid, move.first)) && ref_special(ref_at(grid, move.second));
}

static bool joins_prism_and_color(RefCell a, RefCell b)
{
    return a.thing == MS_THING_PRISM && ref_is_colored(b);
}

/* Tries the swap on `scratch`, and takes it back. */
static bool is_legal_on(RefGrid *scratch, RefMove move)
{
    if (!ref_can_exchange(scratch, move))
        return false;
    RefCell a = ref_at(scratch, move.first);
    RefCell b = ref_at(scratch, move.second);
    if (joins_specials(scratch, move) || joins_prism_and_color(a, b) || joins_prism_and_color(b, a))
        return true;

    ref_exchange(scratch, move.first, move.second);
    bool makes_line = ref_is_in_line(scratch, move.first) || ref_is_in_line(scratch, move.second);
    ref_exchange(scratch, move.first, move.second);
    return makes_line;
}

bool ref_is_legal(const RefGrid *grid, RefMove move)
{
    RefGrid scratch = *grid;
    return is_legal_on(&scratch, move);
}

/* Lists the legal swaps within rows and then within columns, but no more than `wanted`. */
static int list_swaps(const RefGrid *grid, RefMove *moves, int wanted)
{
    const MsCell axes[] = {REF_RIGHT, REF_DOWN};
    RefGrid scratch = *grid;
    int count = 0;
    for (int axis = 0; axis < 2; axis++)
        REF_FOR_EACH_CELL (cell, grid) {
            RefMove move = {cell, ref_go(cell, axes[axis], 1)};
            if (count < wanted && is_legal_on(&scratch, move))
                moves[count++] = move;
        }
    return count;
}

bool ref_has_legal_move(const RefGrid *grid)
{
    RefMove move;
    return list_swaps(grid, &move, 1) > 0;
}

/* Whether the landing cell is in a run of three whose other two are coloured and not the mover. */
static bool has_partners(const RefGrid *grid, MsCell landing, MsCell mover)
{
    static const int distances[][2] = {{1, 2}, {-1, 1}};
    for (int direction = 0; direction < 4; direction++)
        for (int shape = 0; shape < 2; shape++) {
            int partners = 0;
            for (int i = 0; i < 2; i++) {
                MsCell cell = ref_go(landing, ref_directions[direction], distances[shape][i]);
                partners += ref_is_colored(ref_at(grid, cell)) && !ms_cell_equal(cell, mover);
            }
            if (partners == 2)
                return true;
        }
    return false;
}

bool ref_has_room_to_move(const RefGrid *grid)
{
    REF_FOR_EACH_CELL (cell, grid)
        for (int direction = 0; direction < 4; direction++) {
            RefMove move = {cell, ref_go(cell, ref_directions[direction], 1)};
            if (ref_is_colored(ref_at(grid, cell)) && ref_can_exchange(grid, move) &&
                has_partners(grid, move.second, cell))
                return true;
        }
    return false;
}

int ref_swap_list_moves(const RefSwap *game, RefMove moves[REF_MAX_MOVES])
{
    int forward = list_swaps(&game->grid, moves, REF_MAX_MOVES);
    int count = forward;
    for (int i = 0; i < forward; i++)
        if (joins_specials(&game->grid, moves[i]))
            moves[count++] = (RefMove){moves[i].second, moves[i].first};
    return count;
}
