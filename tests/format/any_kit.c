/* Seeded random kits that use every key. */
#include "format/any_kit.h"

#include <glib.h>

#include "core/calibration.h"
#include "format/sense.h"
#include "format/source.h"
#include "format/words.h"

/* A small cell thing that every kit with things has, for the others to name. */
#define PLAIN "plain"

/* In name order. */
static const char *const materials[] = {"bomb", "crate", "homing", "jelly",
                                        MS_OWN, PLAIN,   "red",    "white"};

static void add_choices(MsRandom *random, const MsThingInfo *owner, MsEffect *effect)
{
    bool may_put_itself = owner->layer != MS_LAYER_BURIED &&
                          (!(owner->traits & MS_TRAIT_BIG) || effect->reach == MS_REACH_HERE);
    int one_in = between(random, 1, 5);
    for (int i = 0; i < MS_LENGTH(materials); i++)
        if (chance(random, one_in))
            effect->choices[effect->choice_count++] =
                (MsChoice){ms_thing_name_of(materials[i]), between(random, 1, MS_MAX_WEIGHT)};
    if (effect->choice_count < 2) {
        effect->choice_count = 1;
        effect->choices[0] = (MsChoice){ms_thing_name_of(may_put_itself ? MS_SELF : PLAIN), 1};
    }
}

static MsEffect any_effect(MsRandom *random, const MsThingInfo *owner, bool on_turn)
{
    static const char *const hit_things[] = {"", MS_SELF, PLAIN, "moss"};
    MsEffect effect = {.kind = between(random, MS_EFFECT_PUT, MS_EFFECT_LOSE)};
    if (effect.kind == MS_EFFECT_PUT) {
        effect.reach = between(random, MS_REACH_HERE, MS_REACH_BOARD);
        effect.count = chance(random, 4) ? MS_PUT_ALL : between(random, 1, MS_MAX_PUTS);
        add_choices(random, owner, &effect);
    } else if (effect.kind == MS_EFFECT_BLAST) {
        effect.reach = between(random, MS_REACH_RADIUS, MS_REACH_CROSS);
        effect.strip = chance(random, 2);
    }
    if (effect.reach == MS_REACH_RADIUS)
        effect.radius = between(random, 0, MS_MAX_RADIUS);
    if (on_turn) {
        effect.every = maybe_between(random, 2, MS_MAX_MOVES);
        effect.once = chance(random, 2);
        effect.unless_hit = ms_thing_name_of(hit_things[between(random, 0, 3)]);
    }
    return effect;
}

static MsEffects any_effects(MsRandom *random, const MsThingInfo *owner, bool on_turn,
                             MsEffect *items)
{
    int count = chance(random, 3) ? between(random, 1, MS_MAX_EFFECTS) : 0;
    for (int i = 0; i < count; i++)
        items[i] = any_effect(random, owner, on_turn);
    return (MsEffects){items, count};
}

static MsThingInfo any_traits(MsRandom *random, const char *name, MsLayer layer)
{
    MsThingInfo thing = ms_kit_default_thing(name, layer);
    if (chance(random, 2))
        thing.hit_by = (unsigned)ms_random_below(random, 1 << MS_CAUSE_WORDS);
    if (chance(random, 2))
        thing.traits = MS_TRAIT_FALLS * (unsigned)ms_random_below(random, 1 << MS_CAN_WORDS);
    if (chance(random, 8))
        thing.traits |= MS_TRAIT_ENDLESS;
    else if (chance(random, 2))
        thing.max_depth =
            between(random, 1, chance(random, 2) ? MS_MAX_HIT_POINTS : MS_MAX_FALLING_HIT_POINTS);
    if (chance(random, 4))
        thing.traits |= MS_TRAIT_STOPS;
    if (chance(random, 4)) {
        thing.traits |= MS_TRAIT_BIG;
        thing.width = maybe_between(random, 1, MS_MAX_WIDTH);
        thing.height = thing.width > 0 ? between(random, 1, 3) : 0;
    }
    thing.color = maybe_between(random, MS_COLOR_PAINTED, MS_COLOR_EACH);
    thing.wear = maybe_between(random, MS_WEAR_EACH, MS_WEAR_ONE);
    return thing;
}

