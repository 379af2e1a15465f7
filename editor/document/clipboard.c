/* Reads a clip from what people copy. */
#include "editor/document/clipboard.h"

#include "cleanup.h"
#include "core/fitting.h"
#include "core/text.h"
#include "editor/document/clip_text.h"
#include "editor/document/table.h"
#include "files/json_file.h"

typedef struct {
    MsClip *clip;
    MsForeignValues *foreign;
    const MsLevel *level;
    MsLegend legend;    /* the text's own */
    GPtrArray *lacking; /* the names that the level's kit does not have */
    bool has_lines;     /* whose numbers mean something to whoever copied the text */
    int line;
    int section;
    int rows[MS_LAYER_COUNT];
    GError **error;
} Reader;

G_GNUC_PRINTF(2, 3) static bool fail(const Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (reader->has_lines && reader->line > 0)
        g_set_error(reader->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("Line %d: %s"),
                    reader->line, cause);
    else
        g_set_error_literal(reader->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
    return false;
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

/* A thing that the kit lacks is noted and left as nothing, so that one message can name them all.
 */
static bool read_thing(Reader *reader, const char *const *words, MsTile *tile)
{
    const MsKit *kit = reader->level->kit;
    *tile = (MsTile){0};
    if (!words[0] || !ms_tile_read_details(words + 1, tile))
        return fail(reader, _("a kit’s thing is written like “a vase hp=2 red” in the legend, and "
                              "like “c3 pie 2x2” if it is big."));
    MsThing thing = ms_thing_find(kit, words[0]);
    if (ms_thing_is_built_in(thing) || !ms_thing_in_mode(thing, reader->level->mode)) {
        if (!g_ptr_array_find_with_equal_func(reader->lacking, words[0], g_str_equal, NULL))
            g_ptr_array_add(reader->lacking, g_strdup(words[0]));
        *tile = (MsTile){0};
        return true;
    }
    MsTile written = *tile;
    written.thing = (uint16_t)thing;
    *tile = ms_tile_fitted(kit, written);
    if (ms_tile_is_big(*tile) != (reader->section == MS_SECTION_BIG) ||
        (ms_tile_is_big(written) &&
         (written.width != tile->width || written.height != tile->height)))
        return fail(reader, _("“%s” has another size in this level’s kit."), words[0]);
    return true;
}

static bool read_legend_entry(Reader *reader, const char *const *words)
{
    MsLegendEntry entry = {.symbol = g_utf8_get_char(words[0])};
    if (g_utf8_strlen(words[0], -1) != 1 || !ms_legend_allows(entry.symbol) ||
        ms_legend_find_symbol(&reader->legend, entry.symbol) ||
        reader->legend.count == MS_MAX_LEGEND)
        return fail(reader, _("“%s” cannot be one more symbol of the legend."), words[0]);
    if (!read_thing(reader, words + 1, &entry.tile))
        return false;
    ms_legend_add(&reader->legend, entry);
    return true;
}

static bool is_free(const Reader *reader, MsLayer layer, MsArea area)
{
    const MsBoard *board = &reader->clip->board;
    MS_FOR_EACH_CELL_IN (cell, area)
        if (!ms_board_contains(board, cell) ||
            (ms_board_thing(board, layer, cell) &&
             ms_board_thing(board, layer, cell) != MS_THING_DEALT))
            return false;
    return true;
}

static bool read_big_thing(Reader *reader, const char *const *words)
{
    MsTile tile;
    if (!read_thing(reader, words + 1, &tile))
        return false;
    if (reader->lacking->len > 0)
        return true;
    MsCell corner;
    const char *rest = ms_cell_parse(words[0], &corner);
    MsLayer layer = ms_thing_layer(tile.thing);
    if (!rest || *rest || !is_free(reader, layer, ms_tile_extent(tile, corner)) ||
        (layer == MS_LAYER_CELLS && reader->rows[layer] == 0))
        return fail(reader, _("the grid has no room for “%s” at %s."), words[1], words[0]);
    ms_board_set_whole(&reader->clip->board, layer, corner, tile);
    reader->clip->layers |= 1U << layer;
    return true;
}

static const MsLegend *legend_of(const Reader *reader)
{
    return reader->legend.count > 0 ? &reader->legend : &reader->level->legend;
}

/* The symbol at the start of `text`, in the layer that is being read. */
static bool parse_symbol(const Reader *reader, const char *text, MsTile *tile)
{
    MsMode mode = reader->level->mode;
    const MsLegendEntry *entry = ms_legend_find_symbol(legend_of(reader), g_utf8_get_char(text));
    if (entry && (int)ms_thing_layer(entry->tile.thing) == reader->section) {
        *tile = entry->tile;
        return true;
    }
    return ms_layer_in_mode(reader->section, mode) &&
           ms_tile_parse(mode, reader->section, *text, tile);
}

static bool read_row(Reader *reader, const char *symbols)
{
    const MsSizeLimits *limits = ms_size_limits(reader->level->mode);
    MsBoard *board = &reader->clip->board;
    MsLayer layer = reader->section;
    MsCell cell = {0, reader->rows[layer]++};
    for (const char *at = symbols; *at; at = g_utf8_next_char(at), cell.x++) {
        MsTile tile;
        if (!parse_symbol(reader, at, &tile))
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
    while (*text && parse_symbol(reader, text, &tile))
        text = g_utf8_next_char(text);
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
               (g_utf8_strlen(first->text, -1) > 1 && is_symbols(reader, first->text));
    for (guint i = 0; i < block.count; i++)
        if (block.rows[i]->len > 1)
            return false;
    return true;
}

static bool read_line(Reader *reader, const char *line)
{
    g_auto(GStrv) split = g_regex_split_simple("[ \u00A0]+", line, 0, 0);
    const char *const *words = (const char *const *)split;
    if (reader->section == MS_SECTION_LEGEND)
        return !words[0] || read_legend_entry(reader, words);
    if (reader->section == MS_SECTION_BIG)
        return !words[0] || read_big_thing(reader, words);
    g_autofree char *joined = g_strjoinv("", split);
    return (reader->section == MS_SECTION_PORTALS ? read_portal : read_row)(reader, joined);
}

static bool read_whole_rows(Reader *reader, const GArray *fields)
{
    for (guint i = 0; i < fields->len; i++) {
        const MsField *field = ms_row_field(fields, i);
        reader->line = field->line;
        if (!read_line(reader, field->text))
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
            if (g_utf8_strlen(text, -1) > 1 || !is_symbols(reader, text))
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
        if (*text && !ms_foreign_add(reader->foreign, reader->level, text, cell))
            return fail(reader, _("a table can have up to %d different values, all of them short."),
                        MS_MAX_FOREIGN_VALUES);
    }
    return true;
}

static bool read_block(Reader *reader, Block block, bool has_key)
{
    if (block.count == 0)
        return true;
    bool whole_rows = reader->section >= MS_LAYER_COUNT || holds_whole_rows(reader, block, has_key);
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
           (row->len == 1 && first->kind == MS_FIELD_BARE && ms_section_named(first->text) >= 0);
}

/* Another tool has its own key for its grid, which does no harm where nothing else was copied. */
static bool read_heading(Reader *reader, const MsField *heading, bool heads_all)
{
    reader->line = heading->line;
    if (ms_section_named(heading->text) >= 0)
        reader->section = ms_section_named(heading->text);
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

/* Reads the sections from `first` to `last`, and passes over the others. */
static bool read_sections(Reader *reader, const GPtrArray *table, int first, int last)
{
    GArray *const *rows = (GArray *const *)table->pdata;
    reader->section = MS_LAYER_CELLS;
    for (guint next = 0; next < table->len;) {
        const MsField *heading = is_heading(rows[next]) ? ms_row_field(rows[next++], 0) : NULL;
        Block block = {rows + next, 0};
        for (; next < table->len && !is_heading(rows[next]); next++)
            block.count++;
        bool heads_all = block.count > 1 && block.count == table->len - 1;
        if (heading && !read_heading(reader, heading, heads_all))
            return false;
        if (reader->section >= first && reader->section <= last &&
            !read_block(reader, block, heading && heading->kind == MS_FIELD_KEY))
            return false;
    }
    return true;
}

/* The grids need the legend, and big things need the grids. But what the kit lacks explains any
 * fault in the grids, so it is told first. */
static bool read_table(Reader *reader, const GPtrArray *table)
{
    if (!read_sections(reader, table, MS_SECTION_LEGEND, MS_SECTION_LEGEND))
        return false;
    bool read = (reader->lacking->len > 0 ||
                 read_sections(reader, table, MS_LAYER_CELLS, MS_SECTION_PORTALS)) &&
                read_sections(reader, table, MS_SECTION_BIG, MS_SECTION_BIG);
    if (!read || reader->lacking->len == 0)
        return read;
    reader->line = 0;
    g_autofree char *names = g_strjoinv(", ", (char **)reader->lacking->pdata);
    return fail(reader,
                reader->level->kit ? _("This level’s kit lacks: %s.")
                                   : _("This level has no kit, and so lacks: %s."),
                names);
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

/* The symbols of the level's legend that a table would take for its own. */
static char *list_punctuation(const MsLegend *legend)
{
    GString *used = g_string_new(NULL);
    for (const char *mark = MS_TABLE_PUNCTUATION; *mark; mark++)
        if (ms_legend_find_symbol(legend, (uint32_t)*mark))
            g_string_append_c(used, *mark);
    return g_string_free(used, FALSE);
}

static bool read_text(Reader *reader, const char *text)
{
    g_autofree char *plain = list_punctuation(&reader->level->legend);
    g_autoptr(GPtrArray) table = ms_table_split(text, plain);
    return check_quotes(reader, table) && read_table(reader, table) && finish(reader);
}

/* A copied level is read from its text, which names its things, since it may have another kit. */
static bool read_level(Reader *reader, const MsLevel *copied)
{
    if (copied->mode != reader->level->mode)
        return fail(reader, _("The copied level is of another mode."));
    g_autofree MsClip *whole = g_new(MsClip, 1);
    ms_level_copy_area(copied, ms_area_whole(&copied->board), MS_ALL_LAYERS, whole);
    g_autofree char *text = ms_clip_write(whole, copied);
    reader->has_lines = false;
    return read_text(reader, text);
}

/* The text does not say which folder a kit's path starts from, so this level's kit stands in. */
static bool read_level_or_text(Reader *reader, const char *text)
{
    const MsKit *kit = reader->level->kit;
    g_auto(MsFindings) faults = {0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    MsSource *source = ms_file_parse_json(bytes, &faults);
    g_autofree char *kit_path = ms_source_kit_path(source);
    g_autoptr(MsLevel) copied = ms_source_read_level(source, (MsNamedKit){kit, ""}, &faults);
    ms_source_free(source);
    if (copied)
        return read_level(reader, copied);
    if (!kit_path)
        return read_text(reader, text);
    if (!kit)
        return fail(reader, _("The copied level needs the kit “%s”, and this level has none."),
                    kit_path);
    return fail(reader, _("The copied level does not read with this level’s kit: %s."),
                faults.items[0].message);
}

gboolean ms_clip_parse(const char *text, const MsLevel *level, MsClip *clip,
                       MsForeignValues *foreign, GError **error)
{
    *clip = (MsClip){0};
    foreign->count = 0;
    g_autoptr(GPtrArray) lacking = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    Reader reader = {clip, foreign, level, .lacking = lacking, .has_lines = true, .error = error};
    bool read = read_level_or_text(&reader, text);
    ms_legend_clear(&reader.legend);
    return read;
}
