/* Reads a kit's "things". They may name each other in any order, so it takes two passes: first
 * each one's name and plain traits, and then its causes and effects. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/keys.h"
#include "format/sense.h"
#include "format/words.h"

typedef enum {
    TITLE,
    HELP,
    LAYER,
    HP,
    HIT_BY,
    CAN,
    COLOR,
    SIZE,
    WEAR,
    ON_BREAK,
    ON_TURN,
    FIRST_SWITCH,
    KEY_COUNT = FIRST_SWITCH + MS_TRAIT_SWITCH_COUNT,
} Key;

static const MsName own_keys[KEY_COUNT] = {
    [TITLE] = {"title", MS_ANY_MODE, false},    [HELP] = {"help", MS_ANY_MODE, false},
    [LAYER] = {"layer", MS_ANY_MODE, false},    [HP] = {"hp", MS_ANY_MODE, false},
    [HIT_BY] = {"hitBy", MS_ANY_MODE, false},   [CAN] = {"can", MS_ANY_MODE, false},
    [COLOR] = {"color", MS_ANY_MODE, false},    [SIZE] = {"size", MS_ANY_MODE, false},
    [WEAR] = {"wear", MS_ANY_MODE, false},      [ON_BREAK] = {"onBreak", MS_ANY_MODE, false},
    [ON_TURN] = {"onTurn", MS_ANY_MODE, false},
};

/* A thing between the two passes. */
typedef struct {
    const MsJson *node;
    const MsJson *members[KEY_COUNT];
    MsThingName name;
    bool has_errors;
} Draft;

static bool read_name(MsReader *reader, const MsJson *member, MsThingName *name)
{
    *name = ms_thing_name_of(member->key);
    for (char *letter = name->text; *letter; letter++)
        *letter = ms_lower_case(*letter);
    if (!ms_thing_name_is_well_formed(member->key))
        ms_report_key(reader, member,
                      _("%s cannot name a thing; use up to %d letters a to z, digits and hyphens, "
                        "start with a letter, and put what people read into \"title\""),
                      ms_shown_key(reader, member).text, MS_MAX_THING_NAME);
    else if (ms_thing_name_is_reserved(name->text))
        ms_report_key(reader, member, _("the name %s is built in; choose another"),
                      ms_shown_key(reader, member).text);
    else if (!ms_thing_is_built_in(ms_thing_find(reader->kit, name->text)))
        ms_report_repeated_key(reader, member);
    else
        return true;
    return false;
}

static MsLayer read_layer(MsReader *reader, const MsJson *node)
{
    const char *words[MS_OBSTACLE_LAYER_COUNT];
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        words[i] = ms_layer_name(ms_obstacle_layers[i]);
    int index;
    bool found = ms_read_word(reader, node, words, MS_OBSTACLE_LAYER_COUNT, &index);
    return found ? ms_obstacle_layers[index] : MS_LAYER_CELLS;
}

static void read_hit_points(MsReader *reader, const MsJson *node, MsThingInfo *thing)
{
    if (ms_json_is_word(node, "endless"))
        thing->traits |= MS_TRAIT_ENDLESS;
    else if (ms_json_is(node, MS_JSON_TEXT) && !ms_is_digit(*node->text))
        ms_report(reader, node, _("\"hp\" must be a count or \"endless\", not %s"),
                  ms_shown_value(reader, node).text);
    else
        ms_read_int(reader, node, 1, MS_MAX_HIT_POINTS, &thing->max_depth);
}

static void read_can(MsReader *reader, const MsJson *node, MsThingInfo *thing)
{
    if (!ms_read_list(reader, node, 0, INT_MAX))
        return;
    thing->traits &= ~MS_TRAITS_CAN;
    for (const MsJson *item = node->child; item; item = item->next) {
        int index;
        if (ms_read_word(reader, item, ms_can_words, MS_CAN_WORDS, &index))
            thing->traits |= MS_TRAIT_FALLS << index;
    }
}

static void read_size(MsReader *reader, const MsJson *node, MsThingInfo *thing)
{
    if (ms_json_is(node, MS_JSON_TEXT) && !ms_json_is_word(node, "any"))
        ms_report(reader, node, _("\"size\" must be \"any\" or a list such as [2, 2], not %s"),
                  ms_shown_value(reader, node).text);
    else if (ms_json_is(node, MS_JSON_TEXT) ||
             ms_read_size(reader, node, &thing->width, &thing->height))
        thing->traits |= MS_TRAIT_BIG;
}

static const char *read_label(MsReader *reader, const MsJson *node, int longest)
{
    return ms_read_text(reader, node, longest) && *node->text ? node->text : NULL;
}

static void read_members(MsReader *reader, Draft *draft)
{
    MsName keys[KEY_COUNT];
    memcpy(keys, own_keys, sizeof keys);
    for (int i = 0; i < MS_TRAIT_SWITCH_COUNT; i++)
        keys[FIRST_SWITCH + i] = (MsName){ms_trait_switches[i].key, MS_ANY_MODE, false};
    ms_read_members(reader, draft->node, keys, KEY_COUNT, draft->members);
}

