/* Reads the effects of "onBreak" and "onTurn". */
#include <stdlib.h>
#include <string.h>

#include "core/sources.h"
#include "core/text.h"
#include "format/keys.h"
#include "format/words.h"

typedef enum {
    PUT, /* these three in the order of MsEffectKind */
    BLAST,
    LOSE,
    AT,
    COUNT,
    STRIP,
    EVERY, /* from here on, only in "onTurn" */
    ONCE,
    UNLESS_HIT,
    KEY_COUNT,
} Key;

static const MsName keys[KEY_COUNT] = {
    [PUT] = {"put", MS_ANY_MODE, false},
    [BLAST] = {"blast", MS_ANY_MODE, false},
    [LOSE] = {"lose", MS_ANY_MODE, false},
    [AT] = {"at", MS_ANY_MODE, false},
    [COUNT] = {"count", MS_ANY_MODE, false},
    [STRIP] = {"strip", MS_ANY_MODE, false},
    [EVERY] = {"every", MS_ANY_MODE, false},
    [ONCE] = {"once", MS_ANY_MODE, false},
    [UNLESS_HIT] = {"unlessHit", MS_ANY_MODE, false},
};

bool ms_is_material(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_GOAL &&
           info->traits & (MS_TRAIT_COLORED | MS_TRAIT_SPECIAL | MS_TRAIT_OBSTACLE);
}

static void add_word(MsThingNames *names, const char *word)
{
    names->names[names->count++] = (MsName){word, MS_ANY_MODE, false};
}

static bool read_reach(MsReader *reader, const MsJson *node, MsEffect *effect)
{
    if (ms_json_is(node, MS_JSON_NUMBER) ||
        (ms_json_is(node, MS_JSON_TEXT) && ms_is_digit(*node->text))) {
        effect->reach = MS_REACH_RADIUS;
        return ms_read_int(reader, node, 0, MS_MAX_RADIUS, &effect->radius);
    }
    for (int reach = 0; reach < MS_REACH_COUNT; reach++) {
        const char *word = ms_reach_word(effect->kind, reach);
        if (word && ms_json_is_word(node, word)) {
            effect->reach = reach;
            return true;
        }
    }
    ms_report(reader, node,
              effect->kind == MS_EFFECT_PUT
                  ? _("\"at\" must be \"here\", \"beside\", \"any\" or a radius, not %s")
                  : _("\"blast\" must be \"row\", \"column\", \"cross\", \"board\" or a radius, "
                      "not %s"),
              ms_shown_value(reader, node).text);
    return false;
}

static void add_choice(MsReader *reader, const MsJson *node, const MsThingInfo *owner,
                       MsChoice choice, MsEffect *effect)
{
    const MsKit *kit = reader->kit;
    const MsThingInfo *info =
        ms_thing_info(kit, ms_thing_meant(kit, ms_thing_find(kit, owner->name), choice.name));
    bool in_own_place = strcmp(choice.name.text, MS_SELF) == 0 && effect->reach == MS_REACH_HERE;
    if (info->layer == MS_LAYER_BURIED)
        ms_report(reader, node, _("\"%s\" is buried, so it cannot be put; paint it in the level"),
                  info->name);
    else if (info->traits & MS_TRAIT_BIG && !in_own_place)
        ms_report(reader, node,
                  _("\"%s\" is big, so only it can put itself, as \"self\" at \"here\""),
                  info->name);
    else
        effect->choices[effect->choice_count++] = choice;
}

static int compare_choices(const void *a, const void *b)
{
    return strcmp(((const MsChoice *)a)->name.text, ((const MsChoice *)b)->name.text);
}

static void read_weighted_choices(MsReader *reader, const MsJson *node, const MsThingNames *names,
                                  const MsThingInfo *owner, MsEffect *effect)
{
    const MsJson *members[MS_MAX_NAMED];
    if (!ms_read_entries(reader, node, MS_MAX_CHOICES))
        return;
    if (ms_count_members(node) == 0)
        ms_report(reader, node, _("\"put\" needs a weight for at least one thing"));
    ms_read_members(reader, node, names->names, names->count, members);
    for (int i = 0; i < names->count; i++) {
        int weight;
        if (ms_read_int(reader, members[i], 1, MS_MAX_WEIGHT, &weight))
            add_choice(reader, members[i], owner,
                       (MsChoice){ms_thing_name_of(names->names[i].name), weight}, effect);
    }
    qsort(effect->choices, (size_t)effect->choice_count, sizeof(MsChoice), compare_choices);
}

