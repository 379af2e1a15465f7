/* Writes "legend" and "big", for a level's board or a game's. */
#include "format/writer.h"

static void write_colors(MsPrinter *printer, MsColorSet colors)
{
    ms_print_open(printer, "colors", '[', MS_LAYOUT_INLINE);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (colors & ms_color_bit(color))
            ms_print_text(printer, NULL, ms_thing_name(color));
    ms_print_close(printer, ']');
}

static void write_state(MsPrinter *printer, const MsThingInfo *info, MsTile tile)
{
    if (tile.depth != info->max_depth)
        ms_print_number(printer, "hp", tile.depth);
    if (info->color == MS_COLOR_EACH && tile.colors != MS_ALL_COLORS)
        write_colors(printer, tile.colors);
    else if (ms_thing_has_one_color(info) && tile.colors)
        ms_print_text(printer, "color", ms_thing_name(ms_first_color(tile.colors)));
}

void ms_print_legend(MsPrinter *printer, const MsLegend *legend, const MsKit *kit)
{
    if (legend->count == 0)
        return;
    ms_print_open(printer, "legend", '{', MS_LAYOUT_LINES);
    for (int i = 0; i < legend->count; i++) {
        const MsLegendEntry *entry = &legend->entries[i];
        const MsThingInfo *info = ms_thing_info(kit, entry->tile.thing);
        ms_print_open(printer, ms_symbol_text(entry->symbol).text, '{', MS_LAYOUT_INLINE);
        ms_print_text(printer, "thing", info->name);
        write_state(printer, info, entry->tile);
        ms_print_close(printer, '}');
    }
    ms_print_close(printer, '}');
}

static void write_big_thing(MsPrinter *printer, const MsKit *kit, MsCell corner, MsTile tile)
{
    const MsThingInfo *info = ms_thing_info(kit, tile.thing);
    ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "thing", info->name);
    ms_print_text(printer, "at", ms_cell_name(corner).text);
    if (tile.width != info->width || tile.height != info->height) {
        ms_print_open(printer, "size", '[', MS_LAYOUT_INLINE);
        ms_print_number(printer, NULL, tile.width);
        ms_print_number(printer, NULL, tile.height);
        ms_print_close(printer, ']');
    }
    write_state(printer, info, tile);
    ms_print_close(printer, '}');
}

void ms_print_big(MsPrinter *printer, const MsBoard *board, const MsKit *kit)
{
    int count = 0;
    for (int i = 0; kit && i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, ms_obstacle_layers[i], cell);
            if (!ms_tile_is_big(tile) || !ms_tile_is_corner(tile))
                continue;
            if (count++ == 0)
                ms_print_open(printer, "big", '[', MS_LAYOUT_LINES);
            write_big_thing(printer, kit, cell, tile);
        }
    if (count > 0)
        ms_print_close(printer, ']');
}
