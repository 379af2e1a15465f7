/* "A step": gathering its hits, and landing them. */
#include "reference/swap/rules.h"

static bool is_breakable(RefCell cell)
{
    return cell.thing == MS_THING_CRATE || cell.thing == MS_THING_MOSS ||
           cell.thing == MS_THING_STONE;
}

static bool is_beside(const RefGrid *grid, MsCell cell, const MsCellSet *cells)
{
    for (int i = 0; i < 4; i++) {
        MsCell neighbor = ref_go(cell, ref_directions[i], 1);
        if (ref_is_open(ref_at(grid, neighbor)) && ms_cell_set_has(cells, neighbor))
            return true;
    }
    return false;
}

void ref_add_hits(const RefGrid *grid, RefHits *step, const RefBlast *part, bool carries_carpet)
{
    REF_FOR_EACH_CELL (cell, grid) {
        bool shaken = is_breakable(ref_at(grid, cell)) && is_beside(grid, cell, &part->shaking);
        if (!shaken && !ms_cell_set_has(&part->hit, cell))
            continue;
        ms_cell_set_add(&step->hit, cell);
        if (carries_carpet)
            ms_cell_set_add(&step->carpeted, cell);
    }
}

bool ref_hit_takes_something(RefCell cell)
{
    if (cell.thing == MS_THING_CARGO)
        return cell.lock_layers > 0;
    return ref_is_open(cell) && (!ref_is_empty(cell) || cell.jelly_layers > 0);
}

/* Says whether it was the last. */
static bool take_layer(RefSwap *game, MsThing obstacle, uint8_t *layers)
{
    ref_add_score(game, 20);
    if (--*layers > 0)
        return false;
    ref_count_goal(game, obstacle);
    return true;
}

static void break_obstacle(RefSwap *game, RefCell *cell)
{
    uint8_t only_layer = 1;
    game->removed_moss |= cell->thing == MS_THING_MOSS;
    if (take_layer(game, cell->thing,
                   cell->thing == MS_THING_CRATE ? &cell->crate_layers : &only_layer))
        cell->thing = MS_THING_NONE;
}

static void clear_piece(RefSwap *game, RefCell *cell, int step_number)
{
    ref_add_score(game, 10 * step_number);
    ref_count_goal(game, cell->thing);
    if (cell->special)
        ref_count_goal(game, cell->special);
    cell->thing = cell->special = MS_THING_NONE;
    game->tally.cleared++;
}

static void land_hit(RefSwap *game, RefCell *cell, int step_number)
{
    if (cell->lock_layers > 0) {
        take_layer(game, MS_THING_LOCK, &cell->lock_layers);
    } else if (is_breakable(*cell)) {
        break_obstacle(game, cell);
    } else if (cell->thing != MS_THING_CARGO) {
        if (ref_is_piece(*cell))
            clear_piece(game, cell, step_number);
        if (cell->jelly_layers > 0)
            take_layer(game, MS_THING_JELLY, &cell->jelly_layers);
    }
}

static void lay_carpet(RefSwap *game, RefCell *cell)
{
    if (ref_is_empty(*cell) && cell->jelly_layers == 0 && !cell->carpet) {
        cell->carpet = true;
        ref_count_goal(game, MS_THING_CARPET);
    }
}

void ref_play_step(RefSwap *game, int number, RefTrigger trigger)
{
    RefGrid *grid = &game->grid;
    RefHits step = {0};
    RefNewSpecials made = {0};
    if (trigger.hammer)
        ms_cell_set_add(&step.hit, *trigger.hammer);
    ref_hit_matches(game, trigger.swap, &step, &made);
    ref_hit_blasts(grid, trigger.swap, &step);

    REF_FOR_EACH_CELL (cell, grid) {
        if (ms_cell_set_has(&step.hit, cell))
            land_hit(game, ref_edit(grid, cell), number);
        if (ms_cell_set_has(&step.carpeted, cell))
            lay_carpet(game, ref_edit(grid, cell));
    }
    for (int i = 0; i < made.count; i++)
        ref_put(grid, made.items[i].cell, made.items[i].thing, made.items[i].special);
    ref_settle(game);
    ref_extend_combo(game);
    game->tally.steps++;
}
