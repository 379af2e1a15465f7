/* Writes a clip as text, and reads one from what people copy. */
#include "editor/document/clipboard.h"

#include "core/text.h"
#include "files/level_file.h"

enum {
    PORTALS = MS_LAYER_COUNT
};

typedef struct {
    MsClip *clip;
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

/* False for a word that names no section. */
static bool enter_section(Reader *reader, const char *word)
{
    for (int section = 0; section <= PORTALS; section++) {
        g_autofree char *with_colon = g_strconcat(section_name(section), ":", NULL);
        if (g_ascii_strcasecmp(word, section_name(section)) == 0 ||
            g_ascii_strcasecmp(word, with_colon) == 0) {
            reader->section = section;
            return true;
        }
    }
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

static bool read_row(Reader *reader, const char *symbols)
{
    if (reader->section == PORTALS)
        return read_portal(reader, symbols);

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

/* A row of a spreadsheet, in which an empty field is the default. */
static bool read_fields(Reader *reader, const char *line)
{
    g_auto(GStrv) fields = g_strsplit_set(line, "\t,;", -1);
    g_autoptr(GString) symbols = g_string_new(NULL);
    for (char **field = fields; *field; field++) {
        g_strstrip(g_strdelimit(*field, "\"[]", ' '));
        if (g_utf8_strlen(*field, -1) > 1)
            return fail(reader, _("a field holds more than one symbol."));
        g_string_append(symbols, **field ? *field : ".");
    }
    return read_row(reader, symbols->str);
}

/* A line of a level file: between its quotes are keys and rows. */
static bool read_strings(Reader *reader, const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line, "\"", -1);
    for (int i = 1; parts[i]; i += 2) {
        if (!parts[i + 1])
            return fail(reader, _("a quotation mark is missing."));
        if (*g_strchug(parts[i + 1]) != ':') {
            if (!read_row(reader, parts[i]))
                return false;
        } else if (!enter_section(reader, parts[i]) && g_ascii_strcasecmp(parts[i], "board") != 0) {
            return fail(reader, _("copy either the whole level file or only rows of its board."));
        }
    }
    return true;
}

static bool matches(const char *pattern, const char *line)
{
    return g_regex_match_simple(pattern, line, 0, 0);
}

static bool read_line(Reader *reader, const char *line)
{
    g_autofree char *bare = g_strstrip(g_strdup(line));
    bool is_only_punctuation = matches("^(```.*|[][{}][][{},\\s]*+)$", bare);
    bool is_blank = !*bare && !strchr(line, '\t');
    if (is_only_punctuation || is_blank || enter_section(reader, bare))
        return true;
    if (strchr(bare, '"'))
        return matches("^\".?\"\\s*[\t,;]\\s*\"", bare) ? read_fields(reader, bare)
                                                        : read_strings(reader, bare);
    if (strpbrk(strlen(bare) > 1 ? bare : line, "\t,;"))
        return read_fields(reader, line);

    g_autoptr(GString) symbols = g_string_new(bare);
    g_string_replace(symbols, " ", "", 0);
    return read_row(reader, symbols->str);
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

gboolean ms_clip_parse(const char *text, MsMode mode, MsClip *clip, GError **error)
{
    *clip = (MsClip){0};
    Reader reader = {.clip = clip, .mode = mode, .error = error};
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(MsLevelFile) file = ms_level_file_parse(bytes);
    if (file->level)
        return read_level(&reader, file->level);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new(valid);
    g_string_replace(clean, "\uFEFF", "", 1);
    g_string_replace(clean, "\r\n", "\n", 0);
    g_auto(GStrv) lines = g_strsplit_set(clean->str, "\r\n", -1);
    for (reader.line = 1; lines[reader.line - 1]; reader.line++)
        if (!read_line(&reader, lines[reader.line - 1]))
            return FALSE;
    return finish(&reader);
}
