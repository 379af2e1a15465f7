/* Reads a kit's "fields". Their keys and choices are the game's own, so letter case counts. */
#include <string.h>

#include "core/text.h"
#include "format/keys.h"
#include "format/words.h"

static void read_choices(MsReader *reader, const MsJson *node, MsMetaField *field)
{
    if (!ms_read_list(reader, node, 1, MS_MAX_FIELD_CHOICES))
        return;
    for (const MsJson *item = node->child; item && field->choice_count < MS_MAX_FIELD_CHOICES;
         item = item->next) {
        if (!ms_read_text(reader, item, MS_MAX_NAME))
            continue;
        int same = 0;
        while (same < field->choice_count && strcmp(field->choices[same], item->text) != 0)
            same++;
        if (same < field->choice_count)
            ms_report(reader, item, _("the choice %s is repeated; keep only one"),
                      ms_shown_value(reader, item).text);
        else
            field->choices[field->choice_count++] = item->text;
    }
}

static void check_key(MsReader *reader, const MsJson *member)
{
    int length = ms_utf8_count(member->key, strlen(member->key));
    if (length == 0 || length > MS_MAX_NAME)
        ms_report_key(reader, member, _("the key of a field has 1 to %d characters, not %d"),
                      MS_MAX_NAME, length);
    for (int i = 0; i < reader->kit->field_count; i++)
        if (strcmp(reader->kit->fields[i].key, member->key) == 0) {
            ms_report_repeated_key(reader, member);
            return;
        }
}

static void read_field(MsReader *reader, const MsJson *member)
{
    const MsName keys[] = {
        {"type", MS_ANY_MODE, true},
        {"choices", MS_ANY_MODE, ms_json_is_word(ms_json_member(member, "type"), "choice")},
        {"required", MS_ANY_MODE, false},
    };
    const MsJson *members[MS_LENGTH(keys)];
    char *choices[MS_MAX_FIELD_CHOICES];
    MsMetaField field = {.key = member->key, .choices = choices};
    int type = MS_FIELD_CHOICE;
    check_key(reader, member);
    ms_read_members(reader, member, keys, MS_LENGTH(keys), members);
    ms_read_word(reader, members[0], ms_field_type_words, MS_FIELD_CHOICE + 1, &type);
    field.type = type;
    if (field.type == MS_FIELD_CHOICE)
        read_choices(reader, members[1], &field);
    else if (members[1])
        ms_report_key(reader, members[1], _("%s is only for \"%s\"; remove it"),
                      ms_shown_key(reader, members[1]).text, ms_field_type_words[MS_FIELD_CHOICE]);
    ms_read_boolean(reader, members[2], &field.required);
    ms_kit_add_field(reader->kit, &field);
}

void ms_read_fields(MsReader *reader, const MsJson *node)
{
    if (!ms_read_entries(reader, node, MS_MAX_FIELDS))
        return;
    for (const MsJson *member = node->child; member; member = member->next)
        if (!ms_json_is(member, MS_JSON_NULL))
            read_field(reader, member);
}
