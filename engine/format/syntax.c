/* Builds the tree of a JSON text, and names the cause where its syntax is broken. */
#include "format/syntax.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/characters.h"
#include "format/escapes.h"
#include "format/source.h"

#define DIGITS "0123456789"
#define WORD_CHARACTERS DIGITS "+-._$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct {
    MsFindings *findings;
    const char *text, *at, *end;
    int depth;
    int fault;
} Scanner;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static int offset(const Scanner *scanner)
{
    return (int)(scanner->at - scanner->text);
}

MS_PRINTF(3, 4) static bool fail(Scanner *scanner, const char *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = ms_format_list(format, arguments);
    va_end(arguments);
    MsCode code = scanner->depth > MS_MAX_NESTING ? MS_CODE_TOO_LARGE : MS_CODE_BAD_JSON;
    ms_findings_add(scanner->findings, code, "", "%s", message);
    scanner->fault = (int)(where - scanner->text);
    free(message);
    return false;
}

/* What people type or paste that is not JSON, known by how it starts. */
static const char *familiar_cause(const char *text)
{
    static const struct {
        const char *starts[6];
        const char *cause;
    } slips[] = {
        {{"//", "/*", "#"}, N_("JSON has no comments; remove this one, or move it into \"notes\"")},
        {{"```", "~~~"}, N_("a Markdown code fence is not JSON; remove the fence's lines")},
        {{"“", "”", "„", "‘", "’"}, N_("these are curly quotes; JSON needs straight ones (\")")},
        {{"'"}, N_("these are single quotes; JSON needs double quotes (\")")},
        {{"，", "：", "｛", "｝", "［", "］"},
         N_("this is full-width punctuation; JSON needs the plain ASCII kind")},
        {{"<<<<<<<", "=======", ">>>>>>>"},
         N_("this marks a merge conflict; keep one side and remove the markers")},
    };
    for (int i = 0; i < MS_LENGTH(slips); i++)
        for (int j = 0; j < MS_LENGTH(slips[i].starts) && slips[i].starts[j]; j++)
            if (starts_with(text, slips[i].starts[j]))
                return _(slips[i].cause);
    return NULL;
}

/* Reports a fault at the next token. The message is `cause`, unless the token is a familiar mistake
 * with a better message of its own. */
static bool unexpected(Scanner *scanner, const char *cause)
{
    const char *at = scanner->at;
    if (at == scanner->end)
        return fail(scanner, at,
                    _("the file ends too early; it is cut short, or lacks a closing bracket"));

    uint32_t character;
    ms_utf8_decode(at, &character);
    if (ms_is_invisible(character))
        return fail(scanner, at, _("an invisible character (U+%04X) stands here; delete it"),
                    character);
    const char *familiar = familiar_cause(at);
    return fail(scanner, at, "%s", familiar ? familiar : cause);
}

/* Skips white space, and gives the byte behind it. */
static char peek(Scanner *scanner)
{
    scanner->at += strspn(scanner->at, " \t\r\n");
    return *scanner->at;
}

static bool take(Scanner *scanner, char wanted)
{
    bool found = peek(scanner) == wanted;
    scanner->at += found;
    return found;
}

static bool fail_in_string(Scanner *scanner, const char *opening)
{
    const char *at = scanner->at;
    if (at == scanner->end || *at == '\n' || *at == '\r')
        return fail(scanner, opening,
                    _("this text is not closed on its line; end it with a straight quote (\"), "
                      "or write a line break as \\n"));
    if (*at != '\\')
        return fail(scanner, at, _("text cannot hold a tab or a control character; write \\u%04x"),
                    (unsigned)*at);
    if (ms_escaped_unit(at) >= 0)
        return fail(scanner, at,
                    _("this escape is half of a surrogate pair; type the character itself"));
    return fail(scanner, at, _("JSON has no such escape; write a backslash as \\\\"));
}

