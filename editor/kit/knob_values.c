/* What each knob shows, and what it offers. */
#include "core/text.h"
#include "editor/kit/knobs.h"

enum {
    LONGEST_SIDE = 16
};

static MsKnobState state(bool applies, int value)
{
    return (MsKnobState){.applies = applies, .value = value};
}

static MsKnobState number(bool applies, int value, int high)
{
    return (MsKnobState){applies, value, 1, high};
}

static int value_of_name(const MsKit *kit, MsThingName name)
{
    if (g_str_equal(name.text, MS_SELF))
        return MS_KNOB_SELF;
    if (g_str_equal(name.text, MS_OWN))
        return MS_KNOB_OWN;
    return name.text[0] ? (int)ms_thing_find(kit, name.text) : MS_THING_NONE;
}

static bool offers_cause(const MsThingInfo *thing, MsCause cause)
{
    if (cause == MS_CAUSE_EXIT)
        return thing->layer == MS_LAYER_CELLS && !(thing->traits & MS_TRAIT_BIG);
    return thing->layer != MS_LAYER_BURIED &&
           !(thing->layer == MS_LAYER_FLOOR && cause == MS_CAUSE_BESIDE);
}

static bool offers_can(const MsThingInfo *thing, MsTrait trait)
{
    return thing->layer != MS_LAYER_BURIED && !(thing->traits & MS_TRAIT_BIG) &&
           !(thing->layer == MS_LAYER_FLOOR && trait == MS_TRAIT_MATCHES);
}

static MsKnobState get_clear(const MsKit *kit, const MsThingInfo *thing, int item)
{
    if (item < thing->clear_count)
        return state(true, value_of_name(kit, thing->clears[item]));
    return state(item == thing->clear_count && thing->layer != MS_LAYER_BURIED, MS_THING_NONE);
}

static MsKnobState get_trait(const MsKit *kit, const MsThingInfo *thing, MsKnob knob)
{
    bool big = thing->traits & MS_TRAIT_BIG, endless = thing->traits & MS_TRAIT_ENDLESS;
    bool buried = thing->layer == MS_LAYER_BURIED, sized = big && thing->width > 0;
    switch (knob.id) {
    case MS_KNOB_LAYER:
        return state(true, thing->layer);
    case MS_KNOB_HIT_POINTS:
        return number(!endless, thing->max_depth, MS_MAX_HIT_POINTS);
    case MS_KNOB_ENDLESS:
        return state(!buried, endless);
    case MS_KNOB_SIZE:
        return state(true, sized ? MS_SIZE_FIXED : big ? MS_SIZE_ANY : MS_SIZE_ONE);
    case MS_KNOB_WIDTH:
        return number(sized, thing->width, LONGEST_SIDE);
    case MS_KNOB_HEIGHT:
        return number(sized, thing->height, LONGEST_SIDE);
    case MS_KNOB_COLOR:
        return state(true, thing->color);
    case MS_KNOB_CAUSE:
        return state(offers_cause(thing, knob.item), !!(thing->hit_by & (unsigned)knob.item));
    case MS_KNOB_CLEAR:
        return get_clear(kit, thing, knob.item);
    case MS_KNOB_WEAR:
        return state((big && !buried) || thing->clear_count > 0 || thing->wear, thing->wear);
    case MS_KNOB_CAN:
        return state(offers_can(thing, knob.item), !!(thing->traits & (unsigned)knob.item));
    default:
        return state(thing->layer == MS_LAYER_CELLS, !!(thing->traits & (unsigned)knob.item));
    }
}

static MsKnobState get_part(const MsKit *kit, const MsEffect *effect, MsKnob knob)
{
    bool put = effect->kind == MS_EFFECT_PUT, chosen = put && knob.item < effect->choice_count;
    switch (knob.id) {
    case MS_KNOB_EFFECT_KIND:
        return state(true, effect->kind);
    case MS_KNOB_WHAT:
        return state(put && knob.item <= effect->choice_count,
                     chosen ? value_of_name(kit, effect->choices[knob.item].name) : MS_THING_NONE);
    case MS_KNOB_WEIGHT:
        return number(chosen && effect->choice_count > 1, effect->choices[knob.item].weight,
                      MS_MAX_WEIGHT);
    case MS_KNOB_REACH:
        return state(effect->kind != MS_EFFECT_LOSE, effect->reach);
    case MS_KNOB_RADIUS:
        return number(effect->reach == MS_REACH_RADIUS, effect->radius, MS_MAX_RADIUS);
    case MS_KNOB_PUTS:
        return number(put && effect->count != MS_PUT_ALL, effect->count, MS_MAX_PUTS);
    case MS_KNOB_PUTS_ALL:
        return state(put, effect->count == MS_PUT_ALL);
    case MS_KNOB_STRIP:
        return state(effect->kind == MS_EFFECT_BLAST, effect->strip);
    case MS_KNOB_EVERY:
        return number(knob.on_turn, MAX(effect->every, 1), MS_MAX_MOVES);
    case MS_KNOB_ONCE:
        return state(knob.on_turn, effect->once);
    default:
        return state(knob.on_turn, value_of_name(kit, effect->unless_hit));
    }
}

static const MsEffect *effect_of(const MsThingInfo *thing, MsKnob knob)
{
    MsEffects effects = knob.on_turn ? thing->on_turn : thing->on_break;
    return knob.effect < effects.count ? &effects.items[knob.effect] : NULL;
}