static void add_thing(MsRandom *random, MsKit *kit, const char *name)
{
    MsLayer layer = ms_obstacle_layers[between(random, 0, MS_OBSTACLE_LAYER_COUNT - 1)];
    MsThingName clears[MS_MAX_CLEARS];
    MsEffect on_break[MS_MAX_EFFECTS], on_turn[MS_MAX_EFFECTS];
    MsThingInfo thing;
    do {
        thing = any_traits(random, name, layer);
        thing.clears = clears;
        for (int i = 0, some = chance(random, 3); some && i < MS_LENGTH(materials); i++)
            if (chance(random, 2))
                clears[thing.clear_count++] = ms_thing_name_of(materials[i]);
        thing.on_break = any_effects(random, &thing, false, on_break);
        thing.on_turn = any_effects(random, &thing, true, on_turn);
    } while (ms_find_nonsense(&thing).key);
    g_autofree char *title = any_text(random, MS_MAX_NAME);
    g_autofree char *help = any_text(random, MS_MAX_HELP);
    thing.title = title;
    thing.help = help;
    ms_kit_put_thing(kit, &thing);
}

static void add_paths(MsRandom *random, MsKit *kit, MsArtFile file)
{
    for (int last = maybe_between(random, 1, 4); file.depth <= last; file.depth++) {
        g_autofree char *path = g_strdup_printf("图/%d \"a\".png", kit->art_count);
        file.path = path;
        if (file.depth == last || (file.depth > 0 && !chance(random, 4)))
            ms_kit_add_art(kit, &file);
    }
}

static void add_art(MsRandom *random, MsKit *kit)
{
    MS_FOR_EACH_THING (thing, kit) {
        const char *name = ms_thing_info(kit, thing)->name;
        if (!thing || ms_thing_find(kit, name) != thing || !chance(random, 12))
            continue;
        MsArtFile file = {.thing = ms_thing_name_of(name)};
        bool by_color = chance(random, 3);
        if (!by_color)
            add_paths(random, kit, file);
        for (file.color = MS_THING_RED; by_color && file.color <= MS_THING_WHITE; file.color++)
            if (chance(random, 2))
                add_paths(random, kit, file);
    }
}

static void add_fields(MsRandom *random, MsKit *kit)
{
    static const char *const texts[] = {"music", "Music", "a/b", "\"", "糖"};
    g_auto(GStrv) keys = g_new0(char *, MS_LENGTH(texts) + 1);
    for (int i = 0; i < MS_LENGTH(texts); i++)
        keys[i] = g_strdup(texts[i]);
    for (int i = between(random, 0, MS_LENGTH(texts)); i-- > 0;) {
        MsMetaField field = {.key = keys[i], .required = chance(random, 2), .choices = keys};
        field.type = between(random, MS_FIELD_TEXT, MS_FIELD_CHOICE);
        if (field.type == MS_FIELD_CHOICE)
            field.choice_count = between(random, 1, MS_LENGTH(texts));
        ms_kit_add_field(kit, &field);
    }
}

static void add_calibration(MsRandom *random, MsKit *kit)
{
    int most = chance(random, 2) ? MS_CALIBRATION_MOST : 200;
    MsCalibration calibration = {.bot = between(random, 0, MS_BOT_FORECAST - 1)};
    calibration.slope = between(random, 1, most);
    calibration.offset = between(random, -most, most);
    calibration.spread = between(random, 0, most);
    ms_kit_set_calibration(kit, chance(random, 2) ? &calibration : NULL);
}

MsKit *any_kit(MsRandom *random)
{
    /* "lit-bomb" is also a built-in, over which a kit's thing wins. */
    static const char *const names[] = {
        "a",       "z9",  "gem-2", "lit-bomb",
        "mailbox", "pie", "vase",  "a-name-of-thirty-two-characters-"};
    MsKit *kit = ms_kit_new();
    kit->schema = any_text(random, 20);
    kit->name = any_text(random, MS_MAX_NAME);
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (chance(random, 4)) {
            ms_options_set(&kit->options, option, any_option_value(random, option));
            kit->given_options |= 1U << option;
        }
    MsThingInfo plain = ms_kit_default_thing(PLAIN, MS_LAYER_CELLS);
    for (int i = between(random, 0, MS_LENGTH(names)); i-- > 0;) {
        ms_kit_put_thing(kit, &plain);
        add_thing(random, kit, names[i]);
    }
    add_art(random, kit);
    add_fields(random, kit);
    kit->bot = chance(random, 2) ? MS_BOT_CASUAL : between(random, 0, MS_BOT_COUNT - 1);
    add_calibration(random, kit);
    return kit;
}
