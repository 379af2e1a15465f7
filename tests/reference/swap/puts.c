/* The effect `put`. */
#include "reference/swap/effects.h"

enum {
    MOST_CHOICES = 4096
};

typedef struct {
    RefRun *run;
    RefSwap *game;
    RefGrid *grid;
    const MsEffect *effect;
    RefActor *actors;
    int actor_count;
    MsThing color; /* of the acting thing, or MS_THING_NONE */
} Put;

static void add_reach_from(const Put *put, RefThing thing, MsCell cell, MsCellSet *reach)
{
    int radius = put->effect->reach == MS_REACH_RADIUS ? put->effect->radius : 0;
    if (put->effect->reach == MS_REACH_BOARD)
        radius = REF_MAX_SIDE;
    if (put->effect->reach != MS_REACH_BESIDE) {
        for (int y = cell.y - radius; y <= cell.y + radius; y++)
            for (int x = cell.x - radius; x <= cell.x + radius; x++)
                if (ref_is_open(put->grid, (MsCell){x, y}))
                    ms_cell_set_add(reach, (MsCell){x, y});
        return;
    }
    for (int i = 0; i < 4; i++) {
        MsCell next = ref_go(cell, ref_directions[i], 1);
        if (ref_is_open(put->grid, next) && !ref_thing_is_on(thing, next) &&
            !ref_has_wall(put->grid, cell, ref_directions[i]))
            ms_cell_set_add(reach, next);
    }
}

static RefList list_reach(const Put *put)
{
    MsCellSet reach = {0};
    for (int i = 0; i < put->actor_count; i++)
        REF_FOR_EACH_CELL_OF (cell, put->actors[i].thing)
            add_reach_from(put, put->actors[i].thing, cell, &reach);
    RefList cells = {0};
    REF_FOR_EACH_CELL (cell, put->grid)
        if (ms_cell_set_has(&reach, cell))
            ref_list_add(&cells, cell);
    return cells;
}

/* The actor that a put at "here" takes to be on this cell. NULL for any other put. */
static RefActor *actor_on(const Put *put, MsCell cell)
{
    for (int i = 0; put->effect->reach == MS_REACH_HERE && i < put->actor_count; i++)
        if (ref_thing_is_on(put->actors[i].thing, cell))
            return &put->actors[i];
    return NULL;
}

/* What the place holds for the table of what fits. */
static MsTile tile_for_fitting(const Put *put, MsCell cell, RefPlace place)
{
    const RefActor *actor = actor_on(put, cell);
    if (actor && actor->present && actor->thing.place == place)
        return (MsTile){0};
    return ref_tile(put->grid, cell, place);
}

static bool fits_if_small(const Put *put, MsThing what, MsCell cell)
{
    RefPlace place = ref_place_of(put->grid, what);
    bool free = tile_for_fitting(put, cell, place).thing == MS_THING_NONE;
    if (place == REF_COVER)
        return free && !ms_tile_is_big(tile_for_fitting(put, cell, REF_CONTENT));
    if (place == REF_FLOOR)
        return free && !ref_at(put->grid, cell)->carpet;
    if (put->effect->reach == MS_REACH_HERE)
        return free;
    return ref_is_uncovered_and_plain(put->grid, cell) && ref_content(put->grid, cell) != what;
}

static bool fits(const Put *put, MsThing what, MsCell cell)
{
    if (!(ref_info(put->grid, what)->traits & MS_TRAIT_BIG))
        return fits_if_small(put, what, cell);
    RefThing self = actor_on(put, cell)->thing;
    REF_FOR_EACH_CELL_OF (part, self)
        if (!fits_if_small(put, what, part) ||
            (self.place == REF_CONTENT && ref_is_covered(put->grid, part)))
            return false;
    return ms_cell_equal(cell, ref_first_cell(self));
}

/* A colour for a plain piece, a special or a thing. MS_THING_NONE once no choice is left. */
static MsThing choose(const Put *put)
{
    if (put->run->choices_made == MOST_CHOICES)
        return MS_THING_NONE;
    put->run->choices_made++;

    const MsEffect *effect = put->effect;
    int weights[MS_MAX_CHOICES] = {0};
    for (int i = 0; i < effect->choice_count; i++)
        weights[i] = effect->choices[i].weight;
    uint64_t *stream = &put->game->stream;
    int choice =
        effect->choice_count > 1 ? ref_draw_by_weight(stream, weights, effect->choice_count) : 0;
    MsThing what =
        ref_thing_named(put->grid, put->actors->thing.tile.thing, effect->choices[choice].name);
    if (what != MS_THING_DEALT)
        return what;
    return put->color ? put->color : ref_draw_color(stream, put->grid->level);
}

