/* "A step": the order of its points. */
#include "reference/swap/step.h"

static bool has_lit_bomb(const RefGrid *grid, MsCell cell)
{
    return ref_uncovered_special(grid, cell) == MS_THING_LIT_BOMB;
}

bool ref_step_is_called_for(const RefSwap *game)
{
    REF_FOR_EACH_CELL (cell, &game->grid)
        if (has_lit_bomb(&game->grid, cell) || game->turn.blasts[0][cell.y][cell.x].waits ||
            game->turn.blasts[1][cell.y][cell.x].waits)
            return true;
    return ref_has_match(&game->grid);
}

/* Points 1 to 4. */
static void gather_hits(RefStep *step, RefTrigger trigger)
{
    ref_find_matches(step, trigger.move && !ref_is_tap(*trigger.move) ? trigger.move : NULL);
    ref_end_beat(step->game);
    if (trigger.move)
        ref_fire_move(step, *trigger.move);
    if (trigger.hammer)
        ref_fate(step, *trigger.hammer)->hammered = true;
    ref_land_waiting_blasts(step);
    REF_FOR_EACH_CELL (cell, step->grid)
        if (has_lit_bomb(step->grid, cell))
            ref_blast_cell((RefBlast){.step = step}, cell);
    do
        ref_fire_chains(step);
    while (ref_fly_next(step));
}

static void lay_carpet(RefStep *step, const RefGrid *before)
{
    REF_FOR_EACH_CELL (cell, before) {
        RefCell *here = ref_edit(step->grid, cell);
        if (!ref_fate(step, cell)->carpeted || here->carpet || ref_is_covered(before, cell) ||
            !ref_is_empty(step->grid, cell) || ref_thing(step->grid, cell, REF_FLOOR))
            continue;
        here->carpet = true;
        ref_count_goal(step->game, MS_THING_CARPET);
        ref_tell(step->game, (MsEvent){MS_EVENT_PLACE, .cell = cell, .thing = MS_THING_CARPET});
    }
}

static void put_down_specials(RefStep *step)
{
    REF_FOR_EACH_CELL (cell, step->grid) {
        const RefFate *fate = ref_fate(step, cell);
        if (fate->new_special) {
            ref_set_piece(step->grid, cell, fate->matched, fate->new_special);
            ref_tell_content(step->game, MS_EVENT_PLACE, cell);
        }
    }
    ref_end_beat(step->game);
}

static void leave_lit_bombs(RefStep *step)
{
    REF_FOR_EACH_CELL (cell, step->grid)
        if (ref_fate(step, cell)->leaves_lit_bomb && !ref_fate(step, cell)->new_special) {
            ref_set_piece(step->grid, cell, MS_THING_NONE, MS_THING_LIT_BOMB);
            ref_tell_content(step->game, MS_EVENT_PLACE, cell);
            ref_note(step->game, REF_MET_LIT_BOMB);
        }
    ref_end_beat(step->game);
}

static bool lies_bare(const RefGrid *grid, RefThing thing)
{
    REF_FOR_EACH_CELL_OF (cell, thing)
        if (ref_thing(grid, cell, REF_FLOOR))
            return false;
    return ref_info(grid, thing.tile.thing)->hit_by & MS_CAUSE_BARE;
}

static void take_bare_things(RefSwap *game)
{
    RefThings things;
    ref_list_things(&game->grid, &things);
    int count = 0;
    for (int i = 0; i < things.count; i++) {
        RefThing thing = things.items[i];
        if (!lies_bare(&game->grid, thing))
            continue;
        things.items[count++] = thing;
        game->turn.worn[thing.tile.thing] = true;
        ref_add_score(game, thing.tile.depth * game->level->options.points.hit);
        ref_count_goal(game, thing.tile.thing);
        ref_remove_thing(&game->grid, thing);
        ref_tell_thing(game, MS_EVENT_DELIVER, thing);
        ref_note(game, REF_MET_BARE);
    }
    things.count = count;
    ref_end_beat(game);
    ref_run_break_effects(game, &things);
}

void ref_play_step(RefSwap *game, RefTrigger trigger)
{
    RefStep step = {.game = game, .grid = &game->grid};
    ref_tell(game, (MsEvent){MS_EVENT_STEP, .amount = ++game->turn.steps});
    gather_hits(&step, trigger);
    ref_end_beat(game);

    RefGrid before = game->grid;
    ref_land_hits(&step);
    ref_count_clear_causes(&step, &before);
    ref_sum_up_wear(&step, &before);
    lay_carpet(&step, &before);
    ref_end_beat(game);
    put_down_specials(&step);
    leave_lit_bombs(&step);
    ref_run_break_effects(game, &step.broken);
    take_bare_things(game);
    ref_settle(game);
    ref_extend_combo(game);
    ref_note(game, REF_MET_STEP);
}