static void read_switches(MsReader *reader, const MsJson *const *members, MsThingInfo *thing)
{
    for (int i = 0; i < MS_TRAIT_SWITCH_COUNT; i++) {
        bool on = false;
        ms_read_boolean(reader, members[i], &on);
        thing->traits |= on ? ms_trait_switches[i].trait : 0;
    }
}

static void read_plain_traits(MsReader *reader, Draft *draft)
{
    const MsJson **members = draft->members;
    int before = reader->findings.count, color = MS_COLOR_NONE, wear = MS_WEAR_ONCE;
    read_members(reader, draft);
    MsThingInfo thing = ms_kit_default_thing(draft->name.text, read_layer(reader, members[LAYER]));
    thing.title = read_label(reader, members[TITLE], MS_MAX_NAME);
    thing.help = read_label(reader, members[HELP], MS_MAX_HELP);
    read_hit_points(reader, members[HP], &thing);
    read_can(reader, members[CAN], &thing);
    read_size(reader, members[SIZE], &thing);
    ms_read_word(reader, members[COLOR], ms_color_trait_words, MS_COLOR_EACH + 1, &color);
    ms_read_word(reader, members[WEAR], ms_wear_words, MS_WEAR_ONE + 1, &wear);
    read_switches(reader, members + FIRST_SWITCH, &thing);
    thing.color = color;
    thing.wear = wear;
    ms_kit_put_thing(reader->kit, &thing);
    draft->has_errors = reader->findings.count > before;
}

/* `clears` is the room that the thing points to. */
static void read_clear(MsReader *reader, const MsJson *item, const char *word, MsThingInfo *thing,
                       MsThingName *clears)
{
    MsThingNames names;
    ms_name_things(reader->kit, ms_is_material, &names);
    names.names[names.count++] = (MsName){MS_OWN, MS_ANY_MODE, false};
    int index = ms_find_name(names.names, names.count, word + strspn(word, " "));
    if (index < 0) {
        ms_report_unknown_name(reader, item, word, names.names, names.count);
        return;
    }
    for (int i = 0; i < thing->clear_count; i++)
        if (strcmp(clears[i].text, names.names[index].name) == 0)
            return;
    if (thing->clear_count < MS_MAX_CLEARS)
        clears[thing->clear_count++] = ms_thing_name_of(names.names[index].name);
    else
        ms_report(reader, item, _("a thing may have only %d causes that start with \"clear:\""),
                  MS_MAX_CLEARS);
}

static void read_causes(MsReader *reader, const MsJson *node, MsThingInfo *thing,
                        MsThingName *clears)
{
    /* The last word is only there for the message, since no such item is looked up. */
    const char *words[MS_CAUSE_WORDS + 1] = {[MS_CAUSE_WORDS] = "clear:NAME"};
    memcpy(words, ms_cause_words, sizeof ms_cause_words);
    if (!ms_read_list(reader, node, 0, INT_MAX))
        return;
    thing->hit_by = 0;
    thing->clears = clears;
    for (const MsJson *item = node->child; item && reader->findings.count <= MS_MAX_FORMAT_ERRORS;
         item = item->next) {
        const char *cleared =
            ms_json_is(item, MS_JSON_TEXT) ? ms_skip_prefix(item->text, MS_CLEAR_PREFIX) : NULL;
        int index;
        if (cleared)
            read_clear(reader, item, cleared, thing, clears);
        else if (ms_read_word(reader, item, words, MS_LENGTH(words), &index))
            thing->hit_by |= MS_CAUSE_MATCH << index;
    }
}

static void finish_thing(MsReader *reader, const Draft *draft)
{
    MsThingInfo thing = *ms_thing_info(reader->kit, ms_thing_find(reader->kit, draft->name.text));
    MsThingName clears[MS_MAX_CLEARS];
    MsEffect on_break[MS_MAX_EFFECTS], on_turn[MS_MAX_EFFECTS];
    int before = reader->findings.count;
    read_causes(reader, draft->members[HIT_BY], &thing, clears);
    bool has_errors = draft->has_errors || reader->findings.count > before;
    thing.on_break =
        (MsEffects){on_break, ms_read_effects(reader, draft->members[ON_BREAK], &thing, on_break)};
    thing.on_turn =
        (MsEffects){on_turn, ms_read_effects(reader, draft->members[ON_TURN], &thing, on_turn)};

    MsNonsense nonsense = ms_find_nonsense(&thing);
    if (nonsense.key && !has_errors) {
        const MsJson *blamed = ms_json_member(draft->node, nonsense.key);
        ms_report(reader, blamed ? blamed : draft->node, _("%s: %s"), thing.name, nonsense.cause);
    }
    ms_kit_put_thing(reader->kit, &thing);
}

bool ms_read_things(MsReader *reader, const MsJson *node)
{
    if (!ms_read_entries(reader, node, MS_MAX_KIT_THINGS))
        return false;
    Draft *drafts = ms_allocate((size_t)(ms_count_members(node) + 1) * sizeof *drafts);
    int count = 0;
    for (const MsJson *member = node->child; member; member = member->next) {
        drafts[count].node = member;
        if (!ms_json_is(member, MS_JSON_NULL) && read_name(reader, member, &drafts[count].name))
            read_plain_traits(reader, &drafts[count++]);
    }
    for (int i = 0; i < count; i++)
        finish_thing(reader, &drafts[i]);
    free(drafts);
    return true;
}
