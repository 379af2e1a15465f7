/* Typed values, and the messages about wrong ones. */
#include "format/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/printer.h"

MS_PRINTF(4, 0)
static void report(MsReader *reader, MsCode code, int offset, const char *format, va_list arguments)
{
    if (reader->findings.count > MS_MAX_FORMAT_ERRORS)
        return;
    char *message = reader->findings.count < MS_MAX_FORMAT_ERRORS
                        ? ms_format_list(format, arguments)
                        : ms_format(_("there are more than %d errors; the rest are not shown"),
                                    MS_MAX_FORMAT_ERRORS);
    MsFinding *finding = ms_findings_add(&reader->findings, code, "", "%s", message);
    ms_source_point(reader->source, offset, finding);
    free(message);
}

void ms_report_at(MsReader *reader, MsCode code, int offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reader, code, offset, format, arguments);
    va_end(arguments);
}

void ms_report(MsReader *reader, const MsJson *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int offset = node->span.start;
    report(reader, MS_CODE_BAD_VALUE, offset, format, arguments);
    va_end(arguments);
}

void ms_report_key(MsReader *reader, const MsJson *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int offset = member->key_span.start;
    report(reader, MS_CODE_BAD_VALUE, offset, format, arguments);
    va_end(arguments);
}

void ms_report_repeated_key(MsReader *reader, const MsJson *member)
{
    ms_report_at(reader, MS_CODE_DUPLICATE_KEY, member->key_span.start,
                 _("the key %s is repeated; keep only one"), ms_shown_key(reader, member).text);
}

static MsPhrase shown_span(const MsReader *reader, MsSpan span)
{
    return ms_excerpt(reader->source->text + span.start, span.end - span.start);
}

MsPhrase ms_shown_value(const MsReader *reader, const MsJson *node)
{
    if (!ms_json_is(node, MS_JSON_LIST) && !ms_json_is(node, MS_JSON_OBJECT))
        return shown_span(reader, node->span);
    MsPhrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s",
             ms_json_is(node, MS_JSON_LIST) ? _("a list") : _("an object"));
    return phrase;
}

MsPhrase ms_shown_key(const MsReader *reader, const MsJson *member)
{
    return shown_span(reader, member->key_span);
}

MsPhrase ms_subject(const MsReader *reader, const MsJson *node)
{
    MsPhrase phrase = ms_shown_key(reader, node);
    if (node->key)
        return phrase;
    char *words = ms_format(_("each item of %s"), phrase.text);
    snprintf(phrase.text, sizeof phrase.text, "%s", words);
    free(words);
    return phrase;
}

const char *ms_other_mode_name(const MsReader *reader)
{
    return ms_mode_name(reader->level->mode == MS_MODE_SWAP ? MS_MODE_FALLING : MS_MODE_SWAP);
}

/* Reports a node that is there but is not `wanted`. Always false. */
static bool refuse(MsReader *reader, const MsJson *node, const char *wanted)
{
    /* Translators: a key, a phrase such as "true or false", and the value that was found. */
    if (node && reader->findings.count <= MS_MAX_FORMAT_ERRORS)
        ms_report(reader, node, _("%s must be %s, not %s"), ms_subject(reader, node).text, wanted,
                  ms_shown_value(reader, node).text);
    return false;
}

static bool is_quoted_number(const MsJson *node)
{
    const char *text = ms_json_text(node);
    return text && ms_is_digit(text[0]) && !text[strspn(text, "0123456789.")];
}

bool ms_read_number(MsReader *reader, const MsJson *node, int64_t low, int64_t high, int64_t *value)
{
    if (!node)
        return false;
    const char *text = reader->source->text + node->span.start;
    int64_t number;
    if (ms_json_is(node, MS_JSON_NUMBER) && ms_syntax_whole_number(text, &number) &&
        number >= low && number <= high) {
        *value = number;
        return true;
    }
    if (is_quoted_number(node)) {
        ms_report(reader, node, _("%s must be a number, not text; remove the quotes around %s"),
                  ms_subject(reader, node).text, ms_shown_value(reader, node).text);
        return false;
    }
    char *wanted =
        ms_format(_("a whole number from %lld to %lld"), (long long)low, (long long)high);
    refuse(reader, node, wanted);
    free(wanted);
    return false;
}

