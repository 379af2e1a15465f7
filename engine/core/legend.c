/* Picks and keeps the symbols of a kit's things, and spells rows with them. */
#include "core/legend.h"

#include <stdlib.h>

#include "core/ascii.h"
#include "core/memory.h"

enum {
    FIRST_BEYOND_ASCII = 0x80
};

static uint32_t small_form(uint32_t symbol)
{
    return symbol < FIRST_BEYOND_ASCII ? (uint32_t)ms_lower_case((char)symbol) : symbol;
}

static bool is_built_in_symbol(char symbol)
{
    static const MsLayer layers[] = {MS_LAYER_CELLS, MS_LAYER_LOCKS, MS_LAYER_FLOOR};
    MsTile tile;
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        for (int i = 0; i < MS_LENGTH(layers); i++)
            if (ms_tile_parse(mode, layers[i], symbol, &tile))
                return true;
    return false;
}

/* Unicode's white space, and the control and zero-width characters that look like none. */
static bool is_invisible(uint32_t symbol)
{
    static const uint32_t ranges[][2] = {{0, 0x20},        {0x7F, 0xA0},     {0x1680, 0x1680},
                                         {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
                                         {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
    for (int i = 0; i < MS_LENGTH(ranges); i++)
        if (symbol >= ranges[i][0] && symbol <= ranges[i][1])
            return true;
    return false;
}

bool ms_legend_allows(uint32_t symbol)
{
    if (is_invisible(symbol))
        return false;
    return symbol >= FIRST_BEYOND_ASCII ||
           !(strchr("\"\\,", (int)symbol) || is_built_in_symbol((char)symbol));
}

const MsLegendEntry *ms_legend_find_symbol(const MsLegend *legend, uint32_t symbol)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->entries[i].symbol == small_form(symbol))
            return &legend->entries[i];
    return NULL;
}

const MsLegendEntry *ms_legend_find_tile(const MsLegend *legend, MsTile tile)
{
    const MsLegendEntry *spare = NULL;
    for (int i = 0; i < legend->count; i++) {
        const MsLegendEntry *entry = &legend->entries[i];
        if (!ms_tile_equal(entry->tile, tile))
            continue;
        if (!entry->spare)
            return entry;
        spare = spare ? spare : entry;
    }
    return spare;
}

void ms_legend_add(MsLegend *legend, MsLegendEntry entry)
{
    entry.symbol = small_form(entry.symbol);
    legend->entries = ms_grow(legend->entries, legend->count, sizeof entry);
    int index = legend->count++;
    for (; index > 0 && legend->entries[index - 1].symbol > entry.symbol; index--)
        legend->entries[index] = legend->entries[index - 1];
    legend->entries[index] = entry;
}

static bool is_free(const MsLegend *legend, uint32_t symbol)
{
    return !ms_legend_find_symbol(legend, symbol) && ms_legend_allows(symbol);
}

/* A letter of the name is the easiest to remember. After ASCII come Greek letters, which are as
 * wide in a text editor, and then Chinese characters, of which there are enough for any board. */
static uint32_t pick_symbol(const MsLegend *legend, const char *name)
{
    const char *candidates[] = {name, "adefhijklnqtuvz06789$&=?!;/()[]{}"};
    for (int i = 0; i < MS_LENGTH(candidates); i++)
        for (const char *symbol = candidates[i]; *symbol; symbol++)
            if (*symbol != '-' && is_free(legend, (uint32_t)*symbol))
                return (uint32_t)*symbol;
    uint32_t symbol = U'α';
    while (!is_free(legend, symbol))
        symbol = symbol == U'ω' ? U'一' : symbol + 1;
    return symbol;
}

static bool needs_symbol(MsTile tile)
{
    return !ms_thing_is_built_in(tile.thing) && !ms_tile_is_big(tile);
}

void ms_legend_add_tile(MsLegend *legend, const MsKit *kit, MsTile tile)
{
    if (!needs_symbol(tile) || ms_legend_find_tile(legend, tile))
        return;
    uint32_t symbol = pick_symbol(legend, ms_thing_info(kit, tile.thing)->name);
    ms_legend_add(legend, (MsLegendEntry){.symbol = symbol, .tile = tile});
}

MsLegend ms_legend_for_board(const MsLegend *known, const MsKit *kit, const MsBoard *board)
{
    MsLegend all = ms_legend_copy(known), shown = {0};
    for (int i = 0; i < known->count; i++)
        if (known->entries[i].spare)
            ms_legend_add(&shown, known->entries[i]);
    for (int layer = 0; kit && layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, layer, cell);
            if (!needs_symbol(tile))
                continue;
            ms_legend_add_tile(&all, kit, tile);
            const MsLegendEntry *entry = ms_legend_find_tile(&all, tile);
            if (!ms_legend_find_symbol(&shown, entry->symbol))
                ms_legend_add(&shown, *entry);
        }
    ms_legend_clear(&all);
    return shown;
}

MsLegend ms_legend_copy(const MsLegend *legend)
{
    MsLegend copy = {0};
    for (int i = 0; i < legend->count; i++)
        ms_legend_add(&copy, legend->entries[i]);
    return copy;
}

void ms_legend_clear(MsLegend *legend)
{
    free(legend->entries);
    *legend = (MsLegend){0};
}

/* Writes the symbol in UTF-8, and returns what follows it. */
static char *spell(char *text, uint32_t symbol)
{
    static const uint8_t first_bytes[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (symbol >= FIRST_BEYOND_ASCII) + (symbol >= 0x800) + (symbol >= 0x10000);
    *text++ = (char)(first_bytes[more] | symbol >> 6 * more);
    while (more-- > 0)
        *text++ = (char)(0x80 | (symbol >> 6 * more & 0x3F));
    return text;
}

MsRowText ms_symbol_text(uint32_t symbol)
{
    MsRowText text = {""};
    spell(text.text, symbol);
    return text;
}

static uint32_t symbol_of(const MsLegend *legend, MsMode mode, MsLayer layer, MsTile tile)
{
    if (needs_symbol(tile))
        return ms_legend_find_tile(legend, tile)->symbol;
    return ms_tile_is_big(tile) ? '.' : (uint32_t)ms_tile_symbol(mode, layer, tile);
}

MsRowText ms_board_row(const MsBoard *board, const MsLegend *legend, MsMode mode, MsLayer layer,
                       int y)
{
    MsRowText row = {""};
    char *end = row.text;
    for (int x = 0; x < board->width; x++)
        end =
            spell(end, symbol_of(legend, mode, layer, ms_board_get(board, layer, (MsCell){x, y})));
    return row;
}

bool ms_board_layer_is_default(const MsBoard *board, MsMode mode, MsLayer layer)
{
    MsTile blank = ms_tile_default(mode, layer);
    MS_FOR_EACH_CELL (cell, board) {
        MsTile tile = ms_board_get(board, layer, cell);
        if (!ms_tile_equal(tile, blank) && !ms_tile_is_big(tile))
            return false;
    }
    return true;
}
