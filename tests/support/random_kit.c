/* Random kits that have none of the errors of docs/kits.md. */
#include <glib.h>

#include "support/maker.h"

enum {
    MANY_THINGS = 8,
    MOST_THINGS = MS_MAX_USED_THINGS,
    MOST_IN_A_LIST = 3
};

/* They fall on both sides of the built-ins' names, so that name order mixes the two. */
static const char *const names[MOST_THINGS] = {"u", "a", "n", "d", "w", "k", "p", "f",
                                               "b", "c", "e", "g", "h", "m", "q", "r"};

static const char *const specials[] = {"row", "column", "bomb", "prism", "homing"};
static const char *const built_ins[] = {"crate", "jelly", "lock", "stone", "moss", "cargo"};

typedef struct {
    Maker *maker;
    int count;
    MsThingInfo things[MOST_THINGS];
} Draft;

static unsigned maybe(Maker *maker, int percent, unsigned bits)
{
    return chance(maker, percent) ? bits : 0;
}

static void choose_size(Maker *maker, MsThingInfo *thing)
{
    if (!chance(maker, thing->layer == MS_LAYER_BURIED ? 60 : 25))
        return;
    thing->traits |= MS_TRAIT_BIG;
    thing->wear = chance(maker, 40) ? MS_WEAR_EACH : MS_WEAR_ONCE;
    if (chance(maker, 30))
        return;
    thing->width = between(maker, 1, maker->small ? 2 : 3);
    thing->height = between(maker, thing->width == 1 ? 2 : 1, 2);
}

static void choose_abilities(Maker *maker, MsThingInfo *thing)
{
    if (thing->traits & MS_TRAIT_BIG || thing->layer == MS_LAYER_BURIED ||
        (thing->layer == MS_LAYER_FLOOR && chance(maker, 60)))
        return;
    thing->traits &= ~(unsigned)MS_TRAITS_CAN;
    if (chance(maker, 55))
        thing->traits |= MS_TRAIT_FALLS | maybe(maker, 70, MS_TRAIT_SWAPS);
    if (thing->layer == MS_LAYER_FLOOR || chance(maker, thing->layer == MS_LAYER_LOCKS ? 55 : 25))
        thing->traits |= MS_TRAIT_MATCHES;
}

static bool is_matched_itself(const MsThingInfo *thing)
{
    return thing->layer != MS_LAYER_FLOOR && thing->traits & MS_TRAIT_MATCHES;
}

static void choose_causes(Maker *maker, MsThingInfo *thing)
{
    if (thing->layer == MS_LAYER_BURIED) {
        thing->hit_by = maybe(maker, 95, MS_CAUSE_BARE);
        return;
    }
    bool floor = thing->layer == MS_LAYER_FLOOR;
    thing->hit_by = maybe(maker, 75, MS_CAUSE_BLAST);
    thing->hit_by |= maybe(maker, floor ? 0 : 65, MS_CAUSE_BESIDE);
    thing->hit_by |= maybe(maker, is_matched_itself(thing) ? 100 : floor ? 85 : 25, MS_CAUSE_MATCH);
    if (thing->layer != MS_LAYER_CELLS)
        return;
    thing->traits |= maybe(maker, 30, MS_TRAIT_STOPS);
    if (thing->traits & MS_TRAIT_FALLS)
        thing->hit_by |= maybe(maker, 25, MS_CAUSE_EXIT);
}

static void choose_hit_points(Maker *maker, MsThingInfo *thing)
{
    if (thing->layer == MS_LAYER_CELLS && is_matched_itself(thing))
        return;
    int most = thing->traits & MS_TRAIT_FALLS ? MS_MAX_FALLING_HIT_POINTS : MS_MAX_HIT_POINTS;
    if (!(thing->hit_by & MS_CAUSE_EXIT) && thing->layer != MS_LAYER_BURIED && chance(maker, 12))
        thing->traits |= MS_TRAIT_ENDLESS;
    else if (chance(maker, 55))
        thing->max_depth = between(maker, 2, chance(maker, 10) ? most : 4);
}

