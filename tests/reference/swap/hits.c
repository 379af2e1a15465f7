/* "Hits" and "Points": points 5 and 6 of "A step". */
#include "reference/swap/step.h"

enum {
    HAMMER_CAUSES = MS_CAUSE_MATCH | MS_CAUSE_BESIDE | MS_CAUSE_BLAST
};

bool ref_is_exposed(const RefGrid *grid, MsCell cell, RefPlace place)
{
    if (place == REF_COVER)
        return true;
    if (place == REF_BURIED || ref_is_covered(grid, cell))
        return false;
    const MsThingInfo *above = ref_thing(grid, cell, REF_CONTENT);
    return place == REF_CONTENT || !above || above->traits & MS_TRAIT_MATCHES;
}

bool ref_hammer_takes_something(const RefGrid *grid, MsCell cell)
{
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
        if (ref_is_exposed(grid, cell, place) && ref_lists(grid, cell, place, HAMMER_CAUSES))
            return true;
    return ref_is_uncovered_piece(grid, cell);
}

/* Scores and counts a piece, or a cell thing that matches as one. */
static void collect(RefStep *step, MsThing color)
{
    const MsPoints *points = &step->grid->level->options.points;
    ref_add_score(step->game, points->piece * (points->cascade ? step->game->turn.steps : 1));
    ref_count_goal(step->game, color);
    step->removed[color]++;
    ref_note(step->game, REF_MET_CLEARED_PIECE);
}

static void count_removed(RefStep *step, MsThing thing)
{
    ref_count_goal(step->game, thing);
    step->removed[thing]++;
}

/* Wears the thing once, and leaves it to the caller to show that on the board. */
static void wear(RefStep *step, RefThing *thing)
{
    RefSwap *game = step->game;
    const MsThingInfo *info = ref_info(step->grid, thing->tile.thing);
    game->turn.worn[thing->tile.thing] = true;
    step->worn[thing->place][thing->corner.y][thing->corner.x] = true;
    ref_note_if(game, REF_MET_BIG_THING_WORN, info->traits & MS_TRAIT_BIG);
    if (ms_thing_matches_itself(info)) {
        ref_note(game, REF_MET_MATCHING_THING_BROKEN);
        collect(step, ref_tile_color(step->grid, thing->tile));
    } else {
        ref_add_score(game, game->level->options.points.hit);
    }
    if (info->traits & MS_TRAIT_ENDLESS) {
        ref_note(game, REF_MET_ENDLESS_THING_WORN);
        ref_count_goal(game, thing->tile.thing);
    } else if (--thing->tile.depth == 0) {
        count_removed(step, thing->tile.thing);
    }
}

/* The colours of the matches that reach the place by a cause which its thing lists. */
static MsColorSet colors_reaching(RefStep *step, const RefGrid *before, MsCell cell, RefPlace place)
{
    MsThing matched = ref_fate(step, cell)->matched;
    MsColorSet beside = ref_colors_beside(step, cell);
    MsColorSet match = matched ? ms_color_bit(matched) : 0;
    if (place == REF_COVER && ref_lists(before, cell, REF_CONTENT, MS_CAUSE_BESIDE))
        match |= beside;
    return (ref_lists(before, cell, place, MS_CAUSE_MATCH) ? match : 0) |
           (ref_lists(before, cell, place, MS_CAUSE_BESIDE) ? beside : 0);
}

/* Whether the hit on this cell wears the thing. It may use up one of its colours. */
static bool hit_wears(RefStep *step, const RefGrid *before, MsCell cell, RefThing *thing)
{
    if (!ref_is_exposed(before, cell, thing->place))
        return false;
    const MsThingInfo *info = ref_info(before, thing->tile.thing);
    MsColorSet colors = colors_reaching(step, before, cell, thing->place);
    if (info->color != MS_COLOR_NONE && colors) {
        colors &= thing->tile.colors;
        ref_note_if(step->game, REF_MET_WRONG_COLOR, !colors);
    }
    if (info->color == MS_COLOR_EACH && colors) {
        ref_note(step->game, REF_MET_COLOR_USED_UP);
        thing->tile.colors &= (MsColorSet)~ms_color_bit(ms_first_color(colors));
    }
    const RefFate *fate = ref_fate(step, cell);
    return colors || (fate->blasted && info->hit_by & MS_CAUSE_BLAST) ||
           (fate->hammered && info->hit_by & HAMMER_CAUSES);
}

static bool is_stripped_on(RefStep *step, const MsThingInfo *info, MsCell cell)
{
    return ref_fate(step, cell)->stripped && info->hit_by & MS_CAUSE_BLAST;
}

static void hit_thing(RefStep *step, const RefGrid *before, RefThing thing)
{
    const MsThingInfo *info = ref_info(before, thing.tile.thing);
    bool worn = false, stripped = false;
    REF_FOR_EACH_CELL_OF (cell, thing) {
        stripped |= is_stripped_on(step, info, cell);
        if (thing.tile.depth == 0 || (worn && info->wear != MS_WEAR_EACH))
            continue;
        if (hit_wears(step, before, cell, &thing) || is_stripped_on(step, info, cell)) {
            wear(step, &thing);
            worn = true;
        }
    }
    while (stripped && !(info->traits & MS_TRAIT_ENDLESS) && thing.tile.depth > 0) {
        ref_note(step->game, REF_MET_STRIP);
        wear(step, &thing);
    }
    ref_set_thing(step->grid, thing);
}

