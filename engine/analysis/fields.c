/* Checks a level's "meta" against the "fields" of its kit. */
#include "analysis/fields.h"

#include "cleanup.h"
#include "core/text.h"
#include "files/json_file.h"
#include "format/characters.h"
#include "format/json.h"
#include "format/printer.h"

enum {
    MOST_LISTED = 8 /* choices in one message */
};

static bool fits(const MsMetaField *field, const MsJson *value)
{
    for (int i = 0; i < field->choice_count && ms_json_is(value, MS_JSON_TEXT); i++)
        if (g_str_equal(field->choices[i], value->text))
            return true;
    return (field->type == MS_FIELD_TEXT && ms_json_is(value, MS_JSON_TEXT)) ||
           (field->type == MS_FIELD_NUMBER && ms_json_is(value, MS_JSON_NUMBER)) ||
           (field->type == MS_FIELD_SWITCH && ms_json_is_boolean(value));
}

static MsPhrase shown(const char *text)
{
    return ms_excerpt(text, strlen(text));
}

static char *describe_wanted(const MsMetaField *field)
{
    static const char *const types[] = {
        [MS_FIELD_TEXT] = N_("text in double quotes"),
        [MS_FIELD_NUMBER] = N_("a number, without quotes"),
        [MS_FIELD_SWITCH] = N_("true or false, without quotes"),
    };
    if (field->type != MS_FIELD_CHOICE)
        return g_strdup(_(types[field->type]));
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < MIN(field->choice_count, MOST_LISTED); i++)
        g_string_append_printf(list, "%s\"%s\"", i > 0 ? ", " : "", shown(field->choices[i]).text);
    if (field->choice_count > MOST_LISTED)
        g_string_append(list, ", …");
    return g_strdup_printf(_("one of %s"), list->str);
}

static void check_field(const MsSource *meta, const MsMetaField *field, MsFindings *findings)
{
    const MsJson *value = ms_json_exact_member(meta->root, field->key);
    bool absent = !value || ms_json_is(value, MS_JSON_NULL);
    if (absent ? !field->required : fits(field, value))
        return;
    g_autofree char *wanted = describe_wanted(field);
    g_autofree char *place = g_strconcat("meta/", field->key, NULL);
    if (absent) {
        /* Translators: a key, and a phrase such as "a number, without quotes". */
        ms_findings_add(findings, MS_CODE_BAD_FIELD, place,
                        _("the kit requires \"%s\" in \"meta\"; add it as %s"),
                        shown(field->key).text, wanted);
        return;
    }
    MsSpan span = value->span;
    ms_findings_add(findings, MS_CODE_BAD_FIELD, place,
                    _("the kit wants \"%s\" in \"meta\" to be %s, not %s"), shown(field->key).text,
                    wanted, ms_excerpt(meta->text + span.start, span.end - span.start).text);
}

static MsSource *parse_meta(const char *meta, MsFindings *findings)
{
    const char *text = meta ? meta : "{}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return ms_file_parse_json(bytes, findings);
}

void ms_check_fields(const MsLevel *level, MsFindings *findings)
{
    if (!level->kit || level->kit->field_count == 0)
        return;
    MsSource *meta = parse_meta(level->meta, findings);
    for (int i = 0; i < level->kit->field_count; i++)
        check_field(meta, &level->kit->fields[i], findings);
    ms_source_free(meta);
}

static void print_field(MsPrinter *printer, const MsMetaField *field, const MsSource *example)
{
    const MsJson *value = ms_json_exact_member(example->root, field->key);
    if (fits(field, value)) {
        g_autofree char *text =
            g_strndup(example->text + value->span.start, value->span.end - value->span.start);
        ms_print_json(printer, field->key, text);
    } else if (field->type == MS_FIELD_NUMBER) {
        ms_print_number(printer, field->key, 0);
    } else if (field->type == MS_FIELD_SWITCH) {
        ms_print_boolean(printer, field->key, false);
    } else {
        ms_print_text(printer, field->key, field->choice_count > 0 ? field->choices[0] : "");
    }
}

char *ms_required_meta(const MsKit *kit, const char *example)
{
    g_auto(MsFindings) findings = {0};
    MsSource *source = parse_meta(example, &findings);
    MsPrinter printer = {0};
    for (int i = 0; kit && i < kit->field_count; i++) {
        if (kit->fields[i].required && printer.depth == 0)
            ms_print_open(&printer, NULL, '{', MS_LAYOUT_INLINE);
        if (kit->fields[i].required)
            print_field(&printer, &kit->fields[i], source);
    }
    ms_source_free(source);
    if (printer.depth == 0)
        return NULL;
    ms_print_close(&printer, '}');
    return g_strchomp(ms_print_finish(&printer));
}