/* All but the traits that name other things. */
static MsThingInfo make_thing(Maker *maker, const char *name)
{
    static const MsLayer layers[] = {MS_LAYER_CELLS, MS_LAYER_CELLS, MS_LAYER_CELLS, MS_LAYER_CELLS,
                                     MS_LAYER_CELLS, MS_LAYER_LOCKS, MS_LAYER_LOCKS, MS_LAYER_FLOOR,
                                     MS_LAYER_FLOOR, MS_LAYER_BURIED};
    MsThingInfo thing = ms_kit_default_thing(name, ONE_OF(maker, layers));
    choose_size(maker, &thing);
    choose_abilities(maker, &thing);
    choose_causes(maker, &thing);
    choose_hit_points(maker, &thing);
    if (thing.traits & MS_TRAIT_BIG && chance(maker, 35))
        thing.color = MS_COLOR_EACH;
    else if (!is_matched_itself(&thing) && chance(maker, 30))
        thing.color = MS_COLOR_PAINTED;
    return thing;
}

static MsThingName name_of(const char *text)
{
    MsThingName name = {0};
    g_strlcpy(name.text, text, sizeof name.text);
    return name;
}

static const MsThingInfo *any_thing(const Draft *draft)
{
    return &draft->things[between(draft->maker, 0, draft->count - 1)];
}

static const char *any_built_in(Maker *maker)
{
    int kind = between(maker, 1, 10);
    if (kind <= 4)
        return ms_thing_name(likely_color(maker));
    return kind <= 8 ? ONE_OF(maker, specials) : ONE_OF(maker, built_ins);
}

static void choose_clears(const Draft *draft, MsThingInfo *thing, MsThingName *clears)
{
    Maker *maker = draft->maker;
    if (thing->layer == MS_LAYER_BURIED || !chance(maker, 25))
        return;
    bool has_color = thing->color == MS_COLOR_PAINTED ||
                     (thing->layer == MS_LAYER_CELLS && is_matched_itself(thing));
    thing->clears = clears;
    if (has_color && chance(maker, 70))
        clears[thing->clear_count++] = name_of(MS_OWN);
    if (chance(maker, 35))
        clears[thing->clear_count++] = name_of(any_thing(draft)->name);
    if (thing->clear_count == 0 || chance(maker, 30))
        clears[thing->clear_count++] = name_of(any_built_in(maker));
    if (chance(maker, 40))
        thing->wear = MS_WEAR_ONE;
}

static const char *choose_what(const Draft *draft, const MsThingInfo *owner, MsReach reach)
{
    Maker *maker = draft->maker;
    const MsThingInfo *other = any_thing(draft);
    bool big = owner->traits & MS_TRAIT_BIG;
    if (owner->layer != MS_LAYER_BURIED && (!big || reach == MS_REACH_HERE) &&
        chance(maker, big ? 50 : 20))
        return MS_SELF;
    if (other->layer != MS_LAYER_BURIED && !(other->traits & MS_TRAIT_BIG) && chance(maker, 45))
        return other->name;
    return chance(maker, 25) ? MS_OWN : any_built_in(maker);
}

static int compare_choices(const void *a, const void *b)
{
    return strcmp(((const MsChoice *)a)->name.text, ((const MsChoice *)b)->name.text);
}

