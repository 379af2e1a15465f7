/* "Moves": which are legal, and in what order they are listed. */
#include <stdlib.h>

#include "reference/swap/rules.h"

bool ref_can_exchange(const RefGrid *grid, RefMove move)
{
    MsCell direction = {move.second.x - move.first.x, move.second.y - move.first.y};
    return abs(direction.x) + abs(direction.y) == 1 && !ref_has_wall(grid, move.first, direction) &&
           ref_can(grid, move.first, MS_TRAIT_SWAPS) && ref_can(grid, move.second, MS_TRAIT_SWAPS);
}

static bool joins_specials(const RefGrid *grid, RefMove move)
{
    return ref_uncovered_special(grid, move.first) && ref_uncovered_special(grid, move.second);
}

/* Whether a special on the cell fires when it is swapped with the other. */
static bool fires_with(const RefGrid *grid, MsCell cell, MsCell other)
{
    MsThing special = ref_uncovered_special(grid, cell);
    return (special && grid->level->options.fire_on_touch) ||
           (special == MS_THING_PRISM && ref_color(grid, other));
}

/* Tries a swap on `scratch`, and takes it back. */
static bool allows_on(RefGrid *scratch, RefMove move)
{
    if (ref_is_tap(move))
        return scratch->level->options.fire_on_touch && ref_uncovered_special(scratch, move.first);
    if (!ref_can_exchange(scratch, move))
        return false;
    if (joins_specials(scratch, move) || fires_with(scratch, move.first, move.second) ||
        fires_with(scratch, move.second, move.first))
        return true;

    ref_exchange(scratch, move.first, move.second);
    bool makes_match = ref_is_in_line_or_square(scratch, move.first) ||
                       ref_is_in_line_or_square(scratch, move.second);
    ref_exchange(scratch, move.first, move.second);
    return makes_match;
}

bool ref_allows(const RefGrid *grid, RefMove move)
{
    RefGrid scratch = *grid;
    return allows_on(&scratch, move);
}

/* Adds the allowed moves whose second cell lies that way from their first, up to a count of
 * `wanted`, and returns the new count. */
static int list_towards(RefGrid *scratch, MsCell way, RefMove *moves, int count, int wanted)
{
    REF_FOR_EACH_CELL (cell, scratch) {
        RefMove move = {cell, ref_go(cell, way, 1)};
        if (count < wanted && allows_on(scratch, move))
            moves[count++] = move;
    }
    return count;
}

static int list_allowed(const RefGrid *grid, RefMove *moves, int wanted)
{
    RefGrid scratch = *grid;
    int swaps = list_towards(&scratch, REF_RIGHT, moves, 0, wanted);
    swaps = list_towards(&scratch, REF_DOWN, moves, swaps, wanted);
    int count = swaps;
    for (int i = 0; i < swaps && count < wanted; i++)
        if (joins_specials(grid, moves[i]))
            moves[count++] = (RefMove){moves[i].second, moves[i].first};
    return list_towards(&scratch, (MsCell){0, 0}, moves, count, wanted);
}

bool ref_allows_a_move(const RefGrid *grid)
{
    RefMove move;
    return list_allowed(grid, &move, 1) > 0;
}

static bool has_colored_shape(const RefGrid *grid, MsCell landing, MsCell direction)
{
    for (int number = 0; number < REF_SHAPE_COUNT; number++) {
        RefShape shape;
        bool colored = ref_find_shape(grid, landing, direction, number, &shape);
        for (int i = 0; i < shape.count; i++)
            colored = colored && ref_color(grid, shape.cells[i]);
        if (colored)
            return true;
    }
    return false;
}

bool ref_has_room_to_move(const RefGrid *grid)
{
    REF_FOR_EACH_CELL (cell, grid)
        for (int i = 0; i < 4; i++) {
            RefMove move = {cell, ref_go(cell, ref_directions[i], 1)};
            if (ref_color(grid, cell) && ref_can_exchange(grid, move) &&
                has_colored_shape(grid, move.second, ref_directions[i]))
                return true;
        }
    return false;
}

static RefMove tutorial_move(const RefSwap *game)
{
    const MsTutorialMove *entry = &game->level->tutorial[game->moves_played];
    return (RefMove){entry->from, entry->to};
}

void ref_review_tutorial(RefSwap *game)
{
    game->in_tutorial = game->in_tutorial && game->moves_played < game->level->tutorial_count &&
                        ref_allows(&game->grid, tutorial_move(game));
}

static bool follows_tutorial(const RefSwap *game, RefMove move)
{
    if (!game->in_tutorial)
        return true;
    RefMove due = tutorial_move(game);
    return (ms_cell_equal(move.first, due.first) && ms_cell_equal(move.second, due.second)) ||
           (ms_cell_equal(move.first, due.second) && ms_cell_equal(move.second, due.first));
}

bool ref_is_legal(const RefSwap *game, RefMove move)
{
    return follows_tutorial(game, move) && ref_allows(&game->grid, move);
}

int ref_swap_list_moves(const RefSwap *game, RefMove moves[REF_MAX_MOVES])
{
    int allowed = list_allowed(&game->grid, moves, REF_MAX_MOVES);
    int count = 0;
    for (int i = 0; i < allowed; i++)
        if (follows_tutorial(game, moves[i]))
            moves[count++] = moves[i];
    return count;
}
