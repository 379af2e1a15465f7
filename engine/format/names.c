/* Keys and words from a known list, with suggestions for those that are not in it. */
#include "format/names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

void ms_name_things(MsTrait trait, MsName names[MS_BUILT_IN_COUNT])
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++) {
        const MsThingInfo *info = ms_thing_info(NULL, thing);
        names[thing] =
            (MsName){info->name, ms_thing_has(NULL, thing, trait) ? info->modes : 0, false};
    }
}

static int find(const MsName *names, int count, const char *text)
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
    for (int i = 0; i < count; i++) {
        if (!(names[i].modes & reader->modes))
            continue;
        char *longer =
            list ? ms_format(_("%s, %s"), list, names[i].name) : ms_copy_text(names[i].name);
        free(list);
        list = longer;
    }
    return list;
}

bool ms_read_choice(MsReader *reader, const cJSON *node, const MsName *names, int count, int *index)
{
    int found = cJSON_IsString(node) ? find(names, count, node->valuestring) : -1;
    if (found >= 0) {
        *index = found;
    } else if (node && reader->findings.count <= MS_MAX_FORMAT_ERRORS) {
        char *list = list_names(reader, names, count);
        ms_report(reader, node, _("%s cannot be %s; choose from: %s"),
                  ms_subject(reader, node).text, ms_shown_value(reader, node).text, list);
        free(list);
    }
    return found >= 0;
}

static void report_unknown_key(MsReader *reader, const cJSON *member, const MsName *keys, int count)
{
    if (reader->findings.count > MS_MAX_FORMAT_ERRORS)
        return;
    int offset = ms_source_token(reader->source, member)->key.start;
    const char *meant = nearest(reader, keys, count, member->string);
    char *list = list_names(reader, keys, count);
    ms_report_at(reader, MS_CODE_UNKNOWN_KEY, offset,
                 meant ? _("unknown key %s; did you mean \"%s\"? Your game's own data goes in "
                           "\"meta\"")
                       : _("unknown key %s; the keys here are %s. Your game's own data goes in "
                           "\"meta\""),
                 ms_shown_key(reader, member).text, meant ? meant : list);
    free(list);
}

static void sort_member(MsReader *reader, const cJSON *member, const MsName *keys, int count,
                        const cJSON **members)
{
    int index = find(keys, count, member->string);
    if (index < 0)
        report_unknown_key(reader, member, keys, count);
    else if (members[index])
        ms_report_repeated_key(reader, member);
    else if (keys[index].modes & reader->modes || cJSON_IsNull(member))
        members[index] = member;
    else
        ms_report_at(reader, MS_CODE_UNKNOWN_KEY,
                     ms_source_token(reader->source, member)->key.start,
                     _("%s is only for levels with \"mode\": \"%s\"; remove it or change the mode"),
                     ms_shown_key(reader, member).text, ms_other_mode_name(reader));
}

bool ms_read_members(MsReader *reader, const cJSON *node, const MsName *keys, int count,
                     const cJSON **members)
{
    memset(members, 0, count * sizeof *members);
    if (!ms_read_object(reader, node))
        return false;
    for (const cJSON *member = node->child; member; member = member->next)
        sort_member(reader, member, keys, count, members);

    for (int i = 0; i < count; i++) {
        const cJSON *where = members[i] ? members[i] : node;
        if (cJSON_IsNull(members[i]))
            members[i] = NULL;
        if (!members[i] && keys[i].required)
            ms_report(reader, where, _("the required key \"%s\" is missing"), keys[i].name);
    }
    return true;
}

int ms_count_members(const cJSON *object)
{
    int count = 0;
    for (const cJSON *member = object->child; member; member = member->next)
        count += !cJSON_IsNull(member);
    return count;
}
