/* "The shuffle". */
#include "reference/swap/rules.h"

static bool is_playable(const RefGrid *grid)
{
    return !ref_has_match(grid) && ref_allows_a_move(grid);
}

static int count_in_lines_or_squares(const RefGrid *grid)
{
    int count = 0;
    REF_FOR_EACH_CELL (cell, grid)
        count += ref_is_in_line_or_square(grid, cell);
    return count;
}

static void exchange_a_conflict(RefSwap *game, const RefList *cells)
{
    RefGrid *grid = &game->grid;
    RefList conflicts = {0};
    for (int i = 0; i < cells->count; i++)
        if (ref_is_in_line_or_square(grid, cells->items[i]))
            ref_list_add(&conflicts, cells->items[i]);

    MsCell first = ref_pick(&game->stream, conflicts.count > 0 ? &conflicts : cells);
    MsCell second = ref_pick(&game->stream, cells);
    int before = count_in_lines_or_squares(grid);
    ref_exchange(grid, first, second);
    if (count_in_lines_or_squares(grid) > before)
        ref_exchange(grid, first, second);
}

bool ref_shuffle(RefSwap *game)
{
    if (!ref_allows_a_move(&game->grid) && !ref_has_room_to_move(&game->grid)) {
        ref_note(game, REF_MET_SHUFFLE_WITHOUT_ROOM);
        return false;
    }
    RefGrid before = game->grid;
    RefList cells = {0};
    REF_FOR_EACH_CELL (cell, &before)
        if (ref_is_uncovered_and_plain(&before, cell))
            ref_list_add(&cells, cell);

    ref_note(game, REF_MET_SHUFFLE);
    for (int i = cells.count - 1; i >= 1; i--)
        ref_exchange(&game->grid, cells.items[i], cells.items[ref_below(&game->stream, i + 1)]);
    for (int tries = 0; tries < 64 * cells.count && !is_playable(&game->grid); tries++)
        exchange_a_conflict(game, &cells);
    if (is_playable(&game->grid)) {
        ref_tell_new_colors(game, MS_EVENT_SHUFFLE, &before, ref_is_uncovered_and_plain);
        return true;
    }

    ref_note(game, REF_MET_SHUFFLE_DEALT_ANEW);
    game->grid = before;
    return ref_deal_anew(game, ref_is_uncovered_and_plain);
}