static bool scan_string(Scanner *scanner, char **text)
{
    const char *opening = scanner->at++;
    while (*scanner->at != '"') {
        int size = (uint8_t)*scanner->at < ' ' ? 0 : ms_escaped_character_size(scanner->at);
        if (size == 0)
            return fail_in_string(scanner, opening);
        scanner->at += size;
    }
    *text = ms_unescape(opening + 1, (size_t)(scanner->at - opening - 1));
    scanner->at++;
    return true;
}

/* The length of the longest start of `text` that is a JSON number. */
static size_t number_length(const char *text)
{
    const char *at = text + (*text == '-');
    if (!ms_is_digit(*at))
        return 0;
    at += *at == '0' ? 1 : strspn(at, DIGITS);
    if (*at == '.' && ms_is_digit(at[1]))
        at += 1 + strspn(at + 1, DIGITS);
    if (ms_lower_case(*at) == 'e') {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        if (ms_is_digit(*exponent))
            at = exponent + strspn(exponent, DIGITS);
    }
    return (size_t)(at - text);
}

/* A number, true, false or null. */
static bool scan_word(Scanner *scanner)
{
    const char *at = scanner->at;
    size_t length = strspn(at, WORD_CHARACTERS);
    if (length == 0)
        return unexpected(scanner, _("a value is missing here"));

    scanner->at += length;
    bool four = length == 4 && (starts_with(at, "true") || starts_with(at, "null"));
    if (four || (length == 5 && starts_with(at, "false")) || length == number_length(at))
        return true;
    if (strchr(DIGITS "+-.", *at))
        return fail(scanner, at,
                    _("%s is not a JSON number; write plain digits with no leading zero, "
                      "such as 7 or 0.5"),
                    ms_excerpt(at, length).text);
    return fail(scanner, at,
                _("%s is not a JSON value; write a number, text in double quotes, or true, false "
                  "or null in small letters"),
                ms_excerpt(at, length).text);
}

static bool scan_key(Scanner *scanner, MsJson *member)
{
    if (peek(scanner) != '"')
        return unexpected(scanner, _("a key in double quotes must come here"));
    member->key_span.start = offset(scanner);
    if (!scan_string(scanner, &member->key))
        return false;
    member->key_span.end = offset(scanner);
    return take(scanner, ':') || unexpected(scanner, _("a colon is missing after the key"));
}

static bool scan_value(Scanner *scanner, MsJson *node);

/* The item joins the tree before it is read, so that a fault leaves nothing else to free. */
static bool scan_item(Scanner *scanner, MsJson *parent, MsJson **link)
{
    MsJson *item = *link = ms_allocate(sizeof *item);
    item->key_span = parent->key_span;
    parent->count++;
    return (parent->type == MS_JSON_LIST || scan_key(scanner, item)) && scan_value(scanner, item);
}

static bool scan_items(Scanner *scanner, MsJson *parent)
{
    char closing = parent->type == MS_JSON_LIST ? ']' : '}';
    if (take(scanner, closing))
        return true;
    for (MsJson **link = &parent->child; scan_item(scanner, parent, link); link = &(*link)->next) {
        if (take(scanner, closing))
            return true;
        const char *comma = scanner->at;
        if (!take(scanner, ','))
            return unexpected(scanner, closing == ']'
                                           ? _("a comma or a closing ] is missing before this")
                                           : _("a comma or a closing } is missing before this"));
        if (peek(scanner) == closing)
            return fail(scanner, comma, _("JSON allows no trailing comma before %c; remove it"),
                        closing);
    }
    return false;
}

static bool scan_container(Scanner *scanner, MsJson *node)
{
    if (++scanner->depth > MS_MAX_NESTING)
        return fail(scanner, scanner->at, _("this is nested deeper than the limit of %d"),
                    MS_MAX_NESTING);
    scanner->at++;
    bool sound = scan_items(scanner, node);
    scanner->depth--;
    return sound;
}

/* The first byte of a sound value tells its type. */
static MsJsonType type_by_start(char first)
{
    static const char starts[] = {
        [MS_JSON_NULL] = 'n', [MS_JSON_FALSE] = 'f', [MS_JSON_TRUE] = 't',
        [MS_JSON_TEXT] = '"', [MS_JSON_LIST] = '[',  [MS_JSON_OBJECT] = '{'};
    const char *known = memchr(starts, first, sizeof starts);
    return known ? (MsJsonType)(known - starts) : MS_JSON_NUMBER;
}

