/* Writes a clip as text, and reads one from what people copy. */
#include "editor/document/clipboard.h"

#include "core/text.h"
#include "editor/document/table.h"
#include "files/level_file.h"

enum {
    PORTALS = MS_LAYER_COUNT
};

typedef struct {
    MsClip *clip;
    MsForeignValues *foreign;
    MsMode mode;
    int line;
    int section; /* an MsLayer, or PORTALS */
    int rows[MS_LAYER_COUNT];
    GError **error;
} Reader;

static const char *section_name(int section)
{
    return section == PORTALS ? "portals" : ms_layer_name(section);
}

/* Pasted cells bring blank layers with them, so those need no text. */
static MsLayerSet layers_worth_writing(const MsClip *clip, MsMode mode)
{
    MsLayerSet layers = clip->portal_count > 0 ? MS_PORTAL_LAYER : 0;
    bool has_cells = clip->layers & 1 << MS_LAYER_CELLS;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        bool implied = has_cells && layer != MS_LAYER_CELLS && !(MS_FLOW_LAYERS & 1 << layer) &&
                       ms_board_layer_is_default(&clip->board, mode, layer);
        if (!implied && ms_layer_in_mode(layer, mode))
            layers |= 1U << layer;
    }
    return layers & clip->layers;
}

static void write_grid(GString *text, const MsBoard *board, MsMode mode, MsLayer layer)
{
    MS_FOR_EACH_CELL (cell, board) {
        g_string_append_c(text, ms_tile_symbol(mode, layer, ms_board_get(board, layer, cell)));
        if (cell.x == board->width - 1)
            g_string_append_c(text, '\n');
    }
}

char *ms_clip_write(const MsClip *clip, MsMode mode)
{
    GString *text = g_string_new(NULL);
    MsLayerSet layers = layers_worth_writing(clip, mode);
    for (int section = 0; section <= PORTALS; section++) {
        if (!(layers & 1U << section))
            continue;
        if (layers != 1 << MS_LAYER_CELLS)
            g_string_append_printf(text, "%s%s\n", text->len ? "\n" : "", section_name(section));
        if (section != PORTALS)
            write_grid(text, &clip->board, mode, section);
    }
    for (int i = 0; i < clip->portal_count; i++)
        g_string_append_printf(text, "%s-%s\n", ms_cell_name(clip->portals[i].from).text,
                               ms_cell_name(clip->portals[i].to).text);
    return g_string_free(text, FALSE);
}

