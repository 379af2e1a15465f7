/* Paints a level's cells, walls and portals. */
#include "core/edits.h"

static const MsCell nowhere = {-1, -1};

/* The spawner or the exit for their layers, else MS_THING_NONE. */
static MsThing flow_of(MsLayer layer)
{
    for (int i = 0; i < MS_END_KINDS; i++)
        if (ms_thing_layer(ms_end_things[i]) == layer)
            return ms_end_things[i];
    return MS_THING_NONE;
}

MsLayerSet ms_level_stored_layers(const MsLevel *level)
{
    return (MS_ALL_LAYERS & ~MS_FLOW_LAYERS) | level->painted_spawners << MS_LAYER_SPAWNERS |
           level->painted_exits << MS_LAYER_EXITS;
}

MsTile ms_level_tile(const MsLevel *level, MsLayer layer, MsCell cell)
{
    MsThing flow = flow_of(layer);
    if (!flow)
        return ms_board_get(&level->board, layer, cell);
    return ms_tile(ms_level_flow_has(level, flow, cell) ? flow : MS_THING_NONE);
}

static void remove_portals(MsLevel *level, MsCell from, MsCell to)
{
    int kept = 0;
    for (int i = 0; i < level->portal_count; i++)
        if (!ms_cell_equal(level->portals[i].from, from) &&
            !ms_cell_equal(level->portals[i].to, to))
            level->portals[kept++] = level->portals[i];
    level->portal_count = kept;
}

static void paint_flow(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    MsBoard wanted;
    ms_level_full_board(level, &wanted);
    ms_board_set(&wanted, layer, cell, tile);
    ms_level_set_flow(level, layer, &wanted);
}

static void erase(MsLevel *level, MsLayer layer, MsCell cell)
{
    ms_board_erase_whole(&level->board, layer, cell, ms_tile_default(level->mode, layer));
}

static void remove_unsupported(MsLevel *level, MsCell cell)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (!ms_board_supports(&level->board, level->kit, layer, cell))
            erase(level, layer, cell);
    if (!ms_board_is_open(&level->board, cell))
        remove_portals(level, cell, cell);
}

static bool has_room(const MsLevel *level, MsLayer layer, MsArea extent)
{
    MS_FOR_EACH_CELL_IN (cell, extent)
        if (!ms_board_contains(&level->board, cell) ||
            !ms_board_supports(&level->board, level->kit, layer, cell))
            return false;
    return true;
}

void ms_level_put(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    MsArea extent = ms_tile_extent(tile, cell);
    if (!ms_board_contains(&level->board, cell) || !ms_thing_in_mode(tile.thing, level->mode) ||
        ms_tile_equal(ms_level_tile(level, layer, cell), tile) ||
        (tile.thing && !has_room(level, layer, extent)))
        return;
    if (flow_of(layer)) {
        paint_flow(level, layer, cell, tile);
        return;
    }

    MS_FOR_EACH_CELL_IN (part, extent)
        erase(level, layer, part);
    ms_board_set_whole(&level->board, layer, ms_area_corner(extent), tile);
    ms_legend_add_tile(&level->legend, level->kit, tile);
    if (layer == MS_LAYER_CELLS)
        MS_FOR_EACH_CELL_IN (part, extent)
            remove_unsupported(level, part);
}

/* Ends an edit of one layer in the columns of an area. */
static void finish(MsLevel *level, MsLayer layer, const MsEnds *ends, MsArea area)
{
    if (!flow_of(layer))
        ms_level_follow_ends(level, ends);
    ms_level_reattach_drops(level, area.x, area.x + area.width - 1);
}

void ms_level_paint(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    MsEnds ends = ms_level_note_ends(level);
    ms_level_put(level, layer, cell, tile);
    finish(level, layer, &ends, ms_tile_extent(tile, cell));
}

/* Whether all of the extent is among the cells, and none of it is taken. */
static bool is_still_free(const MsBoard *board, const MsCellSet *cells, const MsCellSet *taken,
                          MsArea extent)
{
    return ms_area_encloses(ms_area_whole(board), extent) &&
           ms_cell_set_count_in(cells, extent) == extent.width * extent.height &&
           ms_cell_set_count_in(taken, extent) == 0;
}

void ms_level_paint_cells(MsLevel *level, MsLayer layer, const MsCellSet *cells, MsTile tile)
{
    MsEnds ends = ms_level_note_ends(level);
    MsCellSet taken = {0};
    MsArea touched = {0};
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsArea extent = ms_tile_extent(tile, cell);
        if (!is_still_free(&level->board, cells, &taken, extent))
            continue;
        ms_level_put(level, layer, cell, tile);
        ms_cell_set_add_area(&taken, extent);
        touched = touched.width > 0 ? ms_area_around(touched, extent) : extent;
    }
    finish(level, layer, &ends, touched);
}

void ms_level_paint_layer(MsLevel *level, MsLayer layer, const MsBoard *wanted)
{
    MsEnds ends = ms_level_note_ends(level);
    MS_FOR_EACH_CELL (cell, wanted)
        ms_level_put(level, layer, cell, ms_board_get(wanted, layer, cell));
    finish(level, layer, &ends, ms_area_whole(wanted));
}

