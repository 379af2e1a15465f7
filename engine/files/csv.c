/* Reads CSV as RFC 4180 has it, with any separator and any kind of line end. */
#include "files/csv.h"

enum {
    MOST_DIGITS = 10
};

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

/* The length of what stands before the next separator or line end. */
static size_t bare_length(const MsCsv *csv, const char *at)
{
    return strcspn(at, (const char[]){csv->separator, '\r', '\n', '\0'});
}

/* The quotation mark that closes the one at `open`, or else the end of the text. */
static const char *find_closing_quote(const char *open)
{
    const char *at = open + 1 + strcspn(open + 1, "\"");
    while (at[0] && at[1] == '"')
        at += 2 + strcspn(at + 2, "\"");
    return at;
}

static void advance(MsCsv *csv, const char *end)
{
    for (; csv->at < end; csv->at++)
        csv->lines_passed += *csv->at == '\n' || (*csv->at == '\r' && csv->at[1] != '\n');
}

/* NULL where the field only starts with a quotation mark, as in: "Big" crate. */
static char *take_quoted(MsCsv *csv, const char *open)
{
    const char *close = find_closing_quote(open);
    if (!*close || bare_length(csv, skip_spaces(close + 1)) > 0) {
        csv->unclosed |= close >= open + strcspn(open, "\r\n");
        return NULL;
    }
    GString *field = g_string_new(NULL);
    for (const char *at = open + 1; at < close; at += 1 + (*at == '"'))
        g_string_append_c(field, *at);
    advance(csv, skip_spaces(close + 1));
    return g_string_free(field, FALSE);
}

static char *take_field(MsCsv *csv)
{
    const char *start = skip_spaces(csv->at);
    char *field = *start == '"' ? take_quoted(csv, start) : NULL;
    if (field)
        return field;
    csv->at = start + bare_length(csv, start);
    return g_strndup(start, csv->at - start);
}

/* Unlike g_strstrip, this knows the no-break spaces that come with a copy from a web page. */
static char *trim(char *field)
{
    const char *start = field, *end = field + strlen(field);
    while (g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    memmove(field, start, end - start);
    field[end - start] = '\0';
    return field;
}

GStrv ms_csv_next_row(MsCsv *csv)
{
    if (!*csv->at)
        return NULL;
    csv->row_line = csv->lines_passed + 1;
    csv->unclosed = false;
    GPtrArray *fields = g_ptr_array_new();
    g_ptr_array_add(fields, trim(take_field(csv)));
    while (*csv->at == csv->separator) {
        csv->at++;
        g_ptr_array_add(fields, trim(take_field(csv)));
    }
    advance(csv, csv->at + (*csv->at == '\r'));
    advance(csv, csv->at + (*csv->at == '\n'));
    g_ptr_array_add(fields, NULL);
    return (GStrv)g_ptr_array_free(fields, FALSE);
}

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

static bool sets_off_thousands(gunichar mark, char point)
{
    return mark == (point == '.' ? ',' : '.') || mark == '\'' || mark == U'’' || mark == '_' ||
           g_unichar_type(mark) == G_UNICODE_SPACE_SEPARATOR;
}

/* What follows the digits and their marks, or NULL. All groups but the last may have two digits in
 * place of three, as in India. */
static const char *skip_whole_part(const char *text, char point)
{
    size_t group = count_digits(text);
    const char *at = text + group;
    gunichar mark = g_utf8_get_char(at);
    if (!sets_off_thousands(mark, point))
        return group > 0 ? at : NULL;
    if (group == 0 || group > 3 || *text == '0')
        return NULL;
    do {
        group = count_digits(g_utf8_next_char(at));
        at = g_utf8_next_char(at) + group;
    } while ((group == 2 || group == 3) && g_utf8_get_char(at) == mark);
    return group == 3 ? at : NULL;
}

static bool read_digits(const char *text, const char *end, int64_t *count)
{
    *count = 0;
    for (int digits = 0; text < end; text++) {
        if (!g_ascii_isdigit(*text))
            continue;
        *count = *count * 10 + (*text - '0');
        digits += *count > 0;
        if (digits > MOST_DIGITS)
            return false;
    }
    return true;
}

/* How far an exponent such as "E+03" moves the point. 0 for no text, and -1 for any other. */
static int read_exponent(const char *text)
{
    guint64 places = 0;
    bool is_sound = !*text || (g_ascii_tolower(*text) == 'e' &&
                               g_ascii_string_to_unsigned(text + 1 + (text[1] == '+'), 10, 0,
                                                          MOST_DIGITS, &places, NULL));
    return is_sound ? (int)places : -1;
}

bool ms_csv_read_count(const char *text, char point, int64_t *count)
{
    text += *text == '+' || *text == '\''; /* a spreadsheet marks a number as text by the latter */
    const char *whole_end = skip_whole_part(text, point);
    if (!whole_end)
        return false;
    const char *decimals = whole_end + (*whole_end == point);
    const char *end = decimals + count_digits(decimals);
    int places = read_exponent(end);
    /* An exponent that passes the last digit, as in 1.2E+06, shows that the count was rounded. */
    if (places < 0 || places > end - decimals)
        return false;
    const char *fraction = decimals + places;
    return fraction + strspn(fraction, "0") == end && read_digits(text, fraction, count);
}