bool ms_read_int(MsReader *reader, const MsJson *node, int low, int high, int *value)
{
    int64_t number;
    if (!ms_read_number(reader, node, low, high, &number))
        return false;
    *value = (int)number;
    return true;
}

bool ms_read_boolean(MsReader *reader, const MsJson *node, bool *value)
{
    if (!ms_json_is_boolean(node))
        return refuse(reader, node, _("true or false, without quotes"));
    *value = ms_json_is(node, MS_JSON_TRUE);
    return true;
}

bool ms_read_decimal(MsReader *reader, const MsJson *node, int places, int low, int high,
                     int *value)
{
    int64_t number;
    if (ms_json_is(node, MS_JSON_NUMBER) &&
        ms_syntax_scaled_number(reader->source->text + node->span.start, places, &number) &&
        number >= low && number <= high) {
        *value = (int)number;
        return true;
    }
    char *wanted =
        ms_format(_("a number from %s to %s, without quotes and with at most %d decimals"),
                  ms_decimal(low, places).text, ms_decimal(high, places).text, places);
    refuse(reader, node, wanted);
    free(wanted);
    return false;
}

bool ms_read_size(MsReader *reader, const MsJson *node, int *width, int *height)
{
    if (!node)
        return false;
    if (!ms_json_is(node, MS_JSON_LIST) || node->count != 2) {
        ms_report(reader, node, _("\"size\" must be a width and a height, such as [2, 2]"));
        return false;
    }
    const MsSizeLimits *limits = ms_size_limits(MS_MODE_SWAP);
    bool has_width = ms_read_int(reader, node->child, 1, limits->max_width, width);
    return ms_read_int(reader, node->child->next, 1, limits->max_height, height) && has_width;
}

bool ms_read_cell(MsReader *reader, const MsJson *node, MsCell *cell)
{
    const char *rest = ms_json_is(node, MS_JSON_TEXT) ? ms_cell_parse(node->text, cell) : NULL;
    if (!rest || *rest)
        return refuse(reader, node, _("the name of a cell, such as \"c4\""));
    return ms_check_on_board(reader, node, *cell);
}

bool ms_check_on_board(MsReader *reader, const MsJson *node, MsCell cell)
{
    const MsBoard *board = &reader->level->board;
    if (ms_board_contains(board, cell))
        return true;
    ms_report(reader, node, _("%s is outside the board, whose last cell is %s"),
              ms_cell_name(cell).text,
              ms_cell_name((MsCell){board->width - 1, board->height - 1}).text);
    return false;
}

bool ms_read_text(MsReader *reader, const MsJson *node, int longest)
{
    if (!ms_json_is(node, MS_JSON_TEXT))
        return refuse(reader, node, _("text in double quotes"));
    int length = ms_utf8_count(node->text, strlen(node->text));
    if (length > longest)
        ms_report(reader, node, _("%s has %d characters; shorten it to %d"),
                  ms_subject(reader, node).text, length, longest);
    return length <= longest;
}

bool ms_read_list(MsReader *reader, const MsJson *node, int fewest, int most)
{
    if (!ms_json_is(node, MS_JSON_LIST))
        return refuse(reader, node, _("a list in square brackets"));
    int count = node->count;
    if (count < fewest)
        ms_report(reader, node,
                  PLURAL("%s needs at least %d item", "%s needs at least %d items", fewest),
                  ms_subject(reader, node).text, fewest);
    else if (count > most)
        ms_report(reader, node, _("%s has %d items, but may have only %d"),
                  ms_subject(reader, node).text, count, most);
    return true;
}

bool ms_read_object(MsReader *reader, const MsJson *node)
{
    return ms_json_is(node, MS_JSON_OBJECT) ||
           refuse(reader, node, _("an object in curly brackets"));
}

char *ms_read_own_text(MsReader *reader, const MsJson *node, int longest)
{
    return ms_read_text(reader, node, longest) ? ms_copy_text(node->text) : NULL;
}