bool ms_level_takes_portals(const MsLevel *level)
{
    return ms_thing_in_mode(MS_THING_SPAWNER, level->mode);
}

void ms_level_link(MsLevel *level, MsCell from, MsCell to)
{
    MsCell current = nowhere;
    ms_level_portal(level, from.x, from.y, &current.x, &current.y);
    if (!ms_level_takes_portals(level) || ms_cell_equal(from, to) || ms_cell_equal(current, to) ||
        !ms_board_is_open(&level->board, from) || !ms_board_is_open(&level->board, to))
        return;

    MsEnds ends = ms_level_note_ends(level);
    /* No two portals share an entrance, so there is room for one on every cell. */
    remove_portals(level, from, to);
    level->portals[level->portal_count++] = (MsPortal){from, to};
    ms_level_follow_ends(level, &ends);
    ms_level_reattach_drops(level, to.x, to.x);
}

void ms_level_unlink(MsLevel *level, MsCell cell)
{
    bool touched = false;
    for (int i = 0; i < level->portal_count; i++)
        touched |= ms_cell_equal(level->portals[i].from, cell) ||
                   ms_cell_equal(level->portals[i].to, cell);
    if (!touched)
        return;
    MsEnds ends = ms_level_note_ends(level);
    remove_portals(level, cell, cell);
    ms_level_follow_ends(level, &ends);
    ms_level_reattach_drops(level, cell.x, cell.x);
}

/* A piece, or a thing that can match, whose colour the deal chose. */
static bool is_dealt(MsTile painted, MsTile dealt)
{
    return painted.thing == MS_THING_DEALT ? ms_thing_is_color(dealt.thing)
                                           : !painted.colors && dealt.colors;
}

void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_area_contains(area, cell) &&
            is_dealt(ms_board_get(&level->board, MS_LAYER_CELLS, cell),
                     ms_board_get(deal, MS_LAYER_CELLS, cell)))
            ms_level_put(level, MS_LAYER_CELLS, cell, ms_board_get(deal, MS_LAYER_CELLS, cell));
}

MsCellSet ms_level_find_tile(const MsLevel *level, MsArea area, MsTile tile)
{
    MsLayer layer = ms_thing_layer(tile.thing);
    MsCellSet found = {0};
    MS_FOR_EACH_CELL_IN (cell, area) {
        MsTile held = ms_level_tile(level, layer, cell);
        if (ms_tile_is_like(held, tile) && ms_tile_is_corner(held))
            ms_cell_set_add_area(&found, ms_tile_extent(held, cell));
    }
    return found;
}

static bool replace_on(MsLevel *level, MsArea extent, MsLayer layer, const MsTile *with)
{
    MsLayer new_layer = with ? ms_thing_layer(with->thing) : layer;
    /* Once the cells layer is erased, the cell can have anything. */
    if (layer != MS_LAYER_CELLS && !has_room(level, new_layer, extent))
        return false;
    if (!with || new_layer != layer)
        MS_FOR_EACH_CELL_IN (cell, extent)
            ms_level_put(level, layer, cell, ms_tile_default(level->mode, layer));
    if (with)
        ms_level_put(level, new_layer, ms_area_corner(extent), *with);
    return true;
}

/* A thing of any size takes that of the one which it replaces. */
static MsTile sized_like(const MsKit *kit, MsTile tile, MsArea old)
{
    if (ms_tile_stretches(kit, tile)) {
        tile.width = (uint8_t)old.width;
        tile.height = (uint8_t)old.height;
    }
    return tile;
}

/* A big thing is gone from all its cells, even where the new things do not fill them. */
static int count_replaced(const MsLevel *level, const MsCellSet *found, const MsCellSet *filled,
                          MsTile tile)
{
    int count = 0;
    MS_FOR_EACH_CELL (cell, &level->board)
        count += ms_cell_set_has(filled, cell) ||
                 (ms_cell_set_has(found, cell) &&
                  !ms_tile_is_like(ms_level_tile(level, ms_thing_layer(tile.thing), cell), tile));
    return count;
}

int ms_level_replace(MsLevel *level, MsArea area, MsTile tile, const MsTile *with)
{
    MsLayer layer = ms_thing_layer(tile.thing);
    MsEnds ends = ms_level_note_ends(level);
    MsCellSet found = ms_level_find_tile(level, area, tile), replaced = {0};
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile sized =
            with ? sized_like(level->kit, *with, ms_board_extent(&level->board, layer, cell))
                 : ms_tile(MS_THING_NONE);
        MsArea extent = ms_tile_extent(sized, cell);
        if (is_still_free(&level->board, &found, &replaced, extent) &&
            replace_on(level, extent, layer, with ? &sized : NULL))
            ms_cell_set_add_area(&replaced, extent);
    }
    bool lays_flow = with && flow_of(ms_thing_layer(with->thing));
    finish(level, lays_flow ? ms_thing_layer(with->thing) : layer, &ends,
           ms_area_whole(&level->board));
    return count_replaced(level, &found, &replaced, tile);
}
