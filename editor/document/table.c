/* Splits copied text into rows of fields.
 *
 * A bracket ends a row, and so does the end of a line. The exception is a list that is printed with
 * one item a line, which stays one row up to its closing bracket. */
#include "editor/document/table.h"

#define BRACKETS "[]{}"

typedef enum {
    AFTER_NOTHING,
    AFTER_FIELD,
    AFTER_SEPARATOR,
    AFTER_BRACKET,
} Place;

typedef struct {
    const char *separators, *brackets, *quotes;
    bool has_fences; /* as Markdown puts round code */
    GPtrArray *rows;
    GArray *row;         /* the last of them, while it takes more fields */
    GPtrArray *dangling; /* the rows that end in a comma or a semicolon */
    int line, depth, fields_on_line;
    Place place;
} Splitter;

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* Tabs may also be indentation, and spaces may lie between the symbols of a row. */
static const char *choose_separators(const char *text)
{
    bool tab_between_values = matches("[^\\s,;[{](?<!\":) *+\t[\t ]*+\\S", text);
    bool tab_beside_one_symbol = matches("(?m)^(?=.*\t)[\t ]*+\\S?[\t ]*+$", text);
    if (tab_between_values || (tab_beside_one_symbol && !strpbrk(text, ",;" BRACKETS)))
        return "\t";
    bool spaced_numbers = !matches("[^][\\s0-9-]", text) && matches("[0-9] ++[0-9-]", text);
    return spaced_numbers ? " " : ",;";
}

static void clear_field(gpointer field)
{
    g_free(((MsField *)field)->text);
}

static void add_field(Splitter *self, const char *start, size_t length, MsFieldKind kind)
{
    if (!self->row) {
        self->row = g_array_new(FALSE, FALSE, sizeof(MsField));
        g_array_set_clear_func(self->row, clear_field);
        g_ptr_array_add(self->rows, self->row);
    }
    MsField field = {g_strstrip(g_strndup(start, length)), kind, self->line};
    g_array_append_val(self->row, field);
    self->fields_on_line++;
    self->place = AFTER_FIELD;
}

static void end_row(Splitter *self, Place place)
{
    self->row = NULL;
    self->fields_on_line = 0;
    self->place = place;
}

/* Each of these takes the text from its own first character, and returns what follows it. */
static const char *take_quoted(Splitter *self, const char *at)
{
    const char *end = strchr(at + 1, *at);
    if (!end) {
        add_field(self, at, strlen(at), MS_FIELD_UNCLOSED);
        return "";
    }
    const char *next = end + 1 + strspn(end + 1, " ");
    bool is_key = *next == ':';
    if (is_key)
        end_row(self, AFTER_NOTHING);
    add_field(self, at + 1, (size_t)(end - at - 1), is_key ? MS_FIELD_KEY : MS_FIELD_QUOTED);
    if (is_key)
        end_row(self, AFTER_NOTHING);
    return next + is_key;
}

static const char *take_bare(Splitter *self, const char *at)
{
    g_autofree char *ends = g_strconcat(self->separators, self->brackets, NULL);
    size_t length = strcspn(at, ends);
    add_field(self, at, length, MS_FIELD_BARE);
    return at + length;
}

static const char *take_bracket(Splitter *self, const char *at)
{
    self->depth = *at == '[' || *at == '{' ? self->depth + 1 : MAX(self->depth - 1, 0);
    end_row(self, AFTER_BRACKET);
    return at + 1;
}

static const char *take_separator(Splitter *self, const char *at)
{
    if (self->place == AFTER_BRACKET)
        return at + 1;
    if (self->place != AFTER_FIELD)
        add_field(self, "", 0, MS_FIELD_BARE);
    self->place = AFTER_SEPARATOR;
    return at + 1;
}

static const char *take_next(Splitter *self, const char *at)
{
    if (*at != ' ' && strchr(self->separators, *at))
        return take_separator(self, at);
    if (g_ascii_isspace(*at))
        return at + 1;
    if (strchr(self->brackets, *at))
        return take_bracket(self, at);
    return strchr(self->quotes, *at) ? take_quoted(self, at) : take_bare(self, at);
}

static void split_line(Splitter *self, const char *line)
{
    self->line++;
    if (self->has_fences && matches("^\\s*+```", line))
        return;
    while (*line)
        line = take_next(self, line);

    if (self->place == AFTER_SEPARATOR && self->depth == 0) {
        add_field(self, "", 0, MS_FIELD_BARE);
        if (*self->separators != '\t')
            g_ptr_array_add(self->dangling, self->row);
    }
    if (self->depth == 0 || self->fields_on_line > 1)
        end_row(self, AFTER_NOTHING);
    self->fields_on_line = 0;
}

static bool is_rectangle(const GPtrArray *rows, const GPtrArray *shortened)
{
    guint first = 0;
    for (guint i = 0, next = 0; i < rows->len; i++) {
        const GArray *row = rows->pdata[i];
        bool is_shortened = shortened && next < shortened->len && shortened->pdata[next] == row;
        next += is_shortened;
        if (i == 0)
            first = row->len - is_shortened;
        else if (row->len - is_shortened != first)
            return false;
    }
    return true;
}

static guint count_empty_fields(const GPtrArray *rows)
{
    guint count = 0;
    for (guint i = 0; i < rows->len; i++) {
        const GArray *row = rows->pdata[i];
        for (guint j = 0; j < row->len; j++)
            count += !*ms_row_field(row, j)->text;
    }
    return count;
}

/* A comma that ends a line is only punctuation in source code, but in CSV an empty field follows
 * it. The reading that makes all rows equally long wins. Where that does not tell, it is CSV if it
 * has empty fields elsewhere. */
static void drop_dangling_commas(const Splitter *self)
{
    bool even_with = is_rectangle(self->rows, NULL);
    bool even_without = is_rectangle(self->rows, self->dangling);
    bool is_csv = even_with != even_without ? even_with
                                            : count_empty_fields(self->rows) > self->dangling->len;
    for (guint i = 0; !is_csv && i < self->dangling->len; i++) {
        GArray *row = self->dangling->pdata[i];
        g_array_remove_index(row, row->len - 1);
    }
}

static char *without(const char *characters, const char *unwanted)
{
    GString *rest = g_string_new(NULL);
    for (; *characters; characters++)
        if (!strchr(unwanted, *characters))
            g_string_append_c(rest, *characters);
    return g_string_free(rest, FALSE);
}

GPtrArray *ms_table_split(const char *text, const char *plain)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new(valid);
    g_string_replace(clean, "\uFEFF", "", 1);
    g_string_replace(clean, "\r\n", "\n", 0);
    g_strdelimit(clean->str, "\r", '\n');

    g_autoptr(GPtrArray) dangling = g_ptr_array_new();
    plain = strpbrk(text, "\",") ? "" : plain;
    g_autofree char *separators = without(choose_separators(clean->str), plain);
    g_autofree char *brackets = without(BRACKETS, plain), *quotes = without("\"'", plain);
    Splitter self = {.separators = separators,
                     .brackets = brackets,
                     .quotes = quotes,
                     .has_fences = !strchr(plain, '`'),
                     .rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     .dangling = dangling};
    g_auto(GStrv) lines = g_strsplit(clean->str, "\n", -1);
    for (char **line = lines; *line; line++)
        split_line(&self, *line);
    drop_dangling_commas(&self);
    return self.rows;
}
