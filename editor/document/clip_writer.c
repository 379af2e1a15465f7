/* Writes a clip as text. */
#include "editor/document/clip_text.h"
#include "editor/document/clipboard.h"
#include "editor/document/table.h"

typedef struct {
    GString *text;
    const MsClip *clip;
    const MsLevel *level;
} Writer;

/* Pasted cells bring blank layers with them, so those need no text. */
static bool is_worth_writing(const Writer *writer, MsLayer layer)
{
    const MsClip *clip = writer->clip;
    bool implied = clip->layers & 1 << MS_LAYER_CELLS && layer != MS_LAYER_CELLS &&
                   !(MS_FLOW_LAYERS & 1 << layer) &&
                   ms_board_layer_is_default(&clip->board, writer->level->mode, layer);
    return clip->layers & 1U << layer && !implied && ms_layer_in_mode(layer, writer->level->mode);
}

/* A section gets its heading with its first line. A legend's symbols may look like punctuation, or
 * spell a heading, and quotation marks then keep them symbols. */
static void write_line(const Writer *writer, int section, int *count, const char *line)
{
    if ((*count)++ == 0)
        g_string_append_printf(writer->text, "%s%s\n", writer->text->len ? "\n" : "",
                               ms_section_name(section));
    bool misleads = strpbrk(line, MS_TABLE_PUNCTUATION) || ms_section_named(line) >= 0;
    g_string_append_printf(writer->text, misleads ? "\"%s\"\n" : "%s\n", line);
}

static void write_grid(const Writer *writer, const MsLegend *legend, MsLayer layer)
{
    const MsBoard *board = &writer->clip->board;
    for (int y = 0, count = 0; y < board->height; y++)
        write_line(writer, layer, &count,
                   ms_board_row(board, legend, writer->level->mode, layer, y).text);
}

static void write_portals(const Writer *writer)
{
    for (int i = 0, count = 0; i < writer->clip->portal_count; i++) {
        MsPortal portal = writer->clip->portals[i];
        g_autofree char *line =
            g_strconcat(ms_cell_name(portal.from).text, "-", ms_cell_name(portal.to).text, NULL);
        write_line(writer, MS_SECTION_PORTALS, &count, line);
    }
}

static void write_thing(const Writer *writer, int section, int *count, const char *key, MsTile tile)
{
    g_autofree char *words = ms_tile_spell(writer->level->kit, tile);
    g_autofree char *line = g_strconcat(key, " ", words, NULL);
    write_line(writer, section, count, line);
}

static void write_legend(const Writer *writer, const MsLegend *legend)
{
    for (int i = 0, count = 0; i < legend->count; i++)
        write_thing(writer, MS_SECTION_LEGEND, &count,
                    ms_symbol_text(legend->entries[i].symbol).text, legend->entries[i].tile);
}

static void write_big_things(const Writer *writer)
{
    int count = 0;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &writer->clip->board) {
            MsTile tile = ms_board_get(&writer->clip->board, layer, cell);
            if (ms_tile_is_big(tile) && ms_tile_is_corner(tile))
                write_thing(writer, MS_SECTION_BIG, &count, ms_cell_name(cell).text, tile);
        }
}

/* The level's symbols for the things in the clip, and no spare ones. */
static MsLegend find_legend(const MsClip *clip, const MsLevel *level)
{
    MsLegend known = ms_legend_copy(&level->legend);
    for (int i = 0; i < known.count; i++)
        known.entries[i].spare = false;
    MsLegend legend = ms_legend_for_board(&known, level->kit, &clip->board);
    ms_legend_clear(&known);
    return legend;
}

char *ms_clip_write(const MsClip *clip, const MsLevel *level)
{
    Writer writer = {g_string_new(NULL), clip, level};
    MsLegend legend = find_legend(clip, level);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (is_worth_writing(&writer, layer))
            write_grid(&writer, &legend, layer);
    write_portals(&writer);
    write_legend(&writer, &legend);
    write_big_things(&writer);
    ms_legend_clear(&legend);

    /* A blank line comes only between two sections. */
    if (g_str_has_prefix(writer.text->str, "cells\n") && !strstr(writer.text->str, "\n\n"))
        g_string_erase(writer.text, 0, strlen("cells\n"));
    return g_string_free(writer.text, FALSE);
}
