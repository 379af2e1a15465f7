/* What turning each knob does to a thing. */
#include "editor/kit/knobs.h"

static void set_bits(unsigned *bits, unsigned which, bool on)
{
    *bits = on ? *bits | which : *bits & ~which;
}

static MsThingName name_of_value(const MsKit *kit, int value)
{
    return ms_name_of_text(value == MS_KNOB_SELF    ? MS_SELF
                           : value == MS_KNOB_OWN   ? MS_OWN
                           : value == MS_THING_NONE ? ""
                                                    : ms_thing_info(kit, value)->name);
}

static void reset_can(MsThingInfo *thing)
{
    set_bits(&thing->traits, MS_TRAITS_CAN, false);
    thing->traits |= ms_kit_default_thing(thing->name, thing->layer).traits;
    set_bits(&thing->hit_by, MS_CAUSE_EXIT, false);
}

/* Causes and abilities mean something else in each layer, so they start from its defaults. */
static void set_layer(MsThingInfo *thing, MsLayer layer)
{
    thing->layer = layer;
    thing->hit_by = ms_kit_default_thing(thing->name, layer).hit_by;
    reset_can(thing);
    for (int i = 0; i < MS_TRAIT_SWITCH_COUNT; i++)
        set_bits(&thing->traits, ms_trait_switches[i].trait, false);
    if (layer == MS_LAYER_BURIED) {
        thing->clear_count = 0;
        set_bits(&thing->traits, MS_TRAIT_ENDLESS, false);
    }
}

static void set_size(MsThingInfo *thing, MsSizeKind size)
{
    set_bits(&thing->traits, MS_TRAIT_BIG, size != MS_SIZE_ONE);
    thing->width = thing->height = size == MS_SIZE_FIXED ? 2 : 0;
    if (size != MS_SIZE_ONE)
        reset_can(thing);
    else if (thing->wear == MS_WEAR_EACH)
        thing->wear = MS_WEAR_ONCE;
}

static void set_can(MsThingInfo *thing, MsTrait trait, bool on)
{
    set_bits(&thing->traits, trait, on);
    if (on && trait == MS_TRAIT_SWAPS)
        thing->traits |= MS_TRAIT_FALLS;
    if (on && trait == MS_TRAIT_MATCHES)
        thing->hit_by |= MS_CAUSE_MATCH;
    if (!on && trait == MS_TRAIT_FALLS)
        set_bits(&thing->traits, MS_TRAIT_SWAPS, false);
}

/* Takes an item out of an array, and returns how many are left. */
static int remove_item(void *items, int count, size_t size, int index)
{
    char *item = (char *)items + (size_t)index * size;
    memmove(item, item + size, (size_t)(count - index - 1) * size);
    return count - 1;
}

static void set_clear(MsLooseThing *thing, int item, MsThingName name)
{
    int *count = &thing->info.clear_count;
    if (name.text[0]) {
        thing->clears[item] = name;
        *count = MAX(*count, item + 1);
    } else if (item < *count) {
        *count = remove_item(thing->clears, *count, sizeof name, item);
    }
    if (g_str_equal(name.text, MS_OWN) && !ms_thing_has_one_color(&thing->info))
        thing->info.color = MS_COLOR_PAINTED;
}

static void set_trait(MsThingInfo *thing, MsKnob knob, int value)
{
    switch (knob.id) {
    case MS_KNOB_LAYER:
        set_layer(thing, value);
        break;
    case MS_KNOB_HIT_POINTS:
        thing->max_depth = value;
        break;
    case MS_KNOB_ENDLESS:
        set_bits(&thing->traits, MS_TRAIT_ENDLESS, value);
        thing->max_depth = 1;
        break;
    case MS_KNOB_SIZE:
        set_size(thing, value);
        break;
    case MS_KNOB_WIDTH:
        thing->width = value;
        break;
    case MS_KNOB_HEIGHT:
        thing->height = value;
        break;
    case MS_KNOB_COLOR:
        thing->color = value;
        break;
    case MS_KNOB_CAUSE:
        set_bits(&thing->hit_by, (unsigned)knob.item, value);
        if (value && knob.item == MS_CAUSE_EXIT)
            thing->traits |= MS_TRAIT_FALLS;
        break;
    case MS_KNOB_WEAR:
        thing->wear = value;
        break;
    case MS_KNOB_CAN:
        set_can(thing, knob.item, value);
        break;
    default:
        set_bits(&thing->traits, (unsigned)knob.item, value);
    }
}