static MsEffect make_put(const Draft *draft, const MsThingInfo *owner)
{
    static const MsReach reaches[] = {MS_REACH_HERE, MS_REACH_HERE, MS_REACH_BESIDE,
                                      MS_REACH_RADIUS, MS_REACH_BOARD};
    Maker *maker = draft->maker;
    MsEffect put = {.kind = MS_EFFECT_PUT, .reach = ONE_OF(maker, reaches), .count = 1};
    if (put.reach == MS_REACH_RADIUS)
        put.radius = between(maker, 1, 2);
    if (chance(maker, 35))
        put.count = chance(maker, put.reach == MS_REACH_BOARD ? 10 : 45) ? MS_PUT_ALL
                                                                         : between(maker, 2, 5);
    for (int tries = chance(maker, 30) ? MOST_IN_A_LIST : 1; tries > 0; tries--) {
        MsChoice choice = {name_of(choose_what(draft, owner, put.reach)), 1};
        if (put.choice_count > 0)
            choice.weight = between(maker, 1, 4);
        if (!bsearch(&choice, put.choices, put.choice_count, sizeof choice, compare_choices))
            put.choices[put.choice_count++] = choice;
        qsort(put.choices, put.choice_count, sizeof choice, compare_choices);
    }
    return put;
}

static MsEffect make_blast(Maker *maker)
{
    static const MsReach shapes[] = {MS_REACH_ROW, MS_REACH_COLUMN, MS_REACH_CROSS, MS_REACH_RADIUS,
                                     MS_REACH_RADIUS};
    MsEffect blast = {.kind = MS_EFFECT_BLAST};
    blast.reach = chance(maker, 8) ? MS_REACH_BOARD : ONE_OF(maker, shapes);
    if (blast.reach == MS_REACH_RADIUS)
        blast.radius = between(maker, 1, 2);
    blast.strip = chance(maker, 30);
    return blast;
}

static void add_conditions(const Draft *draft, MsEffect *effect)
{
    Maker *maker = draft->maker;
    if (effect->kind == MS_EFFECT_LOSE || chance(maker, 45))
        effect->every = between(maker, 2, maker->small ? 3 : 6);
    effect->once = chance(maker, 45);
    if (chance(maker, 25))
        effect->unless_hit = name_of(MS_SELF);
    else if (chance(maker, 20))
        effect->unless_hit =
            name_of(chance(maker, 80) ? any_thing(draft)->name : ONE_OF(maker, built_ins));
}

static MsEffects make_effects(const Draft *draft, const MsThingInfo *owner, bool on_turn,
                              MsEffect *items)
{
    Maker *maker = draft->maker;
    int count = chance(maker, 30) ? between(maker, 2, MOST_IN_A_LIST) : 1;
    for (int i = 0; i < count; i++) {
        int kind = between(maker, 1, 100);
        items[i] = kind <= 65   ? make_put(draft, owner)
                   : kind <= 94 ? make_blast(maker)
                                : (MsEffect){.kind = MS_EFFECT_LOSE};
        if (on_turn)
            add_conditions(draft, &items[i]);
    }
    return (MsEffects){items, count};
}

static void finish_thing(const Draft *draft, MsThingInfo thing, MsKit *kit)
{
    MsThingName clears[MOST_IN_A_LIST];
    MsEffect on_break[MOST_IN_A_LIST], on_turn[MOST_IN_A_LIST];
    choose_clears(draft, &thing, clears);
    if (!(thing.traits & MS_TRAIT_ENDLESS) && !(thing.hit_by & MS_CAUSE_EXIT) &&
        chance(draft->maker, 40))
        thing.on_break = make_effects(draft, &thing, false, on_break);
    if (chance(draft->maker, 20))
        thing.on_turn = make_effects(draft, &thing, true, on_turn);
    ms_kit_put_thing(kit, &thing);
}

MsKit *make_kit(Maker *maker)
{
    Draft draft = {.maker = maker};
    draft.count = between(maker, 1, !maker->small && chance(maker, 30) ? MANY_THINGS : 4);
    if (draft.count == MANY_THINGS)
        draft.count = MOST_THINGS;
    for (int i = 0; i < draft.count; i++)
        draft.things[i] = make_thing(maker, names[i]);
    MsKit *kit = ms_kit_new();
    for (int i = 0; i < draft.count; i++)
        finish_thing(&draft, draft.things[i], kit);
    return kit;
}
