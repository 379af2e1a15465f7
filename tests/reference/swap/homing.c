/* "Homing": point 4 of "A step". */
#include "reference/swap/step.h"

enum {
    GROUPS = 5,
    NO_GROUP = GROUPS
};

void ref_wait_to_fly(RefStep *step, RefFlyer flyer)
{
    step->flyers[step->flyer_count++] = flyer;
}

static bool is_hit_already(RefStep *step, MsCell cell)
{
    RefPlace top = ref_is_covered(step->grid, cell) ? REF_COVER : REF_CONTENT;
    return ref_is_reached(*ref_fate(step, cell)) ||
           (ref_lists(step->grid, cell, top, MS_CAUSE_BESIDE) && ref_colors_beside(step, cell));
}

static bool is_spoken_for(RefStep *step, MsCell cell)
{
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++) {
        RefThing thing = ref_thing_at(step->grid, cell, place);
        if (!ms_tile_is_big(thing.tile) ||
            ref_info(step->grid, thing.tile.thing)->wear == MS_WEAR_EACH)
            continue;
        REF_FOR_EACH_CELL_OF (part, thing)
            if (is_hit_already(step, part))
                return true;
    }
    return is_hit_already(step, cell);
}

static bool blast_wears(const RefGrid *grid, MsCell cell, RefPlace place)
{
    return ref_lists(grid, cell, place, MS_CAUSE_BLAST) && ref_is_exposed(grid, cell, place);
}

static bool is_wanted(const RefSwap *game, MsCell cell, RefPlace place)
{
    return game->left[ref_tile(&game->grid, cell, place).thing] > 0;
}

/* The cells that the wanted things which list `exit` lead to. */
static MsCellSet find_ways_out(const RefSwap *game)
{
    const RefGrid *grid = &game->grid;
    MsCellSet ways = {0};
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_lists(grid, cell, REF_CONTENT, MS_CAUSE_EXIT) && !ref_is_covered(grid, cell) &&
            is_wanted(game, cell, REF_CONTENT) && ref_is_open(grid, ref_leads_to(grid, cell)))
            ms_cell_set_add(&ways, ref_leads_to(grid, cell));
    return ways;
}

/* The first of the groups that has the cell, from 0. */
static int group_of(const RefSwap *game, MsCell cell, bool is_way_out)
{
    const RefGrid *grid = &game->grid;
    bool wears = false, wears_wanted = false;
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
        if (blast_wears(grid, cell, place)) {
            wears = true;
            wears_wanted |= is_wanted(game, cell, place);
        }
    bool clears = ref_is_uncovered_piece(grid, cell);
    const bool groups[GROUPS] = {
        wears_wanted || (is_way_out && (wears || clears)),
        is_wanted(game, cell, REF_BURIED) && blast_wears(grid, cell, REF_FLOOR),
        wears,
        clears && game->left[ref_color(grid, cell)] > 0,
        clears,
    };
    int group = 0;
    while (group < GROUPS && !groups[group])
        group++;
    return group;
}

static bool find_target(RefStep *step, MsCell start, MsCell *target)
{
    MsCellSet ways_out = find_ways_out(step->game);
    RefList cells = {0};
    int best = NO_GROUP;
    REF_FOR_EACH_CELL (cell, step->grid) {
        int group = group_of(step->game, cell, ms_cell_set_has(&ways_out, cell));
        if (group == NO_GROUP || group > best || is_spoken_for(step, cell))
            continue;
        if (group < best)
            cells.count = 0;
        best = group;
        ref_list_add(&cells, cell);
    }
    if (cells.count == 0)
        return false;
    ref_note(step->game, REF_MET_FLIGHT_TO_GOAL + best);
    *target = cells.items[(start.x + start.y + step->game->moves_played) % cells.count];
    return true;
}

static int place_in_queue(const RefFlyer *flyer)
{
    return 2 * (REF_MAX_SIDE * flyer->cell.x - flyer->cell.y) + flyer->instant;
}

static void fly(RefStep *step, const RefFlyer *flyer)
{
    MsCell target;
    if (!find_target(step, flyer->cell, &target))
        return;
    ref_tell(step->game, (MsEvent){MS_EVENT_FLIGHT, .cell = target, .source = flyer->cell,
                                   .thing = MS_THING_HOMING, .special = flyer->load});
    RefBlast blast = {step, .carpet = ref_at(step->grid, flyer->cell)->carpet};
    ref_blast_cell(blast, target);
    if (flyer->load) {
        ref_note(step->game, REF_MET_FLIGHT_WITH_LOAD);
        ref_fire_alone(blast, flyer->load, target);
    }
}

bool ref_fly_next(RefStep *step)
{
    RefFlyer *first = NULL;
    for (RefFlyer *flyer = step->flyers; flyer < step->flyers + step->flyer_count; flyer++)
        if (!flyer->flown && (!first || place_in_queue(flyer) < place_in_queue(first)))
            first = flyer;
    if (!first)
        return false;
    first->flown = true;
    fly(step, first);
    return true;
}