static void read_put(MsReader *reader, const MsJson **members, const MsThingInfo *owner,
                     MsEffect *effect)
{
    if (members[AT] && !read_reach(reader, members[AT], effect))
        effect->reach = MS_REACH_HERE;

    const MsJson *count = members[COUNT];
    effect->count = 1;
    if (ms_json_is_word(count, "all"))
        effect->count = MS_PUT_ALL;
    else if (ms_json_is(count, MS_JSON_TEXT) && !ms_is_digit(*count->text))
        ms_report(reader, count, _("\"count\" must be a count or \"all\", not %s"),
                  ms_shown_value(reader, count).text);
    else
        ms_read_int(reader, count, 1, MS_MAX_PUTS, &effect->count);

    MsThingNames names;
    int index;
    ms_name_things(reader->kit, ms_is_material, &names);
    add_word(&names, MS_SELF);
    add_word(&names, MS_OWN);
    if (ms_json_is(members[PUT], MS_JSON_OBJECT))
        read_weighted_choices(reader, members[PUT], &names, owner, effect);
    else if (ms_read_thing_name(reader, members[PUT], &names, &index))
        add_choice(reader, members[PUT], owner,
                   (MsChoice){ms_thing_name_of(names.names[index].name), 1}, effect);
}

static bool is_obstacle(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_OBSTACLE;
}

static void read_conditions(MsReader *reader, const MsJson **members, MsEffect *effect)
{
    ms_read_int(reader, members[EVERY], 1, MS_MAX_MOVES, &effect->every);
    ms_read_boolean(reader, members[ONCE], &effect->once);
    const MsJson *unless = members[UNLESS_HIT];
    if (!unless || ms_json_is_boolean(unless)) {
        effect->unless_hit = ms_thing_name_of(ms_json_is(unless, MS_JSON_TRUE) ? MS_SELF : "");
        return;
    }
    MsThingNames names;
    int index;
    ms_name_things(reader->kit, is_obstacle, &names);
    add_word(&names, MS_SELF);
    if (ms_read_thing_name(reader, unless, &names, &index))
        effect->unless_hit = ms_thing_name_of(names.names[index].name);
}

/* Reports those of the keys from `first` to `last` that the effect has. */
static void refuse_keys(MsReader *reader, const MsJson **members, Key first, Key last,
                        const char *home)
{
    for (Key key = first; key <= last; key++)
        if (members[key])
            ms_report_key(reader, members[key], _("%s is only for \"%s\"; remove it"),
                          ms_shown_key(reader, members[key]).text, home);
}

static void read_action(MsReader *reader, const MsJson **members, const MsThingInfo *owner,
                        MsEffect *effect)
{
    if (members[PUT]) {
        read_put(reader, members, owner, effect);
    } else if (members[BLAST]) {
        effect->kind = MS_EFFECT_BLAST;
        read_reach(reader, members[BLAST], effect);
        ms_read_boolean(reader, members[STRIP], &effect->strip);
    } else {
        effect->kind = MS_EFFECT_LOSE;
        if (!ms_json_is(members[LOSE], MS_JSON_TRUE))
            ms_report(reader, members[LOSE], _("\"lose\" must be true; or remove the effect"));
    }
    if (!members[PUT])
        refuse_keys(reader, members, AT, COUNT, keys[PUT].name);
    if (!members[BLAST])
        refuse_keys(reader, members, STRIP, STRIP, keys[BLAST].name);
}

static void read_effect(MsReader *reader, const MsJson *node, const MsThingInfo *owner,
                        bool on_turn, MsEffect *effect)
{
    const MsJson *members[KEY_COUNT];
    int before = reader->findings.count;
    *effect = (MsEffect){0};
    if (!ms_read_members(reader, node, keys, KEY_COUNT, members))
        return;
    int actions = (members[PUT] != NULL) + (members[BLAST] != NULL) + (members[LOSE] != NULL);
    if (actions == 1)
        read_action(reader, members, owner, effect);
    else if (actions > 1 || reader->findings.count == before)
        ms_report(reader, node, _("an effect has exactly one of \"put\", \"blast\" and \"lose\""));
    if (on_turn)
        read_conditions(reader, members, effect);
    else
        refuse_keys(reader, members, EVERY, UNLESS_HIT, "onTurn");
}

int ms_read_effects(MsReader *reader, const MsJson *node, const MsThingInfo *thing,
                    MsEffect effects[MS_MAX_EFFECTS])
{
    if (!ms_read_list(reader, node, 0, MS_MAX_EFFECTS))
        return 0;
    bool on_turn = ms_equal_in_any_case(node->key, "onTurn");
    int count = 0;
    for (const MsJson *item = node->child; item && count < MS_MAX_EFFECTS; item = item->next)
        read_effect(reader, item, thing, on_turn, &effects[count++]);
    return count;
}
