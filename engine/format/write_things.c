/* Writes a kit's thing, with only those traits that differ from the default of its layer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/words.h"
#include "format/write_kit.h"

static void write_choices(MsPrinter *printer, const MsEffect *effect)
{
    if (effect->choice_count == 1) {
        ms_print_text(printer, "put", effect->choices[0].name.text);
        return;
    }
    ms_print_open(printer, "put", '{', MS_LAYOUT_INLINE);
    for (int i = 0; i < effect->choice_count; i++)
        ms_print_number(printer, effect->choices[i].name.text, effect->choices[i].weight);
    ms_print_close(printer, '}');
}

static void write_reach(MsPrinter *printer, const char *key, const MsEffect *effect)
{
    if (effect->reach == MS_REACH_RADIUS)
        ms_print_number(printer, key, effect->radius);
    else if (effect->reach != MS_REACH_HERE)
        ms_print_text(printer, key, ms_reach_word(effect->kind, effect->reach));
}

static void write_action(MsPrinter *printer, const MsEffect *effect)
{
    switch (effect->kind) {
    case MS_EFFECT_PUT:
        write_choices(printer, effect);
        write_reach(printer, "at", effect);
        if (effect->count == MS_PUT_ALL)
            ms_print_text(printer, "count", "all");
        else if (effect->count != 1)
            ms_print_number(printer, "count", effect->count);
        break;
    case MS_EFFECT_BLAST:
        write_reach(printer, "blast", effect);
        if (effect->strip)
            ms_print_boolean(printer, "strip", true);
        break;
    case MS_EFFECT_LOSE:
        ms_print_boolean(printer, "lose", true);
        break;
    }
}

static void write_effects(MsPrinter *printer, const char *key, MsEffects effects)
{
    if (effects.count == 0)
        return;
    ms_print_open(printer, key, '[', MS_LAYOUT_LINES);
    for (int i = 0; i < effects.count; i++) {
        const MsEffect *effect = &effects.items[i];
        ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
        write_action(printer, effect);
        if (effect->every > 1)
            ms_print_number(printer, "every", effect->every);
        if (effect->once)
            ms_print_boolean(printer, "once", true);
        if (strcmp(effect->unless_hit.text, MS_SELF) == 0)
            ms_print_boolean(printer, "unlessHit", true);
        else if (*effect->unless_hit.text)
            ms_print_text(printer, "unlessHit", effect->unless_hit.text);
        ms_print_close(printer, '}');
    }
    ms_print_close(printer, ']');
}

/* The words of the bits, of which the lowest is word 0. */
static void write_words(MsPrinter *printer, const char *const *words, int count, unsigned bits)
{
    for (int i = 0; i < count; i++)
        if (bits & 1U << i)
            ms_print_text(printer, NULL, words[i]);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void write_causes(MsPrinter *printer, const MsThingInfo *thing)
{
    char clears[MS_MAX_CLEARS][sizeof MS_CLEAR_PREFIX + MS_MAX_THING_NAME];
    for (int i = 0; i < thing->clear_count; i++)
        snprintf(clears[i], sizeof clears[i], MS_CLEAR_PREFIX "%s", thing->clears[i].text);
    qsort(clears, (size_t)thing->clear_count, sizeof *clears, compare_texts);

    ms_print_open(printer, "hitBy", '[', MS_LAYOUT_INLINE);
    write_words(printer, ms_cause_words, MS_CAUSE_WORDS, thing->hit_by);
    for (int i = 0; i < thing->clear_count; i++)
        ms_print_text(printer, NULL, clears[i]);
    ms_print_close(printer, ']');
}

static void write_size(MsPrinter *printer, const MsThingInfo *thing)
{
    if (thing->width == 0) {
        ms_print_text(printer, "size", "any");
        return;
    }
    ms_print_open(printer, "size", '[', MS_LAYOUT_INLINE);
    ms_print_number(printer, NULL, thing->width);
    ms_print_number(printer, NULL, thing->height);
    ms_print_close(printer, ']');
}

static void write_traits(MsPrinter *printer, const MsThingInfo *thing)
{
    MsThingInfo usual = ms_kit_default_thing(thing->name, thing->layer);
    if (thing->layer != MS_LAYER_CELLS)
        ms_print_text(printer, "layer", ms_layer_name(thing->layer));
    if (thing->traits & MS_TRAIT_ENDLESS)
        ms_print_text(printer, "hp", "endless");
    else if (thing->max_depth != usual.max_depth)
        ms_print_number(printer, "hp", thing->max_depth);
    if (thing->hit_by != usual.hit_by || thing->clear_count > 0)
        write_causes(printer, thing);
    if ((thing->traits ^ usual.traits) & MS_TRAITS_CAN) {
        ms_print_open(printer, "can", '[', MS_LAYOUT_INLINE);
        write_words(printer, ms_can_words, MS_CAN_WORDS, thing->traits / MS_TRAIT_FALLS);
        ms_print_close(printer, ']');
    }
    if (thing->color != usual.color)
        ms_print_text(printer, "color", ms_color_trait_words[thing->color]);
    if (thing->traits & MS_TRAIT_BIG)
        write_size(printer, thing);
    if (thing->wear != usual.wear)
        ms_print_text(printer, "wear", ms_wear_words[thing->wear]);
    for (int i = 0; i < MS_TRAIT_SWITCH_COUNT; i++)
        if (thing->traits & ms_trait_switches[i].trait)
            ms_print_boolean(printer, ms_trait_switches[i].key, true);
}

void ms_print_thing(MsPrinter *printer, const MsThingInfo *thing)
{
    bool has_help = thing->help && *thing->help;
    bool is_long = has_help || thing->on_break.count > 0 || thing->on_turn.count > 0;
    ms_print_open(printer, thing->name, '{', is_long ? MS_LAYOUT_LINES : MS_LAYOUT_INLINE);
    if (thing->title && *thing->title)
        ms_print_text(printer, "title", thing->title);
    if (has_help)
        ms_print_text(printer, "help", thing->help);
    write_traits(printer, thing);
    write_effects(printer, "onBreak", thing->on_break);
    write_effects(printer, "onTurn", thing->on_turn);
    ms_print_close(printer, '}');
}