static bool scan_value(Scanner *scanner, MsJson *node)
{
    node->type = type_by_start(peek(scanner));
    node->span.start = offset(scanner);
    bool holds_more = node->type == MS_JSON_LIST || node->type == MS_JSON_OBJECT;
    bool sound = holds_more                   ? scan_container(scanner, node)
                 : node->type == MS_JSON_TEXT ? scan_string(scanner, &node->text)
                                              : scan_word(scanner);
    node->span.end = offset(scanner);
    return sound;
}

static bool check_encoding(Scanner *scanner)
{
    const char *text = scanner->text;
    bool marked = starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
    if (marked || (scanner->end - text >= 2 && !text[0] != !text[1]))
        return fail(scanner, text, _("the file is UTF-16; save it as UTF-8"));
    for (const char *at = text; at < scanner->end;) {
        uint32_t character;
        int size = ms_utf8_decode(at, &character);
        if (size == 0)
            return fail(scanner, at, _("the file is not UTF-8 (byte 0x%02X); save it as UTF-8"),
                        (uint8_t)*at);
        at += size;
    }
    return true;
}

static bool scan_document(Scanner *scanner, MsJson *root)
{
    char first = peek(scanner);
    if (scanner->at == scanner->end)
        return fail(scanner, scanner->text,
                    _("the file is empty; a level or a kit is a JSON object"));

    /* Any JSON passes here, so that the reader can say that it is no level. */
    bool json = (first && strchr("{[\"-" DIGITS, first)) || starts_with(scanner->at, "null") ||
                starts_with(scanner->at, "true") || starts_with(scanner->at, "false");
    if (!json)
        return unexpected(scanner, _("a level starts with {; remove any text before that"));
    if (!scan_value(scanner, root))
        return false;
    peek(scanner);
    return scanner->at == scanner->end ||
           unexpected(scanner, _("the level has already ended; remove this, or look for a closing "
                                 "bracket too many before it"));
}

MsJson *ms_syntax_scan(const char *text, int length, MsFindings *findings, int *fault)
{
    Scanner scanner = {.findings = findings, .text = text, .at = text, .end = text + length};
    MsJson *root = ms_allocate(sizeof *root);
    if (check_encoding(&scanner) && scan_document(&scanner, root))
        return root;
    ms_json_free(root);
    *fault = scanner.fault;
    return NULL;
}

/* Multiplies by ten so many times, unless that leads to more than 18 digits. */
static bool shift_left(int64_t *value, long places)
{
    for (; *value != 0 && places > 0; places--) {
        if (*value >= INT64_C(100000000000000000))
            return false;
        *value *= 10;
    }
    return true;
}

bool ms_syntax_whole_number(const char *text, int64_t *value)
{
    return ms_syntax_scaled_number(text, 0, value);
}

bool ms_syntax_scaled_number(const char *text, int places, int64_t *value)
{
    /* Zeros are counted, and multiplied in only when another digit follows. So 20.000 is read as 2
     * with its point moved once, and trailing zeros cannot overflow. */
    long zeros = 0, decimals = -places;
    bool behind_point = false;
    const char *at = text + (*text == '-');
    for (*value = 0; ms_is_digit(*at) || *at == '.'; at++) {
        decimals += behind_point;
        behind_point |= *at == '.';
        zeros += *at == '0';
        if (*at == '.' || *at == '0')
            continue;
        if (!shift_left(value, zeros + 1))
            return false;
        *value += *at - '0';
        zeros = 0;
    }
    long exponent = ms_lower_case(*at) == 'e' ? strtol(at + 1, NULL, 10) : 0;
    if (*value != 0 && (exponent < decimals - zeros || exponent > MS_MAX_FILE_SIZE ||
                        !shift_left(value, exponent + zeros - decimals)))
        return false;
    *value = *text == '-' ? -*value : *value;
    return true;
}
