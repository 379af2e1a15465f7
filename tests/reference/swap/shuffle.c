/* "The shuffle". */
#include "reference/swap/rules.h"

static bool is_playable(const RefGrid *grid)
{
    return !ref_has_line(grid) && ref_has_legal_move(grid);
}

static void exchange_a_conflict(RefSwap *game, const RefList *cells)
{
    RefGrid *grid = &game->grid;
    RefList in_lines = {0};
    for (int i = 0; i < cells->count; i++)
        if (ref_is_in_line(grid, cells->items[i]))
            ref_list_add(&in_lines, cells->items[i]);

    MsCell first = ref_pick(&game->stream, in_lines.count > 0 ? &in_lines : cells);
    MsCell second = ref_pick(&game->stream, cells);
    int before = ref_count_in_lines(grid);
    ref_exchange(grid, first, second);
    if (ref_count_in_lines(grid) > before)
        ref_exchange(grid, first, second);
}

bool ref_shuffle(RefSwap *game)
{
    if (!ref_has_legal_move(&game->grid) && !ref_has_room_to_move(&game->grid)) {
        game->tally.shuffles_without_room++;
        return false;
    }
    RefGrid before = game->grid;
    RefList cells = {0};
    REF_FOR_EACH_CELL (cell, &before)
        if (ref_is_free_and_plain(ref_at(&before, cell)))
            ref_list_add(&cells, cell);

    game->tally.shuffles++;
    for (int i = cells.count - 1; i >= 1; i--)
        ref_exchange(&game->grid, cells.items[i], cells.items[ref_below(&game->stream, i + 1)]);
    for (int tries = 0; tries < 64 * cells.count && !is_playable(&game->grid); tries++)
        exchange_a_conflict(game, &cells);
    if (is_playable(&game->grid))
        return true;

    game->tally.shuffles_dealt_anew++;
    game->grid = before;
    return ref_deal_anew(game, ref_is_free_and_plain);
}
