/* Reads "rules" and "points", of a level or of a kit, by the table in core/options.c. */
#include <string.h>

#include "core/text.h"
#include "format/keys.h"

static bool read_value(MsReader *reader, const MsJson *node, const MsOptionInfo *info, int *value)
{
    if (info->type == MS_OPTION_IS_NUMBER)
        return ms_read_int(reader, node, info->low, info->high, value);
    if (info->type == MS_OPTION_IS_WORD)
        return ms_read_word(reader, node, info->words, MS_LENGTH(info->words), value);
    bool on = false;
    bool found = ms_read_boolean(reader, node, &on);
    *value = on;
    return found;
}

static void store(MsReader *reader, MsOption option, int value)
{
    if (reader->kit) {
        ms_options_set(&reader->kit->options, option, value);
        reader->kit->given_options |= 1U << option;
    } else {
        ms_level_set_option(reader->level, option, value);
    }
}

static void read_group(MsReader *reader, const MsJson *node, const char *group)
{
    MsName keys[MS_OPTION_COUNT];
    const MsJson *members[MS_OPTION_COUNT];
    for (int option = 0; option < MS_OPTION_COUNT; option++) {
        const MsOptionInfo *info = ms_option_info(option);
        keys[option] =
            (MsName){info->key, strcmp(info->group, group) == 0 ? info->modes : 0, false};
    }
    ms_read_members(reader, node, keys, MS_OPTION_COUNT, members);
    for (int option = 0; option < MS_OPTION_COUNT; option++) {
        int value;
        if (read_value(reader, members[option], ms_option_info(option), &value))
            store(reader, option, value);
    }
}

/* Whether "rules" was written for a swap level, so that one error can say so for all its keys. */
static bool is_of_swap_mode(const MsJson *rules)
{
    return !ms_json_is(rules, MS_JSON_OBJECT) ||
           (ms_count_members(rules) > 0 &&
            !ms_json_member_or_null(rules, ms_option_info(MS_OPTION_BAG)->key));
}

void ms_read_rules(MsReader *reader, const MsJson *node)
{
    if (reader->modes == 1U << MS_MODE_FALLING && is_of_swap_mode(node))
        ms_report_at(reader, MS_CODE_UNKNOWN_KEY, node->key_span.start,
                     _("%s is only for levels with \"mode\": \"swap\", apart from {\"bag\": true}; "
                       "remove it or change the mode"),
                     ms_shown_key(reader, node).text);
    else
        read_group(reader, node, "rules");
}

void ms_read_points(MsReader *reader, const MsJson *node)
{
    read_group(reader, node, "points");
}
