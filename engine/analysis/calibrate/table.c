/* Reads a table of what players did.
 *
 * A table does not say which separator and which decimal mark it has, so each is tried. The right
 * separator shows a header. The right mark makes every count whole, with no more wins than
 * attempts. Where both marks do so and disagree, as for 120.000, the table is refused. */
#include "analysis/calibrate/table.h"

#include <inttypes.h>

#include "analysis/calibrate/columns.h"
#include "files/csv.h"
#include "files/errors.h"
#include "format/characters.h"

enum {
    MOST_TITLE_ROWS = 200
};

/* The table as it reads with one decimal mark, up to its first fault. */
typedef struct {
    MsCsv csv;
    char point;
    const MsLevelNames *names;
    MsHeader header;
    GArray *rows;
    char *fault;
    bool fault_is_of_mark; /* so that a fault of the other reading in the same row tells more */
    /* The first count that the other mark reads as another number. */
    int doubtful_line;
    MsPhrase doubtful;
} Reading;

static void clear_row(gpointer row)
{
    g_free(((MsTableRow *)row)->level);
}

static void reading_clear(Reading *reading)
{
    g_array_unref(reading->rows);
    g_free(reading->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static MsPhrase shown(const char *field)
{
    return ms_excerpt(field, strlen(field));
}

static GArray *refuse(GError **error, const char *path, int line, const char *cause)
{
    g_autofree char *place = line > 0 ? g_strdup_printf("%s:%d", path, line) : g_strdup(path);
    ms_file_fail(error, MS_ACCESS_READ, place, G_IO_ERROR_INVALID_DATA, cause);
    return NULL;
}

/* Gives the row that is most like a header, and sets `start` just before it. */
static MsHeader find_header(const char *text, MsCsv *start)
{
    MsHeader best = {0};
    *start = (MsCsv){0};
    for (const char *separator = ",;\t|"; *separator; separator++) {
        MsCsv csv = {.at = text, .separator = *separator};
        for (int row = 0; row < MOST_TITLE_ROWS && *csv.at; row++) {
            MsCsv before = csv;
            g_auto(GStrv) fields = ms_csv_next_row(&csv);
            MsHeader header = ms_header_read(fields);
            if (header.found > best.found) {
                best = header;
                *start = before;
            }
        }
    }
    return best;
}

static char *explain_missing_header(const MsHeader *header)
{
    if (header->found < MS_COLUMN_COUNT - 1)
        return g_strdup("no row names the columns; put a header such as \"level,attempts,wins\" "
                        "above them, with commas, semicolons or tabs between the columns");
    int missing = 0;
    while (header->places[missing] >= 0)
        missing++;
    return g_strdup_printf("the header has no column for the %s; add one, or rename it to \"%s\"",
                           missing == MS_COLUMN_LEVEL  ? "level"
                           : missing == MS_COLUMN_WINS ? "number of wins"
                                                       : "number of attempts",
                           ms_column_name(missing));
}

static void take_header(Reading *reading, const MsHeader *header, GStrv fields)
{
    reading->header = *header;
    for (int column = 0; column < MS_COLUMN_COUNT && !reading->fault; column++)
        if (header->rivals[column] >= 0)
            reading->fault = g_strdup_printf(
                "both \"%s\" and \"%s\" could be the %s; give only the right one the name \"%s\"",
                shown(fields[header->places[column]]).text,
                shown(fields[header->rivals[column]]).text, ms_column_name(column),
                ms_column_name(column));
}

static const char *field_of(const Reading *reading, GStrv fields, MsColumn column)
{
    int place = reading->header.places[column];
    return place < (int)g_strv_length(fields) ? fields[place] : "";
}

/* The first field with any text, from this place on, or else "". */
static const char *first_text(GStrv fields, int place)
{
    for (int i = 0; fields[i]; i++)
        if (i >= place && *fields[i])
            return fields[i];
    return "";
}

/* Tools have many ways to say that they counted nothing. */
static bool is_absent(const char *field)
{
    static const char *const marks[] = {"",     "-",  "–",   "—",    "n/a",
                                        "#n/a", "na", "nan", "null", "none"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (g_ascii_strcasecmp(field, marks[i]) == 0)
            return true;
    return false;
}

static bool read_count(Reading *reading, const char *field, MsColumn column, int64_t *count)
{
    int64_t other = 0;
    bool other_reads = ms_csv_read_count(field, reading->point == '.' ? ',' : '.', &other);
    if (ms_csv_read_count(field, reading->point, count)) {
        if (other_reads && other != *count && reading->doubtful_line == 0) {
            reading->doubtful_line = reading->csv.row_line;
            reading->doubtful = shown(field);
        }
        return true;
    }
    const char *name = ms_column_name(column);
    reading->fault_is_of_mark = other_reads;
    if (is_absent(field))
        reading->fault = g_strdup_printf("the %s are missing; write 0 if there were none", name);
    else if (other_reads)
        reading->fault = g_strdup_printf("the %s \"%s\" are not written like the counts before "
                                         "them; write all as plain digits, such as 1200",
                                         name, shown(field).text);
    else
        reading->fault = g_strdup_printf("the %s must be a whole number such as 1200, not \"%s\"",
                                         name, shown(field).text);
    return false;
}

static void read_counts(Reading *reading, GStrv fields, MsTableRow *row)
{
    const char *attempts = field_of(reading, fields, MS_COLUMN_ATTEMPTS);
    const char *wins = field_of(reading, fields, MS_COLUMN_WINS);
    if (is_absent(attempts) && is_absent(wins))
        return;
    if (!read_count(reading, attempts, MS_COLUMN_ATTEMPTS, &row->attempts) ||
        (row->attempts == 0 && is_absent(wins)))
        return;
    if (read_count(reading, wins, MS_COLUMN_WINS, &row->wins) && row->wins > row->attempts)
        reading->fault = g_strdup_printf("%s wins are more than %s attempts; count every try as an "
                                         "attempt, the won ones too",
                                         shown(wins).text, shown(attempts).text);
}

static bool has_digit(GStrv fields)
{
    while (*fields && !strpbrk(*fields, "0123456789"))
        fields++;
    return *fields != NULL;
}

/* A row without a digit is blank, or a note, or a line of units. */
static void take_stray_row(Reading *reading, GStrv fields, MsTableRow row)
{
    MsHeader header = ms_header_read(fields);
    const char *label = *row.level ? row.level : first_text(fields, 0);
    if (header.found == MS_COLUMN_COUNT) {
        take_header(reading, &header, fields); /* the first, or that of a table pasted below it */
    } else if (has_digit(fields) && !ms_labels_summary(label)) {
        row.level = g_strdup(row.level);
        g_array_append_val(reading->rows, row);
    }
}

static void take_row(Reading *reading, GStrv fields)
{
    MsTableRow row = {reading->csv.row_line,
                      .level = (char *)field_of(reading, fields, MS_COLUMN_LEVEL)};
    row.matches = ms_level_names_find(reading->names, row.level);
    const char *surplus = first_text(fields, reading->header.width);
    if (reading->csv.unclosed) {
        reading->fault = g_strdup("a quotation mark is never closed; close it, or remove it");
    } else if (reading->header.places[MS_COLUMN_LEVEL] > 0 && ms_labels_total(fields[0])) {
        return; /* its level is the sum of the levels' numbers */
    } else if (!row.matches || row.matches->len > 1) {
        take_stray_row(reading, fields, row);
    } else if (*surplus) {
        reading->fault =
            g_strdup_printf("\"%s\" has no column in the header; write counts as plain "
                            "digits, and put quotes around text with a separator in it",
                            shown(surplus).text);
    } else {
        read_counts(reading, fields, &row);
        row.level = g_strdup(row.level);
        g_array_append_val(reading->rows, row);
    }
}

static Reading read_rows(MsCsv start, char point, const MsLevelNames *names)
{
    Reading reading = {start, point, names, .rows = g_array_new(FALSE, FALSE, sizeof(MsTableRow))};
    g_array_set_clear_func(reading.rows, clear_row);
    g_auto(GStrv) titles = ms_csv_next_row(&reading.csv);
    MsHeader header = ms_header_read(titles);
    take_header(&reading, &header, titles);
    for (GStrv fields; !reading.fault && (fields = ms_csv_next_row(&reading.csv));
         g_strfreev(fields))
        take_row(&reading, fields);
    return reading;
}

/* Chooses between the readings with a decimal point and a decimal comma. Where both fail, the one
 * that got further has found the table's real fault, and the other has only used the wrong mark. */
static const Reading *better_of(const Reading *a, const Reading *b)
{
    if (!a->fault || !b->fault)
        return a->fault ? b : a;
    if (a->csv.row_line != b->csv.row_line)
        return a->csv.row_line > b->csv.row_line ? a : b;
    return a->fault_is_of_mark ? b : a;
}

GArray *ms_players_table_read(GBytes *text, const char *path, const MsLevelNames *names,
                              GError **error)
{
    gsize size;
    const char *bytes = g_bytes_get_data(text, &size);
    if (size > 0 && !g_utf8_validate_len(bytes, size, NULL))
        return refuse(error, path, 0, "it is not UTF-8 text; save it as \"CSV UTF-8\"");
    g_autofree char *whole = g_strndup(size > 0 ? bytes : "", size);

    MsCsv start;
    MsHeader header = find_header(whole + (g_str_has_prefix(whole, "\uFEFF") ? 3 : 0), &start);
    if (header.found < MS_COLUMN_COUNT) {
        g_autofree char *cause = explain_missing_header(&header);
        return refuse(error, path, header.found > 1 ? start.lines_passed + 1 : 0, cause);
    }
    g_auto(Reading) with_point = read_rows(start, '.', names);
    g_auto(Reading) with_comma = read_rows(start, ',', names);
    const Reading *reading = better_of(&with_point, &with_comma);
    if (reading->fault)
        return refuse(error, path, reading->csv.row_line, reading->fault);
    if (!with_point.fault && !with_comma.fault && reading->doubtful_line > 0) {
        g_autofree char *cause = g_strdup_printf(
            "in \"%s\", the zeros could be decimals or thousands; write the count as plain digits",
            reading->doubtful.text);
        return refuse(error, path, reading->doubtful_line, cause);
    }
    return g_array_ref(reading->rows);
}
