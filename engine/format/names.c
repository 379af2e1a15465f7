/* Keys and words from a known list, with suggestions for those that are not in it. */
#include "format/names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum {
    MOST_LISTED = 40, /* names in one message */
    MOST_WORDS = 8,
};

static void name_things(const MsKit *kit, MsThingTest *test, bool built_in, MsThingNames *names)
{
    MS_FOR_EACH_THING (thing, kit) {
        const MsThingInfo *info = ms_thing_info(kit, thing);
        if (ms_thing_is_built_in(thing) == built_in && test(info)) {
            names->things[names->count] = thing;
            names->names[names->count++] = (MsName){info->name, info->modes, false};
        }
    }
}

void ms_name_things(const MsKit *kit, MsThingTest *test, MsThingNames *names)
{
    names->count = 0;
    name_things(kit, test, false, names);
    name_things(NULL, test, true, names);
}

void ms_name_colors(MsName names[MS_COLOR_COUNT])
{
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        names[i] = (MsName){ms_thing_name(MS_THING_RED + i), MS_ANY_MODE, false};
}

int ms_find_name(const MsName *names, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        if (names[i].modes && ms_equal_in_any_case(names[i].name, text))
            return i;
    return -1;
}

static const char *nearest(const MsReader *reader, const MsName *names, int count, const char *text)
{
    const char *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance =
            names[i].modes & reader->modes ? ms_name_distance(text, names[i].name) : INT_MAX;
        if (distance < least) {
            least = distance;
            best = names[i].name;
        }
    }
    return best;
}

/* The caller frees it. */
static char *list_names(const MsReader *reader, const MsName *names, int count)
{
    char *list = NULL;
    for (int i = 0, listed = 0; i < count && listed <= MOST_LISTED; i++) {
        if (!(names[i].modes & reader->modes))
            continue;
        const char *name = listed++ < MOST_LISTED ? names[i].name : "…";
        char *longer = list ? ms_format(_("%s, %s"), list, name) : ms_copy_text(name);
        free(list);
        list = longer;
    }
    return list;
}

void ms_report_unknown_name(MsReader *reader, const MsJson *node, const char *word,
                            const MsName *names, int count)
{
    if (reader->findings.count > MS_MAX_FORMAT_ERRORS)
        return;
    const char *meant = word ? nearest(reader, names, count, word) : NULL;
    char *list = list_names(reader, names, count);
    ms_report(
        reader, node,
        meant ? _("%s cannot be %s; did you mean \"%s\"?") : _("%s cannot be %s; choose from: %s"),
        ms_subject(reader, node).text, ms_shown_value(reader, node).text, meant ? meant : list);
    free(list);
}

static bool read_name(MsReader *reader, const MsJson *node, const MsName *names, int count,
                      bool suggests, int *index)
{
    const char *text = ms_json_text(node);
    int found = text ? ms_find_name(names, count, text) : -1;
    if (found >= 0)
        *index = found;
    else if (node)
        ms_report_unknown_name(reader, node, suggests ? text : NULL, names, count);
    return found >= 0;
}

bool ms_read_choice(MsReader *reader, const MsJson *node, const MsName *names, int count,
                    int *index)
{
    return read_name(reader, node, names, count, false, index);
}

bool ms_read_word(MsReader *reader, const MsJson *node, const char *const *words, int most,
                  int *index)
{
    MsName names[MOST_WORDS];
    int count = 0;
    for (; count < most && count < MOST_WORDS && words[count]; count++)
        names[count] = (MsName){words[count], MS_ANY_MODE, false};
    return ms_read_choice(reader, node, names, count, index);
}

bool ms_read_thing_name(MsReader *reader, const MsJson *node, const MsThingNames *names, int *index)
{
    return read_name(reader, node, names->names, names->count, true, index);
}

bool ms_read_color(MsReader *reader, const MsJson *node, MsThing *color)
{
    MsName names[MS_COLOR_COUNT];
    int index;
    ms_name_colors(names);
    if (!ms_read_choice(reader, node, names, MS_COLOR_COUNT, &index))
        return false;
    *color = MS_THING_RED + index;
    return true;
}

static void report_unknown_key(MsReader *reader, const MsJson *member, const MsName *keys,
                               int count)
{
    if (reader->findings.count > MS_MAX_FORMAT_ERRORS)
        return;
    int offset = member->key_span.start;
    const char *meant = nearest(reader, keys, count, member->key);
    char *list = list_names(reader, keys, count);
    if (reader->kit)
        ms_report_at(reader, MS_CODE_UNKNOWN_KEY, offset,
                     meant ? _("unknown key %s; did you mean \"%s\"?")
                           : _("unknown key %s; the keys here are %s"),
                     ms_shown_key(reader, member).text, meant ? meant : list);
    else
        ms_report_at(reader, MS_CODE_UNKNOWN_KEY, offset,
                     meant ? _("unknown key %s; did you mean \"%s\"? Your game's own data goes in "
                               "\"meta\"")
                           : _("unknown key %s; the keys here are %s. Your game's own data goes in "
                               "\"meta\""),
                     ms_shown_key(reader, member).text, meant ? meant : list);
    free(list);
}

static void sort_member(MsReader *reader, const MsJson *member, const MsName *keys, int count,
                        const MsJson **members)
{
    int index = ms_find_name(keys, count, member->key);
    if (index < 0)
        report_unknown_key(reader, member, keys, count);
    else if (members[index])
        ms_report_repeated_key(reader, member);
    else if (keys[index].modes & reader->modes || ms_json_is(member, MS_JSON_NULL))
        members[index] = member;
    else
        ms_report_at(reader, MS_CODE_UNKNOWN_KEY, member->key_span.start,
                     _("%s is only for levels with \"mode\": \"%s\"; remove it or change the mode"),
                     ms_shown_key(reader, member).text, ms_other_mode_name(reader));
}

bool ms_read_members(MsReader *reader, const MsJson *node, const MsName *keys, int count,
                     const MsJson **members)
{
    memset(members, 0, count * sizeof *members);
    if (!ms_read_object(reader, node))
        return false;
    for (const MsJson *member = node->child; member; member = member->next)
        sort_member(reader, member, keys, count, members);

    for (int i = 0; i < count; i++) {
        const MsJson *where = members[i] ? members[i] : node;
        if (ms_json_is(members[i], MS_JSON_NULL))
            members[i] = NULL;
        if (!members[i] && keys[i].required)
            ms_report(reader, where, _("the required key \"%s\" is missing"), keys[i].name);
    }
    return true;
}

int ms_count_members(const MsJson *object)
{
    int count = 0;
    for (const MsJson *member = object->child; member; member = member->next)
        count += !ms_json_is(member, MS_JSON_NULL);
    return count;
}

bool ms_read_entries(MsReader *reader, const MsJson *node, int most)
{
    if (!ms_read_object(reader, node))
        return false;
    int count = ms_count_members(node);
    if (count > most)
        ms_report(reader, node, _("%s has %d items, but may have only %d"),
                  ms_subject(reader, node).text, count, most);
    return count <= most;
}
