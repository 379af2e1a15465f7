/* Reading, comparing and drawing boards as text. */
#include "picture.h"

#include <glib.h>

#include "core/memory.h"
#include "support/testing.h"

static const struct {
    char symbol;
    MsThing thing;
} marks[] = {
    {'-', MS_THING_ROW},   {'|', MS_THING_COLUMN}, {'+', MS_THING_BOMB},    {'~', MS_THING_CARPET},
    {'J', MS_THING_JELLY}, {'L', MS_THING_LOCK},   {'v', MS_THING_SPAWNER}, {'x', MS_THING_EXIT},
};

static void add_mark(MsBoard *board, MsCell cell, char symbol)
{
    for (int i = 0; i < MS_LENGTH(marks); i++)
        if (marks[i].symbol == symbol) {
            MsTile *tile = &board->tiles[ms_thing_layer(marks[i].thing)][cell.y][cell.x];
            tile->thing = (uint8_t)marks[i].thing;
            tile->depth++;
            return;
        }
    fail_msg("'%c' is no mark", symbol);
}

/* Returns the row's width. */
static int read_row(const char *row, int y, MsBoard *board)
{
    g_auto(GStrv) words = g_strsplit(row, " ", -1);
    MsCell cell = {0, y};
    for (char **word = words; *word; word++) {
        if (**word == '\0')
            continue;
        MsTile tile;
        assert_true(ms_tile_parse(MS_MODE_SWAP, MS_LAYER_CELLS, **word, &tile));
        ms_board_set(board, MS_LAYER_CELLS, cell, tile);
        for (const char *mark = *word + 1; *mark; mark++)
            add_mark(board, cell, *mark);
        cell.x++;
    }
    return cell.x;
}

void picture_read(const char *picture, int panel, MsBoard *board)
{
    g_auto(GStrv) lines = g_strsplit(picture, "\n", -1);
    *board = (MsBoard){0};
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) panels = g_strsplit(*line, ">", -1);
        assert_true(panel < (int)g_strv_length(panels));
        int width = read_row(panels[panel], board->height++, board);
        assert_true(board->width == 0 || board->width == width);
        board->width = width;
    }
}

static void append_cell(GString *text, const MsBoard *board, MsCell cell)
{
    size_t start = text->len;
    MsTile base = ms_board_get(board, MS_LAYER_CELLS, cell);
    g_string_append_c(text, ms_tile_symbol(MS_MODE_SWAP, MS_LAYER_CELLS, base));
    for (int i = 0; i < MS_LENGTH(marks); i++) {
        MsTile tile = ms_board_get(board, ms_thing_layer(marks[i].thing), cell);
        for (int layer = 0; tile.thing == marks[i].thing && layer < tile.depth; layer++)
            g_string_append_c(text, marks[i].symbol);
    }
    do
        g_string_append_c(text, ' ');
    while (text->len < start + 6);
}

void picture_print(const char *title, const MsBoard *board)
{
    print_error("%s:\n", title);
    for (int y = 0; y < board->height; y++) {
        g_autoptr(GString) row = g_string_new(NULL);
        for (int x = 0; x < board->width; x++)
            append_cell(row, board, (MsCell){x, y});
        print_error("%2d  %s\n", y + 1, row->str);
    }
}

static bool tile_shows(MsTile actual, MsTile expected)
{
    if (expected.thing == MS_THING_DEALT)
        return ms_thing_has(NULL, actual.thing, MS_TRAIT_COLORED);
    return ms_tile_equal(actual, expected);
}

void assert_board_shows(const MsBoard *actual, const MsBoard *expected)
{
    assert_int_equal(actual->width, expected->width);
    assert_int_equal(actual->height, expected->height);
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_LOCKS; layer++)
        MS_FOR_EACH_CELL (cell, expected) {
            if (tile_shows(ms_board_get(actual, layer, cell), ms_board_get(expected, layer, cell)))
                continue;
            picture_print("expected", expected);
            picture_print("found", actual);
            fail_msg("the boards differ at %s", ms_cell_name(cell).text);
        }
}
