/* Reading, comparing and drawing boards as text. */
#include "picture.h"

#include <glib.h>

#include "core/kit.h"
#include "core/memory.h"
#include "support/testing.h"

static const struct {
    char symbol;
    MsThing thing;
} marks[] = {
    {'-', MS_THING_ROW},           {'|', MS_THING_COLUMN},       {'+', MS_THING_BOMB},
    {'~', MS_THING_CARPET},        {'J', MS_THING_JELLY},        {'L', MS_THING_LOCK},
    {'v', MS_THING_SPAWNER},       {'x', MS_THING_EXIT},         {'%', MS_THING_HOMING},
    {'!', MS_THING_LIT_BOMB},      {']', MS_THING_WALL_RIGHT},   {'=', MS_THING_WALL_BELOW},
    {'/', MS_THING_WALL_BOTH},     {'{', MS_THING_GRAVITY_LEFT}, {'^', MS_THING_GRAVITY_UP},
    {'}', MS_THING_GRAVITY_RIGHT},
};

static void add_mark(MsBoard *board, MsCell cell, char symbol)
{
    for (int i = 0; i < MS_LENGTH(marks); i++)
        if (marks[i].symbol == symbol) {
            MsTile *tile = &board->tiles[ms_thing_layer(marks[i].thing)][cell.y][cell.x];
            tile->thing = (uint16_t)marks[i].thing;
            tile->depth++;
            return;
        }
    fail_msg("'%c' is no mark", symbol);
}

static char color_symbol(MsThing color)
{
    return ms_thing_info(NULL, color)->symbol;
}

/* Reads the kit's thing that the text starts with, if it does, and returns what follows. */
static const char *read_thing(const char *text, const MsKit *kit, MsBoard *board, MsCell cell)
{
    MsThing thing = g_ascii_isupper(*text) ? ms_thing_find(kit, (char[]){*text, '\0'}) : 0;
    if (ms_thing_is_built_in(thing))
        return text;
    char *rest;
    long depth = strtol(text + 1, &rest, 10);
    MsTile tile = ms_tile_with_depth(thing, depth > 0 ? (int)depth : 1);
    size_t length = *rest == '(' ? strcspn(rest, ")") + 1 : 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (memchr(rest, color_symbol(color), length))
            tile.colors |= ms_color_bit(color);
    ms_board_set(board, ms_thing_layer(thing), cell, tile);
    return rest + length;
}

static void read_cell(const char *word, const MsKit *kit, MsBoard *board, MsCell cell)
{
    const char *mark = read_thing(word, kit, board, cell);
    if (mark == word) {
        MsTile tile = ms_tile(MS_THING_COLORLESS);
        assert_true(*word == '?' || ms_tile_parse(MS_MODE_SWAP, MS_LAYER_CELLS, *word, &tile));
        ms_board_set(board, MS_LAYER_CELLS, cell, tile);
        mark++;
    }
    while (*mark) {
        const char *rest = read_thing(mark, kit, board, cell);
        if (rest == mark)
            add_mark(board, cell, *rest++);
        mark = rest;
    }
}

/* Returns the row's width. */
static int read_row(const char *row, int y, const MsKit *kit, MsBoard *board)
{
    g_auto(GStrv) words = g_strsplit(row, " ", -1);
    MsCell cell = {0, y};
    for (char **word = words; *word; word++)
        if (**word != '\0') {
            read_cell(*word, kit, board, cell);
            cell.x++;
        }
    return cell.x;
}

static uint8_t count_alike(const MsBoard *board, MsLayer layer, MsCell start, MsDirection direction)
{
    uint8_t count = 0;
    for (MsCell cell = start;
         ms_board_contains(board, cell) &&
         ms_tile_equal(ms_board_get(board, layer, cell), ms_board_get(board, layer, start));
         cell = ms_cell_next(cell, direction))
        count++;
    return count;
}

static void join_big_things(const MsKit *kit, MsBoard *board)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, layer, cell);
            if (ms_tile_is_big(tile) || !ms_thing_has(kit, tile.thing, MS_TRAIT_BIG))
                continue;
            tile.width = count_alike(board, layer, cell, MS_RIGHT);
            tile.height = count_alike(board, layer, cell, MS_DOWN);
            ms_board_set_whole(board, layer, cell, tile);
        }
}

void picture_read(const char *picture, int panel, const MsKit *kit, MsBoard *board)
{
    g_auto(GStrv) lines = g_strsplit(picture, "\n", -1);
    *board = (MsBoard){0};
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) panels = g_strsplit(*line, ">", -1);
        assert_true(panel < (int)g_strv_length(panels));
        int width = read_row(panels[panel], board->height++, kit, board);
        assert_true(board->width == 0 || board->width == width);
        board->width = width;
    }
    join_big_things(kit, board);
}

static void append_thing(GString *text, const MsKit *kit, MsTile tile)
{
    g_string_append_c(text, g_ascii_toupper(ms_thing_info(kit, tile.thing)->name[0]));
    if (tile.depth > 1)
        g_string_append_printf(text, "%d", tile.depth);
    if (!tile.colors)
        return;
    g_string_append_c(text, '(');
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (tile.colors & ms_color_bit(color))
            g_string_append_c(text, color_symbol(color));
    g_string_append_c(text, ')');
}

static void append_tile(GString *text, const MsKit *kit, MsLayer layer, MsTile tile)
{
    if (!ms_thing_is_built_in(tile.thing))
        append_thing(text, kit, tile);
    else if (tile.thing == MS_THING_COLORLESS)
        g_string_append_c(text, '?');
    else if (layer == MS_LAYER_CELLS)
        g_string_append_c(text, ms_tile_symbol(MS_MODE_SWAP, layer, tile));
    for (int i = 0; i < MS_LENGTH(marks); i++)
        for (int depth = 0; tile.thing == marks[i].thing && depth < tile.depth; depth++)
            g_string_append_c(text, marks[i].symbol);
}

void picture_print(const char *title, const MsKit *kit, const MsBoard *board)
{
    print_error("%s:\n", title);
    for (int y = 0; y < board->height; y++) {
        print_error("%2d ", y + 1);
        for (int x = 0; x < board->width; x++) {
            g_autoptr(GString) cell = g_string_new(NULL);
            for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
                append_tile(cell, kit, layer, ms_board_get(board, layer, (MsCell){x, y}));
            print_error(" %-*s", kit ? 10 : 5, cell->str);
        }
        print_error("\n");
    }
}

static bool tile_shows(MsTile actual, MsTile expected)
{
    if (expected.thing == MS_THING_DEALT)
        return ms_thing_is_color(actual.thing);
    return ms_tile_equal(actual, expected);
}

void assert_board_shows(const MsBoard *actual, const MsBoard *expected, const MsKit *kit)
{
    assert_int_equal(actual->width, expected->width);
    assert_int_equal(actual->height, expected->height);
    static const MsLayer layers[] = {MS_LAYER_CELLS, MS_LAYER_SPECIALS, MS_LAYER_FLOOR,
                                     MS_LAYER_LOCKS, MS_LAYER_BURIED};
    for (int i = 0; i < MS_LENGTH(layers); i++)
        MS_FOR_EACH_CELL (cell, expected) {
            MsLayer layer = layers[i];
            if (tile_shows(ms_board_get(actual, layer, cell), ms_board_get(expected, layer, cell)))
                continue;
            picture_print("expected", kit, expected);
            picture_print("found", kit, actual);
            fail_msg("the boards differ at %s", ms_cell_name(cell).text);
        }
}
