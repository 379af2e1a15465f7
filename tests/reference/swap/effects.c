/* "Effects": who acts and in which order, blasts and losses. */
#include "reference/swap/effects.h"

#include <stdlib.h>
#include <string.h>

MsThing ref_thing_named(const RefGrid *grid, MsThing owner, MsThingName name)
{
    if (strcmp(name.text, MS_SELF) == 0)
        return owner;
    if (strcmp(name.text, MS_OWN) == 0)
        return MS_THING_DEALT;
    return ms_thing_find(grid->level->kit, name.text);
}

static void leave_blast(RefSwap *game, const MsEffect *effect, RefThing thing)
{
    int radius = effect->reach == MS_REACH_RADIUS ? effect->radius : 0;
    if (effect->reach == MS_REACH_BOARD)
        radius = REF_MAX_SIDE;
    REF_FOR_EACH_CELL_OF (cell, thing) {
        RefWaitingBlast *blast = &game->turn.blasts[effect->strip][cell.y][cell.x];
        blast->waits = true;
        blast->row |= effect->reach == MS_REACH_ROW || effect->reach == MS_REACH_CROSS;
        blast->column |= effect->reach == MS_REACH_COLUMN || effect->reach == MS_REACH_CROSS;
        if (radius > blast->radius)
            blast->radius = (uint8_t)radius;
    }
    ref_note(game, REF_MET_BLAST_EFFECT);
}

static void lose(RefSwap *game, RefThing thing)
{
    ref_tell_thing(game, MS_EVENT_LOSE, thing);
    game->turn.lost = true;
    ref_note(game, REF_MET_LOSE_EFFECT);
}

static bool is_skipped(RefSwap *game, const MsEffect *effect, MsThing owner)
{
    if (effect->every > 0 && game->moves_played % effect->every != 0)
        return true;
    bool hit = effect->unless_hit.text[0] != '\0' &&
               game->turn.worn[ref_thing_named(&game->grid, owner, effect->unless_hit)];
    ref_note_if(game, REF_MET_UNLESS_HIT, hit);
    return hit;
}

static void run_effect(RefRun *run, const MsEffect *effect, RefActor *actors, int count)
{
    if (is_skipped(run->game, effect, actors->thing.tile.thing))
        return;
    if (effect->kind == MS_EFFECT_PUT && effect->once) {
        ref_put(run, effect, actors, count);
        return;
    }
    for (int i = 0; i < count; i++)
        if (effect->kind == MS_EFFECT_PUT)
            ref_put(run, effect, &actors[i], 1);
        else if (effect->kind == MS_EFFECT_BLAST)
            leave_blast(run->game, effect, actors[i].thing);
        else
            lose(run->game, actors[i].thing);
}

static MsEffects effects_of(const RefGrid *grid, RefThing thing, bool on_turn)
{
    const MsThingInfo *info = ref_info(grid, thing.tile.thing);
    return on_turn ? info->on_turn : info->on_break;
}

static bool acts_before(const RefGrid *grid, RefThing a, RefThing b)
{
    int order = strcmp(ref_info(grid, a.tile.thing)->name, ref_info(grid, b.tile.thing)->name);
    MsCell first_a = ref_first_cell(a), first_b = ref_first_cell(b);
    if (order != 0)
        return order < 0;
    return first_a.x != first_b.x ? first_a.x < first_b.x : first_a.y > first_b.y;
}

/* Sorts those of the things that have effects into `actors`, and returns how many they are. */
static int line_up(const RefGrid *grid, const RefThings *things, bool on_turn, RefActor *actors)
{
    int count = 0;
    for (int i = 0; i < things->count; i++) {
        if (effects_of(grid, things->items[i], on_turn).count == 0)
            continue;
        int place = count++;
        for (; place > 0 && acts_before(grid, things->items[i], actors[place - 1].thing); place--)
            actors[place] = actors[place - 1];
        actors[place] = (RefActor){things->items[i], .present = on_turn};
    }
    return count;
}

static bool run_effects(RefSwap *game, const RefThings *things, bool on_turn)
{
    RefRun run = {.game = game};
    RefActor actors[MS_LENGTH(things->items)];
    int count = line_up(&game->grid, things, on_turn, actors);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && actors[end].thing.tile.thing == actors[first].thing.tile.thing)
            end++;
        MsEffects effects = effects_of(&game->grid, actors[first].thing, on_turn);
        for (int i = 0; i < effects.count; i++)
            run_effect(&run, &effects.items[i], &actors[first], end - first);
    }
    ref_end_beat(game);
    return run.has_put;
}

void ref_run_break_effects(RefSwap *game, const RefThings *broken)
{
    run_effects(game, broken, false);
}

bool ref_run_turn_effects(RefSwap *game)
{
    RefThings things;
    ref_list_things(&game->grid, &things);
    return run_effects(game, &things, true);
}