/* Of the old effect, only its timing is kept. A "put" starts as a plain piece beside the thing,
 * which is valid for any thing. */
static void set_effect_kind(MsEffect *effect, MsEffectKind kind)
{
    *effect = (MsEffect){.kind = kind,
                         .count = 1,
                         .every = effect->every,
                         .once = effect->once,
                         .unless_hit = effect->unless_hit};
    if (kind == MS_EFFECT_BLAST)
        effect->reach = MS_REACH_ROW;
    if (kind == MS_EFFECT_PUT) {
        effect->reach = MS_REACH_BESIDE;
        effect->choices[effect->choice_count++] = (MsChoice){{MS_OWN}, 1};
    }
}

static void set_choice(MsEffect *effect, int item, MsThingName name)
{
    int *count = &effect->choice_count;
    if (name.text[0] && item == *count)
        effect->choices[(*count)++] = (MsChoice){name, 1};
    else if (name.text[0])
        effect->choices[item].name = name;
    else if (item < *count)
        *count = remove_item(effect->choices, *count, sizeof(MsChoice), item);
}

static void set_part(const MsKit *kit, MsEffect *effect, MsKnob knob, int value)
{
    switch (knob.id) {
    case MS_KNOB_EFFECT_KIND:
        set_effect_kind(effect, value);
        break;
    case MS_KNOB_WHAT:
        set_choice(effect, knob.item, name_of_value(kit, value));
        break;
    case MS_KNOB_WEIGHT:
        effect->choices[knob.item].weight = value;
        break;
    case MS_KNOB_REACH:
        effect->reach = value;
        effect->radius = value == MS_REACH_RADIUS;
        break;
    case MS_KNOB_RADIUS:
        effect->radius = value;
        break;
    case MS_KNOB_PUTS:
        effect->count = value;
        break;
    case MS_KNOB_PUTS_ALL:
        effect->count = value ? MS_PUT_ALL : 1;
        break;
    case MS_KNOB_STRIP:
        effect->strip = value;
        break;
    case MS_KNOB_EVERY:
        effect->every = value > 1 ? value : 0;
        break;
    case MS_KNOB_ONCE:
        effect->once = value;
        break;
    default:
        effect->unless_hit = name_of_value(kit, value);
    }
}

static MsEffect *effects_of(MsLooseThing *thing, MsKnob knob)
{
    return knob.on_turn ? thing->on_turn : thing->on_break;
}

static int *count_of(MsLooseThing *thing, MsKnob knob)
{
    return knob.on_turn ? &thing->info.on_turn.count : &thing->info.on_break.count;
}

void ms_knob_set(const MsKit *kit, MsLooseThing *thing, MsKnob knob, int value)
{
    if (knob.id == MS_KNOB_CLEAR)
        set_clear(thing, knob.item, name_of_value(kit, value));
    else if (knob.id < MS_KNOB_EFFECT_KIND)
        set_trait(&thing->info, knob, value);
    else
        set_part(kit, &effects_of(thing, knob)[knob.effect], knob, value);
}

void ms_knob_add_effect(MsLooseThing *thing, MsKnob knob)
{
    int *count = count_of(thing, knob);
    if (*count == MS_MAX_EFFECTS)
        return;
    MsEffect *effect = &effects_of(thing, knob)[(*count)++];
    *effect = (MsEffect){0};
    set_effect_kind(effect, knob.on_turn ? MS_EFFECT_PUT : MS_EFFECT_BLAST);
}

void ms_knob_remove_effect(MsLooseThing *thing, MsKnob knob)
{
    int *count = count_of(thing, knob);
    if (knob.effect < *count)
        *count = remove_item(effects_of(thing, knob), *count, sizeof(MsEffect), knob.effect);
}