/* The colour of a special or a thing that is put on the cell, or MS_THING_NONE if it needs none. */
static MsThing color_for(const Put *put, MsThing what, MsCell cell)
{
    const MsThingInfo *info = ref_info(put->grid, what);
    if (info->traits & MS_TRAIT_SPECIAL ? !ref_special_has_color(put->grid, what)
                                        : !ms_thing_has_one_color(info))
        return MS_THING_NONE;
    if (put->color)
        return put->color;
    if (ref_place_of(put->grid, what) == REF_CONTENT && !ref_is_empty(put->grid, cell))
        return ref_content(put->grid, cell);
    return ref_draw_color(&put->game->stream, put->grid->level);
}

static void replace_actor(const Put *put, RefActor *actor)
{
    actor->present = false;
    ref_remove_thing(put->grid, actor->thing);
    ref_adjust_all(put->game, actor->thing.tile.thing, -1);
    ref_tell_thing(put->game, MS_EVENT_REMOVE, actor->thing);
    ref_note(put->game, REF_MET_ACTOR_REPLACED);
}

static void put_thing(const Put *put, MsThing what, MsCell cell)
{
    const MsThingInfo *info = ref_info(put->grid, what);
    RefThing thing = {ref_place_of(put->grid, what), cell,
                      ref_new_tile(put->grid, what, color_for(put, what, cell))};
    if (info->traits & MS_TRAIT_BIG) {
        /* It has never moved, so the painting has it in the same place. */
        thing.corner = actor_on(put, cell)->thing.corner;
        MsTile painted = ms_board_get(&put->grid->level->board, info->layer, thing.corner);
        thing.tile.width = painted.width;
        thing.tile.height = painted.height;
        if (info->color == MS_COLOR_EACH)
            thing.tile.colors = painted.colors;
    }
    ref_set_thing(put->grid, thing);
    ref_adjust_all(put->game, what, 1);
    ref_tell_thing(put->game, MS_EVENT_PLACE, thing);
    ref_note(put->game, ms_tile_is_big(thing.tile) ? REF_MET_PUT_BIG_THING : REF_MET_PUT_THING);
}

static void put_on(const Put *put, MsThing what, MsCell cell)
{
    RefActor *actor = actor_on(put, cell);
    if (actor && actor->present)
        replace_actor(put, actor);
    put->run->has_put = true;
    if (ref_info(put->grid, what)->traits & MS_TRAIT_OBSTACLE) {
        put_thing(put, what, cell);
        return;
    }
    if (ms_thing_is_color(what))
        ref_set_piece(put->grid, cell, what, MS_THING_NONE);
    else
        ref_set_piece(put->grid, cell, color_for(put, what, cell), what);
    ref_tell_content(put->game, MS_EVENT_PLACE, cell);
    ref_note(put->game, REF_MET_PUT_PIECE);
}

static void put_one(const Put *put, const RefList *reach)
{
    MsThing what = choose(put);
    RefList cells;
    cells.count = 0;
    for (int i = 0; what && i < reach->count; i++)
        if (fits(put, what, reach->items[i]))
            ref_list_add(&cells, reach->items[i]);
    if (cells.count == 1 && put->effect->reach == MS_REACH_HERE)
        put_on(put, what, cells.items[0]);
    else if (cells.count > 0)
        put_on(put, what, ref_pick(&put->game->stream, &cells));
}

void ref_put(RefRun *run, const MsEffect *effect, RefActor *actors, int count)
{
    RefGrid *grid = &run->game->grid;
    Put put = {
        run, run->game, grid, effect, actors, count, ref_tile_color(grid, actors->thing.tile)};
    RefList reach = list_reach(&put);
    for (int i = 0; i < effect->count; i++)
        put_one(&put, &reach);
    for (int i = 0; effect->count == MS_PUT_ALL && i < reach.count; i++) {
        MsThing what = choose(&put);
        if (what && fits(&put, what, reach.items[i]))
            put_on(&put, what, reach.items[i]);
    }
}
