/* Quotes the line that a finding is about, and marks the place under it. */
#include "output/excerpt.h"

#include "files/escape.h"
#include "format/characters.h"

/* A long line is cut to about this many characters on each side of the mark. */
enum {
    REACH = 44
};

/* The finding's own column, and in a board's row those of its other cells. */
static bool is_marked(const MsFinding *finding, int column)
{
    MsCell cell;
    if (column == finding->column)
        return true;
    if (!finding->at_symbol || !ms_cell_set_list(&finding->cells, &cell, 1))
        return false;
    cell.x += column - finding->column;
    return cell.x >= 0 && cell.x < MS_MAX_WIDTH && ms_cell_set_has(&finding->cells, cell);
}

/* A byte that is not UTF-8 counts as a character. */
static size_t character_size(const char *text, const char *end)
{
    bool valid = g_unichar_validate(g_utf8_get_char_validated(text, end - text));
    return valid ? (size_t)(g_utf8_next_char(text) - text) : 1;
}

/* A tab becomes a space, since no terminal's tab stops are known. */
static char *show_character(const char *text, size_t size)
{
    if (*text == '\0')
        return g_strdup("\\x00");
    g_autofree char *character = *text == '\t' ? g_strdup(" ") : g_strndup(text, size);
    return ms_escape_terminal(character);
}

static void append(GString *quote, GString *marks, const char *shown, bool marked)
{
    g_string_append(quote, shown);
    for (int width = MAX(ms_text_width(shown), marked); width > 0; width--)
        g_string_append_c(marks, marked ? '^' : ' ');
}

static void lay_out(const char *text, const char *end, const MsFinding *finding, GString *quote,
                    GString *marks)
{
    int first = finding->column > 2 * REACH - 8 ? finding->column - REACH : 1;
    int column = first;
    if (first > 1)
        append(quote, marks, "…", false);
    for (text = ms_utf8_skip(text, first - 1); text < end && column < first + 2 * REACH; column++) {
        size_t size = character_size(text, end);
        g_autofree char *shown = show_character(text, size);
        append(quote, marks, shown, is_marked(finding, column));
        text += size;
    }
    append(quote, marks, text < end ? "…" : "", column <= finding->column);
}

void excerpt_print(FILE *stream, const MsSource *source, const MsFinding *finding, Style style)
{
    size_t length = 0;
    const char *text = ms_source_line(source, finding->line, &length);
    if (!text || length == 0)
        return;
    g_autoptr(GString) quote = g_string_new(NULL);
    g_autoptr(GString) marks = g_string_new(NULL);
    lay_out(text, text + length, finding, quote, marks);

    g_autofree char *number = g_strdup_printf("%5d", finding->line);
    print(stream, STYLE_FAINT, "%s | ", number);
    print_line(stream, "%s", quote->str);
    print(stream, STYLE_FAINT, "%*s | ", (int)strlen(number), "");
    print(stream, style, "%s", g_strchomp(marks->str));
    fputc('\n', stream);
}
