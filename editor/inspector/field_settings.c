/* The settings for a kit's fields. They cut and splice the text of "meta", because printing it anew
 * would respell the numbers and escapes of keys that belong to the game. */
#include "editor/inspector/field_settings.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "editor/inspector/texts.h"
#include "format/json.h"
#include "format/printer.h"

/* A field's key in a level's "meta", which has no white space between its tokens. */
typedef struct {
    MsSource *meta;
    const MsJson *node; /* NULL where the key is absent */
} Member;

static void member_clear(Member *member)
{
    ms_source_free(member->meta);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Member, member_clear)

static Member find_member(const MsLevel *level, int index)
{
    const char *text = level->meta ? level->meta : "{}";
    MsFindings findings = {0};
    MsSource *meta = ms_source_parse(text, strlen(text), &findings);
    ms_findings_clear(&findings);
    return (Member){meta, ms_json_exact_member(meta->root, level->kit->fields[index].key)};
}

static char *dup_json_text(const char *text)
{
    MsPrinter printer = {0};
    ms_print_text(&printer, NULL, text);
    return g_strchomp(ms_print_finish(&printer));
}

static void add_member(GString *meta, const char *key, const char *json)
{
    g_autofree char *quoted = dup_json_text(key);
    g_string_truncate(meta, meta->len - 1);
    g_string_append_printf(meta, "%s%s:%s}", meta->len > 1 ? "," : "", quoted, json);
}

/* The member goes with one of the commas beside it. */
static void remove_member(GString *meta, const MsJson *node)
{
    int start = node->key_span.start, end = node->span.end;
    if (meta->str[end] == ',')
        end++;
    else if (meta->str[start - 1] == ',')
        start--;
    g_string_erase(meta, start, end - start);
}

/* Gives the field a value, which is JSON, or with NULL none. */
static void store(MsLevel *level, int index, const char *json)
{
    g_auto(Member) member = find_member(level, index);
    if (!member.node && !json)
        return;
    g_autoptr(GString) meta = g_string_new(member.meta->text);
    const MsJson *node = member.node;
    if (!node) {
        add_member(meta, level->kit->fields[index].key, json);
    } else if (!json) {
        remove_member(meta, node);
    } else {
        g_string_erase(meta, node->span.start, node->span.end - node->span.start);
        g_string_insert(meta, node->span.start, json);
    }
    free(level->meta);
    level->meta = g_str_equal(meta->str, "{}") ? NULL : ms_copy_text(meta->str);
}

static void store_text(MsLevel *level, int index, const char *text)
{
    g_autofree char *json = text ? dup_json_text(text) : NULL;
    store(level, index, json);
}

/* From 1, or 0. */
static int find_choice(const MsMetaField *field, const MsJson *node)
{
    for (int i = 0; ms_json_is(node, MS_JSON_TEXT) && i < field->choice_count; i++)
        if (g_str_equal(field->choices[i], node->text))
            return i + 1;
    return 0;
}

MsFieldState ms_field_state(const MsLevel *level, int index)
{
    g_auto(Member) member = find_member(level, index);
    if (!member.node || ms_json_is(member.node, MS_JSON_NULL))
        return MS_FIELD_UNSET;
    const MsMetaField *field = &level->kit->fields[index];
    const bool fits[] = {
        [MS_FIELD_TEXT] = ms_json_is(member.node, MS_JSON_TEXT),
        [MS_FIELD_NUMBER] = ms_json_is(member.node, MS_JSON_NUMBER),
        [MS_FIELD_SWITCH] = ms_json_is_boolean(member.node),
        [MS_FIELD_CHOICE] = find_choice(field, member.node) > 0,
    };
    return fits[field->type] ? MS_FIELD_SOUND : MS_FIELD_WRONG;
}

char *ms_format_field(const MsLevel *level, int index)
{
    g_auto(Member) member = find_member(level, index);
    if (!member.node || ms_json_is(member.node, MS_JSON_NULL))
        return g_strdup("");
    if (ms_json_is(member.node, MS_JSON_TEXT) && level->kit->fields[index].type == MS_FIELD_TEXT)
        return g_strdup(member.node->text);
    MsSpan span = member.node->span;
    return g_strndup(member.meta->text + span.start, span.end - span.start);
}

char *ms_field_as_shown(const MsLevel *level, int index)
{
    int choice = (int)ms_get_field_choice(level, index);
    return choice > 0 ? g_strdup(ms_field_choice(level, index, choice))
                      : ms_format_field(level, index);
}

static char *parse_number(MsLevel *level, int index, const char *text)
{
    g_autofree char *word = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    const char *json_number = "^-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?$";
    if (*word && !g_regex_match_simple(json_number, word, 0, 0))
        return g_strdup_printf(_("%s: enter a number, such as 12 or -0.5."),
                               level->kit->fields[index].key);
    store(level, index, *word ? word : NULL);
    return NULL;
}

char *ms_parse_field(MsLevel *level, int index, const char *text)
{
    char *complaint = ms_complain_of_length(text, MS_MAX_NOTES);
    if (complaint)
        return complaint;
    if (level->kit->fields[index].type == MS_FIELD_NUMBER)
        return parse_number(level, index, text);
    store_text(level, index, *text ? text : NULL);
    return NULL;
}

int64_t ms_get_field_switch(const MsLevel *level, int index)
{
    g_auto(Member) member = find_member(level, index);
    return ms_json_is_boolean(member.node) ? ms_json_is(member.node, MS_JSON_TRUE) : MS_BLANK;
}

const char *ms_set_field_switch(MsLevel *level, int index, int64_t value)
{
    store(level, index, value ? "true" : "false");
    return NULL;
}

MsRange ms_field_choice_range(const MsLevel *level, int index)
{
    return (MsRange){0, level->kit->fields[index].choice_count};
}

const char *ms_field_choice(const MsLevel *level, int index, int value)
{
    return value ? level->kit->fields[index].choices[value - 1] : _("Not set");
}

int64_t ms_get_field_choice(const MsLevel *level, int index)
{
    g_auto(Member) member = find_member(level, index);
    return find_choice(&level->kit->fields[index], member.node);
}

const char *ms_set_field_choice(MsLevel *level, int index, int64_t value)
{
    store_text(level, index, value ? level->kit->fields[index].choices[value - 1] : NULL);
    return NULL;
}