static void clear_piece(RefStep *step, MsCell cell)
{
    ref_tell_content(step->game, MS_EVENT_CLEAR, cell);
    collect(step, ref_tile_color(step->grid, ref_tile(step->grid, cell, REF_CONTENT)));
    count_removed(step, ref_special(step->grid, cell));
    ref_set_piece(step->grid, cell, MS_THING_NONE, MS_THING_NONE);
}

void ref_land_hits(RefStep *step)
{
    RefGrid before = *step->grid;
    RefThings things;
    ref_list_things(&before, &things);
    for (int i = 0; i < things.count; i++)
        hit_thing(step, &before, things.items[i]);

    REF_FOR_EACH_CELL (cell, &before) {
        RefFate fate = *ref_fate(step, cell);
        if (ref_is_reached(fate) &&
            ref_is_uncovered_piece(fate.stripped ? step->grid : &before, cell))
            clear_piece(step, cell);
    }
    for (int i = 0; i < step->flyer_count; i++)
        if (step->flyers[i].instant) {
            ref_note(step->game, REF_MET_INSTANT_HOMING);
            count_removed(step, MS_THING_HOMING);
        }
}

static bool had_cover(const RefGrid *before, RefThing thing)
{
    REF_FOR_EACH_CELL_OF (cell, thing)
        if (thing.place != REF_COVER && ref_is_covered(before, cell))
            return true;
    return false;
}

static int count_causes(const RefGrid *grid, const int *removed, MsTile tile)
{
    const MsThingInfo *info = ref_info(grid, tile.thing);
    int count = 0;
    for (int i = 0; i < info->clear_count; i++) {
        MsThing named = ref_thing_named(grid, tile.thing, info->clears[i]);
        count += removed[named == MS_THING_DEALT ? ref_tile_color(grid, tile) : named];
    }
    return count;
}

/* Whether the two are worn by one count. A thing always shares its own. */
static bool share_a_count(const RefGrid *grid, const RefThing *a, const RefThing *b)
{
    return a == b ||
           (a->tile.thing == b->tile.thing && ref_info(grid, a->tile.thing)->wear == MS_WEAR_ONE &&
            ref_tile_color(grid, a->tile) == ref_tile_color(grid, b->tile));
}

static bool is_first_to_share(const RefGrid *grid, const RefThings *things, int index)
{
    for (int i = 0; i < index; i++)
        if (share_a_count(grid, &things->items[i], &things->items[index]))
            return false;
    return true;
}

/* The number of the weakest that is left of those that share a count with this one, or -1. */
static int find_weakest(const RefGrid *grid, const RefThings *things, int first)
{
    int weakest = -1;
    for (int i = first; i < things->count; i++) {
        const RefThing *thing = &things->items[i];
        if (thing->tile.depth > 0 && share_a_count(grid, thing, &things->items[first]) &&
            (weakest < 0 || thing->tile.depth < things->items[weakest].tile.depth))
            weakest = i;
    }
    return weakest;
}

static void list_listeners(const RefGrid *grid, const RefGrid *before, RefThings *things)
{
    ref_list_things(grid, things);
    int count = 0;
    for (int i = 0; i < things->count; i++) {
        RefThing thing = things->items[i];
        if (ref_info(grid, thing.tile.thing)->clear_count > 0 && !had_cover(before, thing))
            things->items[count++] = thing;
    }
    things->count = count;
}

void ref_count_clear_causes(RefStep *step, const RefGrid *before)
{
    const RefGrid *grid = step->grid;
    RefThings things;
    list_listeners(grid, before, &things);

    /* All counts are taken first, since what breaks here is no cause. */
    int counts[MS_LENGTH(things.items)];
    for (int i = 0; i < things.count; i++)
        counts[i] = is_first_to_share(grid, &things, i)
                        ? count_causes(grid, step->removed, things.items[i].tile)
                        : 0;

    for (int i = 0; i < things.count; i++)
        for (int weakest; counts[i]-- > 0 && (weakest = find_weakest(grid, &things, i)) >= 0;) {
            ref_note(step->game, weakest == i ? REF_MET_CLEAR_CAUSE : REF_MET_SHARED_CLEAR_CAUSE);
            wear(step, &things.items[weakest]);
        }
    for (int i = 0; i < things.count; i++)
        ref_set_thing(step->grid, things.items[i]);
}

void ref_sum_up_wear(RefStep *step, const RefGrid *before)
{
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
        REF_FOR_EACH_CELL (cell, before) {
            if (!step->worn[place][cell.y][cell.x])
                continue;
            bool broken = !ref_thing(step->grid, cell, place);
            RefThing thing = ref_thing_at(broken ? before : step->grid, cell, place);
            if (broken) {
                step->broken.items[step->broken.count++] = thing;
                thing.tile.depth = 0;
            }
            ref_tell_thing(step->game, MS_EVENT_HIT, thing);
        }
}
