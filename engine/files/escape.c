/* Keeps users' text as text. */
#include "files/escape.h"

#include <stdbool.h>
#include <string.h>

/* A format's own spelling of some ASCII characters. */
typedef const char *const Spellings[128];

/* Control characters, and those that break a line, reorder it or are barred from XML. */
static bool is_hazard(gunichar character)
{
    return g_unichar_iscntrl(character) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE ||
           character == 0xFFFF;
}

static void spell_out(GString *escaped, gunichar character)
{
    if (character == '\n')
        g_string_append(escaped, "\\n");
    else if (character == '\t')
        g_string_append(escaped, "\\t");
    else if (character < 0x80)
        g_string_append_printf(escaped, "\\x%02x", character);
    else
        g_string_append_printf(escaped, "\\u%04x", character);
}

static char *escape(const char *text, Spellings spellings)
{
    GString *escaped = g_string_new(NULL);
    while (*text) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (!g_unichar_validate(character)) {
            g_string_append_printf(escaped, "\\x%02x", (guchar)*text++);
            continue;
        }
        if (character < 0x80 && spellings[character])
            g_string_append(escaped, spellings[character]);
        else if (is_hazard(character))
            spell_out(escaped, character);
        else
            g_string_append_unichar(escaped, character);
        text = g_utf8_next_char(text);
    }
    return g_string_free(escaped, FALSE);
}

char *ms_escape_terminal(const char *text)
{
    static Spellings none;
    return escape(text, none);
}

char *ms_escape_markup(const char *text)
{
    static Spellings entities = {
        ['&'] = "&amp;",  ['<'] = "&lt;",  ['>'] = "&gt;",   ['"'] = "&quot;",
        ['\''] = "&#39;", ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;",
    };
    return escape(text, entities);
}

char *ms_escape_csv(const char *text)
{
    static Spellings quoted = {['"'] = "\"\"", ['\n'] = "\n"};
    g_autofree char *escaped = escape(text, quoted);
    char first = escaped[strspn(escaped, " \n")];
    bool formula = first && strchr("=+-@", first);
    return g_strconcat(formula ? "\"'" : "\"", escaped, "\"", NULL);
}

char *ms_escape_annotation_message(const char *text)
{
    static Spellings percents = {['%'] = "%25", ['\r'] = "%0D", ['\n'] = "%0A"};
    return escape(text, percents);
}

char *ms_escape_annotation_property(const char *text)
{
    static Spellings percents = {
        ['%'] = "%25", ['\r'] = "%0D", ['\n'] = "%0A", [':'] = "%3A", [','] = "%2C",
    };
    return escape(text, percents);
}

char *ms_escape_printed_json(const char *json)
{
    g_autofree char *valid = g_utf8_make_valid(json, -1);
    static Spellings delete = {[0x7F] = "\\u007f"};
    return escape(valid, delete);
}

int ms_text_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}
