/* Point 1 of "A step": the matches, and the special that each makes. */
#include "reference/swap/rules.h"

/* Whether the neighbour in that direction belongs to the same match as the cell. */
static bool match_extends(const RefSwap *game, MsCell cell, MsCell direction)
{
    const RefGrid *grid = &game->grid;
    if (ref_at(grid, ref_go(cell, direction, 1)).thing != ref_at(grid, cell).thing)
        return false;
    return game->level->options.match_connected || ref_run(grid, cell, direction) >= 3;
}

static void gather_match(const RefSwap *game, MsCell cell, MsCellSet *match)
{
    if (ms_cell_set_has(match, cell))
        return;
    ms_cell_set_add(match, cell);
    for (int i = 0; i < 4; i++)
        if (match_extends(game, cell, ref_directions[i]))
            gather_match(game, ref_go(cell, ref_directions[i], 1), match);
}

static MsThing special_earned(const RefGrid *grid, const RefList *match)
{
    bool five = false, crossing = false, four_in_row = false, four_in_column = false;
    for (int i = 0; i < match->count; i++) {
        int row = ref_run(grid, match->items[i], REF_RIGHT);
        int column = ref_run(grid, match->items[i], REF_DOWN);
        five |= row >= 5 || column >= 5;
        crossing |= ref_is_in_two_lines(grid, match->items[i]);
        four_in_row |= row == 4;
        four_in_column |= column == 4;
    }
    if (five)
        return MS_THING_PRISM;
    if (crossing)
        return MS_THING_BOMB;
    if (four_in_row)
        return MS_THING_COLUMN;
    return four_in_column ? MS_THING_ROW : MS_THING_NONE;
}

/* How strongly a cell of a match asks for the new special. At 0 it cannot have it. */
static int claim(const RefGrid *grid, MsCell cell, const RefMove *swap)
{
    if (ref_at(grid, cell).lock_layers > 0)
        return 0;
    if (swap && (ms_cell_equal(cell, swap->first) || ms_cell_equal(cell, swap->second)))
        return 4;
    if (ref_is_in_two_lines(grid, cell))
        return 3;
    return ref_is_inner(grid, cell) ? 2 : 1;
}

static void plan_special(const RefGrid *grid, const RefList *match, const RefMove *swap,
                         RefNewSpecials *made)
{
    MsCell best = match->items[0];
    for (int i = 1; i < match->count; i++)
        if (claim(grid, match->items[i], swap) > claim(grid, best, swap))
            best = match->items[i];

    MsThing special = special_earned(grid, match);
    if (special == MS_THING_NONE || claim(grid, best, swap) == 0)
        return;
    if (special == MS_THING_PRISM)
        made->items[made->count++] = (RefNewSpecial){best, MS_THING_PRISM, MS_THING_NONE};
    else
        made->items[made->count++] = (RefNewSpecial){best, ref_at(grid, best).thing, special};
}

void ref_hit_matches(const RefSwap *game, const RefMove *swap, RefHits *step, RefNewSpecials *made)
{
    const RefGrid *grid = &game->grid;
    MsCellSet matched = {0};
    REF_FOR_EACH_CELL (start, grid) {
        if (ms_cell_set_has(&matched, start) || !ref_is_in_line(grid, start))
            continue;
        MsCellSet cells = {0};
        gather_match(game, start, &cells);

        RefList match = {0};
        bool carries_carpet = false;
        REF_FOR_EACH_CELL (cell, grid)
            if (ms_cell_set_has(&cells, cell)) {
                ref_list_add(&match, cell);
                ms_cell_set_add(&matched, cell);
                carries_carpet |= ref_at(grid, cell).carpet;
            }
        ref_add_hits(grid, step, &(RefBlast){.hit = cells, .shaking = cells}, carries_carpet);
        if (game->level->options.specials)
            plan_special(grid, &match, swap, made);
    }
}
