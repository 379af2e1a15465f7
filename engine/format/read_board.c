/* Reads the layers of the board. */
#include <limits.h>
#include <string.h>

#include "core/text.h"
#include "format/keys.h"

/* The built-in symbols of one layer. Where "mode" is wrong, those of every mode. */
typedef struct {
    MsLayer layer;
    bool known[UCHAR_MAX + 1];
    MsTile tiles[UCHAR_MAX + 1];
    char list[2 * SCHAR_MAX]; /* for messages */
} Symbols;

static void find_symbols(const MsReader *reader, MsLayer layer, Symbols *symbols)
{
    *symbols = (Symbols){.layer = layer};
    char *list = symbols->list;
    for (int code = '!'; code <= '~'; code++) {
        char symbol = (char)code;
        bool *known = &symbols->known[code];
        for (int mode = 0; mode < MS_MODE_COUNT && !*known; mode++)
            *known = reader->modes & 1U << mode &&
                     ms_tile_parse(mode, layer, symbol, &symbols->tiles[code]);
        if (*known && symbol == ms_lower_case(symbol)) {
            *list++ = ' ';
            *list++ = symbol;
        }
    }
}

/* The layer that has the symbol, or -1. */
static int find_home(MsMode mode, char symbol)
{
    MsTile tile;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (ms_tile_parse(mode, layer, symbol, &tile))
            return layer;
    return -1;
}

static void report_symbol(MsReader *reader, const Symbols *symbols, const char *symbol, int offset)
{
    const char *layer = ms_layer_name(symbols->layer);
    int home = find_home(reader->level->mode, *symbol);
    uint32_t character;
    ms_utf8_decode(symbol, &character);
    const MsLegendEntry *entry = ms_legend_find_symbol(&reader->level->legend, character);
    if (entry)
        ms_report_at(
            reader, MS_CODE_BAD_VALUE, offset,
            _("\"%s\" stands for \"%s\", which belongs in the layer \"%s\", not in \"%s\""),
            ms_excerpt_character(symbol).text,
            ms_thing_info(reader->level->kit, entry->tile.thing)->name,
            ms_layer_name(ms_thing_layer(entry->tile.thing)), layer);
    else if (home >= 0 && !ms_is_digit(*symbol))
        ms_report_at(reader, MS_CODE_BAD_VALUE, offset,
                     _("the symbol \"%c\" belongs in the layer \"%s\"; \"%s\" takes:%s"), *symbol,
                     ms_layer_name(home), layer, symbols->list);
    else if (reader->level->kit && ms_legend_allows(character))
        ms_report_at(reader, MS_CODE_BAD_VALUE, offset,
                     _("\"%s\" is not in \"legend\"; add it there, or use a symbol of the layer "
                       "\"%s\", which takes:%s"),
                     ms_excerpt_character(symbol).text, layer, symbols->list);
    else
        ms_report_at(reader, MS_CODE_BAD_VALUE, offset,
                     _("\"%s\" is not a symbol of the layer \"%s\", which takes:%s"),
                     ms_excerpt_character(symbol).text, layer, symbols->list);
}

/* Paints what the level's legend has for the symbol. False if it has nothing. */
static bool paint_from_legend(MsReader *reader, MsLayer layer, uint32_t symbol, MsCell cell)
{
    MsLegend *legend = &reader->level->legend;
    const MsLegendEntry *entry = ms_legend_find_symbol(legend, symbol);
    if (reader->lacks_kit || !entry)
        return reader->lacks_kit && ms_legend_allows(symbol);
    if (entry->tile.thing == MS_THING_NONE)
        return true; /* The entry is wrong, and has been reported. */
    if (ms_thing_layer(entry->tile.thing) != layer)
        return false;
    legend->entries[entry - legend->entries].spare = false;
    ms_board_set(&reader->level->board, layer, cell, entry->tile);
    return true;
}

static void check_row_length(MsReader *reader, const Symbols *symbols, const MsJson *row, int y)
{
    int length = ms_utf8_count(row->text, strlen(row->text));
    if (reader->width > 0 && length != reader->width)
        ms_report(reader, row,
                  PLURAL("row %d of \"%s\" has %d symbol, but the width is %d",
                         "row %d of \"%s\" has %d symbols, but the width is %d", length),
                  y + 1, ms_layer_name(symbols->layer), length, reader->width);
}

/* A wrong symbol is reported once in a row, and only within the board. */
static void read_row(MsReader *reader, const Symbols *symbols, const MsJson *row, int y)
{
    if (!ms_read_text(reader, row, INT_MAX))
        return;
    check_row_length(reader, symbols, row, y);

    MsBoard *board = &reader->level->board;
    bool reported[UCHAR_MAX + 1] = {false};
    const char *symbol = row->text;
    for (int x = 0; *symbol && x < board->width; x++) {
        uint8_t byte = (uint8_t)*symbol;
        uint32_t character;
        int size = ms_utf8_decode(symbol, &character);
        MsCell cell = {x, y};
        if (symbols->known[byte]) {
            ms_board_set(board, symbols->layer, cell, symbols->tiles[byte]);
        } else if (!paint_from_legend(reader, symbols->layer, character, cell) && !reported[byte]) {
            reported[byte] = true;
            report_symbol(reader, symbols, symbol,
                          ms_source_character_offset(reader->source, row, x));
        }
        symbol += size;
    }
}

static void read_layer(MsReader *reader, const MsJson *node, MsLayer layer)
{
    if (!ms_read_list(reader, node, 0, INT_MAX))
        return;
    int rows = node->count;
    if (reader->height > 0 && rows != reader->height)
        ms_report(reader, node,
                  PLURAL("\"%s\" has %d row, but the height is %d",
                         "\"%s\" has %d rows, but the height is %d", rows),
                  ms_layer_name(layer), rows, reader->height);

    Symbols symbols;
    find_symbols(reader, layer, &symbols);
    int y = 0;
    for (const MsJson *row = node->child; row && y < MS_MAX_HEIGHT; row = row->next)
        read_row(reader, &symbols, row, y++);
}

void ms_read_board(MsReader *reader, const MsJson *node)
{
    if (ms_json_is(node, MS_JSON_LIST)) {
        ms_report(reader, node, _("\"board\" holds layers; write its rows as {\"cells\": [...]}"));
        return;
    }
    MsName keys[MS_LAYER_COUNT] = {0};
    const MsJson *layers[MS_LAYER_COUNT];
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        keys[layer].name = ms_layer_name(layer);
        for (int mode = 0; mode < MS_MODE_COUNT; mode++)
            keys[layer].modes |= (unsigned)ms_layer_in_mode(layer, mode) << mode;
    }
    ms_read_members(reader, node, keys, MS_LAYER_COUNT, layers);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        read_layer(reader, layers[layer], layer);
    reader->level->painted_spawners = layers[MS_LAYER_SPAWNERS] != NULL;
    reader->level->painted_exits = layers[MS_LAYER_EXITS] != NULL;
}
