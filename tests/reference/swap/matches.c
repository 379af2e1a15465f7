/* Point 1 of "A step": the matches, and the special that each makes. */
#include "reference/swap/step.h"

void ref_match_cell(RefStep *step, MsCell cell, bool carpet)
{
    ref_fate(step, cell)->matched = ref_color(step->grid, cell);
    ref_fate(step, cell)->carpeted |= carpet;
    for (int i = 0; carpet && i < 4; i++) {
        MsCell next = ref_go(cell, ref_directions[i], 1);
        if (!ref_has_wall(step->grid, cell, ref_directions[i]) &&
            ref_lists(step->grid, next, REF_CONTENT, MS_CAUSE_BESIDE))
            ref_fate(step, next)->carpeted = true;
    }
}

MsColorSet ref_colors_beside(RefStep *step, MsCell cell)
{
    MsColorSet colors = 0;
    for (int i = 0; i < 4; i++) {
        MsCell next = ref_go(cell, ref_directions[i], 1);
        if (ref_is_on_board(step->grid, next) && ref_fate(step, next)->matched &&
            !ref_has_wall(step->grid, cell, ref_directions[i]))
            colors |= ms_color_bit(ref_fate(step, next)->matched);
    }
    return colors;
}

/* Whether the next cell in that direction belongs to the same match as this one. */
static bool match_extends(const RefGrid *grid, MsCell cell, MsCell direction)
{
    return ref_is_alike(grid, cell, direction) &&
           (grid->level->options.match_connected || ref_run(grid, cell, direction) >= 3 ||
            ref_shares_square(grid, cell, direction));
}

static void gather_match(const RefGrid *grid, MsCell cell, MsCellSet *match)
{
    if (ms_cell_set_has(match, cell))
        return;
    ms_cell_set_add(match, cell);
    for (int i = 0; i < 4; i++)
        if (match_extends(grid, cell, ref_directions[i]))
            gather_match(grid, ref_go(cell, ref_directions[i], 1), match);
}

static MsThing special_earned(const RefGrid *grid, const RefList *match)
{
    bool five = false, crossing = false, four_in_row = false, four_in_column = false;
    bool square = false;
    for (int i = 0; i < match->count; i++) {
        int row = ref_run(grid, match->items[i], REF_RIGHT);
        int column = ref_run(grid, match->items[i], REF_DOWN);
        five |= row >= 5 || column >= 5;
        crossing |= ref_is_in_two_lines(grid, match->items[i]);
        four_in_row |= row == 4;
        four_in_column |= column == 4;
        square |= ref_is_in_square(grid, match->items[i]);
    }
    if (five)
        return MS_THING_PRISM;
    if (crossing)
        return MS_THING_BOMB;
    if (four_in_row)
        return MS_THING_COLUMN;
    if (four_in_column)
        return MS_THING_ROW;
    return square ? MS_THING_HOMING : MS_THING_NONE;
}

/* How strongly a cell of a match asks for the new special. At 0 it cannot have it. */
static int claim(const RefGrid *grid, MsCell cell, const RefMove *swap)
{
    if (ref_is_covered(grid, cell))
        return 0;
    int before_all_things = ref_is_piece(grid, cell) ? 4 : 0;
    if (swap && (ms_cell_equal(cell, swap->first) || ms_cell_equal(cell, swap->second)))
        return before_all_things + 4;
    if (ref_is_in_two_lines(grid, cell))
        return before_all_things + 3;
    return before_all_things + (ref_is_inner(grid, cell) ? 2 : 1);
}

static void plan_special(RefStep *step, const RefList *match, const RefMove *swap)
{
    const RefGrid *grid = step->grid;
    MsCell best = match->items[0];
    for (int i = 1; i < match->count; i++)
        if (claim(grid, match->items[i], swap) > claim(grid, best, swap))
            best = match->items[i];
    if (claim(grid, best, swap) == 0)
        return;

    MsThing special = special_earned(grid, match);
    ref_note_if(step->game, REF_MET_SQUARE, special == MS_THING_HOMING);
    if (special == MS_THING_HOMING && grid->level->options.square == MS_SQUARE_INSTANT)
        ref_wait_to_fly(step, (RefFlyer){best, .instant = true});
    else
        ref_fate(step, best)->new_special = special;
}

static void take_match(RefStep *step, MsCell start, const RefMove *swap)
{
    const RefGrid *grid = step->grid;
    MsCellSet cells = {0};
    gather_match(grid, start, &cells);

    RefList match = {0};
    bool carpet = false;
    REF_FOR_EACH_CELL (cell, grid)
        if (ms_cell_set_has(&cells, cell)) {
            ref_list_add(&match, cell);
            carpet |= ref_at(grid, cell)->carpet;
        }
    for (int i = 0; i < match.count; i++) {
        ref_match_cell(step, match.items[i], carpet);
        ref_tell_content(step->game, MS_EVENT_MATCH, match.items[i]);
    }
    if (grid->level->options.specials)
        plan_special(step, &match, swap);
}

void ref_find_matches(RefStep *step, const RefMove *swap)
{
    REF_FOR_EACH_CELL (cell, step->grid)
        if (!ref_fate(step, cell)->matched && ref_is_in_line_or_square(step->grid, cell))
            take_match(step, cell, swap);
}
