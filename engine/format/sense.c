/* The combinations of traits that make no sense. */
#include "format/sense.h"

#include <string.h>

#include "core/memory.h"
#include "core/text.h"

static bool counts_own_color(const MsThingInfo *thing)
{
    for (int i = 0; i < thing->clear_count; i++)
        if (strcmp(thing->clears[i].text, MS_OWN) == 0)
            return true;
    return false;
}

MsNonsense ms_find_nonsense(const MsThingInfo *thing)
{
    bool cell = thing->layer == MS_LAYER_CELLS, cover = thing->layer == MS_LAYER_LOCKS;
    bool floor = thing->layer == MS_LAYER_FLOOR, buried = thing->layer == MS_LAYER_BURIED;
    unsigned can = thing->traits & MS_TRAITS_CAN, hit_by = thing->hit_by;
    bool big = thing->traits & MS_TRAIT_BIG, endless = thing->traits & MS_TRAIT_ENDLESS;
    bool falls = can & MS_TRAIT_FALLS, matches = (cell || cover) && can & MS_TRAIT_MATCHES;
    bool exits = hit_by & MS_CAUSE_EXIT, breaks_with_effects = thing->on_break.count > 0;

    const struct {
        bool holds;
        const char *key, *cause;
    } faults[] = {
        {big && can != (floor ? MS_TRAITS_CAN : 0), "can",
         N_("a big thing stays as it lies; remove \"can\" or \"size\"")},
        {buried && can, "can", N_("a buried thing touches no piece; remove \"can\"")},
        {can & MS_TRAIT_SWAPS && !falls, "can",
         N_("what can swap must be able to fall; add \"fall\" to \"can\"")},
        {floor && !(can & MS_TRAIT_MATCHES), "can",
         N_("a floor must let its piece match; add \"match\" to \"can\"")},
        {buried && (hit_by & ~MS_CAUSE_BARE || thing->clear_count > 0), "hitBy",
         N_("only \"bare\" reaches a buried thing; remove the other causes from \"hitBy\"")},
        {!buried && hit_by & MS_CAUSE_BARE, "hitBy",
         N_("\"bare\" is only for the layer \"buried\"; remove it or change \"layer\"")},
        {floor && hit_by & MS_CAUSE_BESIDE, "hitBy",
         N_("a match beside a floor never reaches it; remove \"beside\" from \"hitBy\"")},
        {exits && !cell, "hitBy",
         N_("only a cell thing can leave by an exit; remove \"exit\" or \"layer\"")},
        {exits && !falls, "hitBy",
         N_("what leaves by an exit must be able to fall; add \"fall\" to \"can\"")},
        {exits && breaks_with_effects, "onBreak",
         N_("what leaves by an exit does not break; remove \"onBreak\" or \"exit\"")},
        {matches && !(hit_by & MS_CAUSE_MATCH), "can",
         N_("a match must wear what can match, or the line would stay; add \"match\" to "
            "\"hitBy\"")},
        {matches && thing->color != MS_COLOR_NONE, "color",
         N_("what can match has the colour of its match; remove \"color\"")},
        {matches && cell && (thing->max_depth > 1 || endless), "hp",
         N_("a cell thing that can match breaks at once, or the line would stay; remove \"hp\"")},
        {endless && breaks_with_effects, "onBreak",
         N_("an endless thing never breaks; remove \"onBreak\" or give \"hp\" a number")},
        {endless && hit_by & (MS_CAUSE_EXIT | MS_CAUSE_BARE), "hp",
         N_("what leaves by \"exit\" or \"bare\" cannot be endless; give \"hp\" a number")},
        {(cell || cover) && falls && thing->max_depth > MS_MAX_FALLING_HIT_POINTS, "hp",
         N_("what can fall has 7 hit points at most; lower \"hp\" or remove \"fall\"")},
        {thing->traits & MS_TRAIT_STOPS && !cell, "stops",
         N_("only a cell thing can stop a ray; remove \"stops\" or \"layer\"")},
        {thing->color == MS_COLOR_EACH && !big, "color",
         N_("only a big thing can need each colour; add \"size\" or change \"color\"")},
        {counts_own_color(thing) && !ms_thing_has_one_color(thing), "hitBy",
         N_("\"clear:own\" needs a colour of its own; add \"color\": \"painted\", or name a colour "
            "as in \"clear:red\"")},
    };
    for (int i = 0; i < MS_LENGTH(faults); i++)
        if (faults[i].holds)
            return (MsNonsense){faults[i].key, _(faults[i].cause)};
    return (MsNonsense){0};
}