G_GNUC_PRINTF(2, 3) static bool fail(const Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (reader->line > 0)
        g_set_error(reader->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("Line %d: %s"),
                    reader->line, cause);
    else
        g_set_error_literal(reader->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
    return false;
}

/* -1 for a word that names no section. */
static int section_named(const char *word)
{
    for (int section = 0; section <= PORTALS; section++) {
        g_autofree char *with_colon = g_strconcat(section_name(section), ":", NULL);
        if (g_ascii_strcasecmp(word, section_name(section)) == 0 ||
            g_ascii_strcasecmp(word, with_colon) == 0)
            return section;
    }
    return -1;
}

static bool read_portal(Reader *reader, const char *text)
{
    MsClip *clip = reader->clip;
    MsPortal portal;
    const char *rest = ms_cell_parse(text, &portal.from);
    rest = rest && *rest == '-' ? ms_cell_parse(rest + 1, &portal.to) : NULL;
    if (!rest || *rest || !ms_board_contains(&clip->board, portal.from) ||
        !ms_board_contains(&clip->board, portal.to) || clip->portal_count == MS_MAX_PORTALS)
        return fail(reader, _("a portal is two cells of the grid, such as c6-f1."));
    clip->portals[clip->portal_count++] = portal;
    return true;
}

static bool read_row(Reader *reader, const char *symbols)
{
    const MsSizeLimits *limits = ms_size_limits(reader->mode);
    MsBoard *board = &reader->clip->board;
    MsLayer layer = reader->section;
    MsCell cell = {0, reader->rows[layer]++};
    for (const char *at = symbols; *at; at++, cell.x++) {
        MsTile tile;
        if (!ms_layer_in_mode(layer, reader->mode) ||
            !ms_tile_parse(reader->mode, layer, *at, &tile))
            return fail(reader, _("“%.*s” is not a symbol of this level’s %s layer."),
                        (int)(g_utf8_next_char(at) - at), at, ms_layer_name(layer));
        if (cell.x >= limits->max_width || cell.y >= limits->max_height)
            return fail(reader, _("a board has at most %d columns and %d rows."), limits->max_width,
                        limits->max_height);
        ms_board_set(board, layer, cell, tile);
    }
    if (board->width > 0 && cell.x != board->width)
        return fail(reader, _("this row is %d wide, but the first is %d."), cell.x, board->width);
    board->width = cell.x;
    board->height = MAX(board->height, cell.y + 1);
    return true;
}

/* The rows between two headings. */
typedef struct {
    GArray *const *rows;
    guint count;
} Block;

static bool is_symbols(const Reader *reader, const char *text)
{
    MsTile tile;
    while (*text && ms_tile_parse(reader->mode, reader->section, *text, &tile))
        text++;
    return !*text;
}

/* Whether each field is a whole row of the board, rather than one cell. That is so where each has a
 * line to itself, and in a level file's list of strings. */
static bool holds_whole_rows(const Reader *reader, Block block, bool has_key)
{
    const GArray *row = block.rows[0];
    const MsField *first = ms_row_field(row, 0), *last = ms_row_field(row, row->len - 1);
    if (block.count == 1 && first->kind == MS_FIELD_QUOTED)
        return has_key || row->len == 1 || last->line > first->line ||
               (strlen(first->text) > 1 && is_symbols(reader, first->text));
    for (guint i = 0; i < block.count; i++)
        if (block.rows[i]->len > 1)
            return false;
    return true;
}

static bool read_whole_rows(Reader *reader, const GArray *fields)
{
    for (guint i = 0; i < fields->len; i++) {
        const MsField *field = ms_row_field(fields, i);
        g_autoptr(GString) text = g_string_new(field->text);
        g_string_replace(text, " ", "", 0);
        reader->line = field->line;
        if (!(reader->section == PORTALS ? read_portal : read_row)(reader, text->str))
            return false;
    }
    return true;
}

/* Digits are crates here and colours or tile numbers elsewhere, so by themselves they prove
 * nothing. */
static bool is_foreign(const Reader *reader, Block block)
{
    bool has_digit = false, has_other_symbol = false;
    for (guint i = 0; i < block.count; i++)
        for (guint j = 0; j < block.rows[i]->len; j++) {
            const char *text = ms_row_field(block.rows[i], j)->text;
            if (strlen(text) > 1 || !is_symbols(reader, text))
                return true;
            has_digit |= g_ascii_isdigit(*text);
            has_other_symbol |= *text && !g_ascii_isdigit(*text);
        }
    return has_digit && !has_other_symbol;
}

/* An empty field is the default. */
static bool read_cells(Reader *reader, const GArray *fields, bool foreign)
{
    reader->line = ms_row_field(fields, 0)->line;
    g_autoptr(GString) symbols = g_string_new(NULL);
    for (guint x = 0; x < fields->len; x++) {
        const char *text = ms_row_field(fields, x)->text;
        if (!foreign && g_utf8_strlen(text, -1) > 1)
            return fail(reader, _("a field holds more than one symbol."));
        g_string_append(symbols, *text && !foreign ? text : ".");
    }
    MsCell cell = {0, reader->rows[reader->section]};
    if (!read_row(reader, symbols->str))
        return false;

    for (; foreign && cell.x < (int)fields->len; cell.x++) {
        const char *text = ms_row_field(fields, cell.x)->text;
        if (*text && !ms_foreign_add(reader->foreign, reader->mode, text, cell))
            return fail(reader, _("a table can have up to %d different values, all of them short."),
                        MS_MAX_FOREIGN_VALUES);
    }
    return true;
}

static bool read_block(Reader *reader, Block block, bool has_key)
{
    if (block.count == 0)
        return true;
    bool whole_rows = reader->section == PORTALS || holds_whole_rows(reader, block, has_key);
    bool foreign = reader->section == MS_LAYER_CELLS && is_foreign(reader, block);
    for (guint i = 0; i < block.count; i++)
        if (!(whole_rows ? read_whole_rows(reader, block.rows[i])
                         : read_cells(reader, block.rows[i], foreign)))
            return false;
    return true;
}

static bool is_heading(const GArray *row)
{
    const MsField *first = ms_row_field(row, 0);
    return first->kind == MS_FIELD_KEY ||
           (row->len == 1 && first->kind == MS_FIELD_BARE && section_named(first->text) >= 0);
}

/* Another tool has its own key for its grid, which does no harm where nothing else was copied. */
static bool read_heading(Reader *reader, const MsField *heading, bool heads_all)
{
    reader->line = heading->line;
    if (section_named(heading->text) >= 0)
        reader->section = section_named(heading->text);
    else if (!heads_all && g_ascii_strcasecmp(heading->text, "board") != 0)
        return fail(reader, _("copy either the whole level file or only rows of its board."));
    return true;
}

static bool check_quotes(Reader *reader, const GPtrArray *table)
{
    for (guint i = 0; i < table->len; i++) {
        const GArray *row = table->pdata[i];
        for (guint j = 0; j < row->len; j++) {
            reader->line = ms_row_field(row, j)->line;
            if (ms_row_field(row, j)->kind == MS_FIELD_UNCLOSED)
                return fail(reader, _("a quotation mark is missing."));
        }
    }
    return true;
}

static bool read_table(Reader *reader, const GPtrArray *table)
{
    GArray *const *rows = (GArray *const *)table->pdata;
    for (guint next = 0; next < table->len;) {
        const MsField *heading = is_heading(rows[next]) ? ms_row_field(rows[next++], 0) : NULL;
        Block block = {rows + next, 0};
        for (; next < table->len && !is_heading(rows[next]); next++)
            block.count++;
        bool heads_all = block.count > 1 && block.count == table->len - 1;
        if ((heading && !read_heading(reader, heading, heads_all)) ||
            !read_block(reader, block, heading && heading->kind == MS_FIELD_KEY))
            return false;
    }
    return true;
}

static bool finish(Reader *reader)
{
    MsClip *clip = reader->clip;
    reader->line = 0;
    if (clip->board.width == 0)
        return fail(reader, _("The clipboard holds no grid of symbols."));
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        if (reader->rows[layer] > 0 && reader->rows[layer] < clip->board.height)
            return fail(reader, _("The %s layer has fewer rows than another."),
                        ms_layer_name(layer));
        clip->layers |= (reader->rows[layer] > 0) << layer;
    }
    if (clip->layers & 1 << MS_LAYER_CELLS)
        clip->layers |= MS_ALL_LAYERS & ~MS_FLOW_LAYERS;
    if (clip->portal_count > 0)
        clip->layers |= MS_PORTAL_LAYER;
    return true;
}

static bool read_level(const Reader *reader, const MsLevel *level)
{
    if (level->mode != reader->mode)
        return fail(reader, _("The copied level is of another mode."));
    ms_level_copy_area(level, ms_area_whole(&level->board), MS_ALL_LAYERS, reader->clip);
    return true;
}

gboolean ms_clip_parse(const char *text, MsMode mode, MsClip *clip, MsForeignValues *foreign,
                       GError **error)
{
    *clip = (MsClip){0};
    foreign->count = 0;
    Reader reader = {.clip = clip, .foreign = foreign, .mode = mode, .error = error};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(MsLevelFile) file = ms_level_file_parse(bytes);
    if (file->level)
        return read_level(&reader, file->level);

    g_autoptr(GPtrArray) table = ms_table_split(text);
    return check_quotes(&reader, table) && read_table(&reader, table) && finish(&reader);
}