MsKnobState ms_knob_get(const MsKit *kit, const MsThingInfo *thing, MsKnob knob)
{
    if (knob.id < MS_KNOB_EFFECT_KIND)
        return get_trait(kit, thing, knob);
    const MsEffect *effect = effect_of(thing, knob);
    return effect ? get_part(kit, effect, knob) : state(false, 0);
}

static void offer(GArray *options, int value, const char *title)
{
    MsKnobOption option = {value, title};
    g_array_append_val(options, option);
}

/* The kit's own things first, then the built-ins with any of the traits and, if wanted, colours. */
static void offer_things(GArray *options, const MsKit *kit, unsigned traits, bool colors)
{
    for (int i = 0; i < kit->thing_count; i++)
        offer(options, (int)ms_kit_thing(kit, i), ms_thing_title(kit, ms_kit_thing(kit, i)));
    MS_FOR_EACH_THING (thing, NULL)
        if ((ms_thing_has(NULL, thing, traits) && ms_thing_has(NULL, thing, MS_TRAIT_GOAL)) ||
            (colors && ms_thing_is_color(thing)))
            offer(options, (int)thing, ms_thing_title(NULL, thing));
}

static void offer_names(GArray *options, const MsKit *kit, const MsThingInfo *thing, MsKnob knob)
{
    bool vacant = ms_knob_get(kit, thing, knob).value == MS_THING_NONE;
    unsigned traits = MS_TRAIT_OBSTACLE | MS_TRAIT_SPECIAL;
    if (knob.id == MS_KNOB_CLEAR) {
        offer(options, MS_THING_NONE, vacant && knob.item > 0 ? _("Nothing else") : _("Nothing"));
        offer(options, MS_KNOB_OWN, _("Its own colour"));
    } else if (knob.id == MS_KNOB_WHAT) {
        if (vacant || effect_of(thing, knob)->choice_count > 1)
            offer(options, MS_THING_NONE, vacant ? _("Nothing else") : _("Nothing"));
        offer(options, MS_KNOB_SELF, _("Another like itself"));
        offer(options, MS_KNOB_OWN, _("A piece of its colour"));
    } else {
        offer(options, MS_THING_NONE, _("Nothing"));
        offer(options, MS_KNOB_SELF, _("Any of its kind"));
        traits = MS_TRAIT_OBSTACLE;
    }
    offer_things(options, kit, traits, knob.id != MS_KNOB_UNLESS_HIT);
}

static void offer_reaches(GArray *options, MsEffectKind kind)
{
    if (kind == MS_EFFECT_PUT) {
        offer(options, MS_REACH_HERE, _("In its place"));
        offer(options, MS_REACH_BESIDE, _("Beside it"));
    } else {
        offer(options, MS_REACH_ROW, _("Its row"));
        offer(options, MS_REACH_COLUMN, _("Its column"));
        offer(options, MS_REACH_CROSS, _("Row and column"));
    }
    offer(options, MS_REACH_RADIUS, _("Around it"));
    offer(options, MS_REACH_BOARD, kind == MS_EFFECT_PUT ? _("Anywhere") : _("The whole board"));
}

static const struct {
    MsKnobId id;
    MsKnobOption option;
} fixed_options[] = {
    {MS_KNOB_LAYER, {MS_LAYER_CELLS, N_("In place of a piece")}},
    {MS_KNOB_LAYER, {MS_LAYER_LOCKS, N_("Over a piece")}},
    {MS_KNOB_LAYER, {MS_LAYER_FLOOR, N_("Under a piece")}},
    {MS_KNOB_LAYER, {MS_LAYER_BURIED, N_("Under the floor")}},
    {MS_KNOB_SIZE, {MS_SIZE_ONE, N_("One cell")}},
    {MS_KNOB_SIZE, {MS_SIZE_FIXED, N_("Several cells")}},
    {MS_KNOB_SIZE, {MS_SIZE_ANY, N_("As it is painted")}},
    {MS_KNOB_COLOR, {MS_COLOR_NONE, N_("Any colour wears it")}},
    {MS_KNOB_COLOR, {MS_COLOR_PAINTED, N_("Only its own colour")}},
    {MS_KNOB_COLOR, {MS_COLOR_EACH, N_("Each colour once")}},
    {MS_KNOB_WEAR, {MS_WEAR_ONCE, N_("A hit point a step")}},
    {MS_KNOB_WEAR, {MS_WEAR_EACH, N_("One for each cell hit")}},
    {MS_KNOB_WEAR, {MS_WEAR_ONE, N_("Only the weakest")}},
    {MS_KNOB_EFFECT_KIND, {MS_EFFECT_PUT, N_("Puts something")}},
    {MS_KNOB_EFFECT_KIND, {MS_EFFECT_BLAST, N_("Blasts")}},
    {MS_KNOB_EFFECT_KIND, {MS_EFFECT_LOSE, N_("Loses the game")}},
};

GArray *ms_knob_list_options(const MsKit *kit, const MsThingInfo *thing, MsKnob knob)
{
    GArray *options = g_array_new(FALSE, FALSE, sizeof(MsKnobOption));
    for (int i = 0; i < MS_LENGTH(fixed_options); i++)
        if (fixed_options[i].id == knob.id)
            offer(options, fixed_options[i].option.value, _(fixed_options[i].option.title));
    if (knob.id == MS_KNOB_REACH)
        offer_reaches(options, effect_of(thing, knob)->kind);
    else if (options->len == 0)
        offer_names(options, kit, thing, knob);
    return options;
}
