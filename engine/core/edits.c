/* Paints a level's cells and portals. */
#include "core/edits.h"

#include <string.h>

static const MsThing flows[] = {MS_THING_SPAWNER, MS_THING_EXIT};
static const MsCell nowhere = {-1, -1};

/* The spawner or the exit for their layers, else MS_THING_NONE. */
static MsThing flow_of(MsLayer layer)
{
    for (int i = 0; i < MS_LENGTH(flows); i++)
        if (ms_thing_layer(flows[i]) == layer)
            return flows[i];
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

/* The column's nearest spawner, the cell itself first. */
static MsCell nearest_spawner(const MsLevel *level, MsCell cell)
{
    for (int distance = 0; distance < MS_MAX_HEIGHT; distance++)
        for (int side = 1; side >= -1; side -= 2) {
            MsCell other = {cell.x, cell.y + side * distance};
            if (ms_board_contains(&level->board, other) &&
                ms_level_flow_has(level, MS_THING_SPAWNER, other))
                return other;
        }
    return nowhere;
}

void ms_level_place_drop(MsLevel *level, int index, MsCellSet cells)
{
    MsDrop *drop = &level->drops[index];
    if (ms_cell_set_count(&cells) > 0 || ms_cell_set_count(&drop->at) == 0) {
        drop->at = cells;
        return;
    }
    level->drop_count--;
    memmove(drop, drop + 1, (size_t)(level->drop_count - index) * sizeof *drop);
}

void ms_level_settle_drops(MsLevel *level, int first, int last)
{
    for (int i = level->drop_count - 1; i >= 0; i--) {
        MsCellSet settled = {0};
        MS_FOR_EACH_CELL (cell, &level->board) {
            if (!ms_cell_set_has(&level->drops[i].at, cell))
                continue;
            MsCell place = cell.x >= first && cell.x <= last ? nearest_spawner(level, cell) : cell;
            if (ms_board_contains(&level->board, place))
                ms_cell_set_add(&settled, place);
        }
        ms_level_place_drop(level, i, settled);
    }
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

void ms_level_set_flow(MsLevel *level, MsLayer layer, const MsBoard *wanted)
{
    bool *painted = layer == MS_LAYER_SPAWNERS ? &level->painted_spawners : &level->painted_exits;
    size_t size = sizeof level->board.tiles[layer];
    *painted = false;
    memset(level->board.tiles[layer], 0, size);

    MsBoard defaults;
    ms_level_full_board(level, &defaults);
    *painted = wanted && memcmp(wanted->tiles[layer], defaults.tiles[layer], size) != 0;
    if (*painted)
        memcpy(level->board.tiles[layer], wanted->tiles[layer], size);
}

static void paint_flow(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    MsBoard wanted;
    ms_level_full_board(level, &wanted);
    ms_board_set(&wanted, layer, cell, tile);
    ms_level_set_flow(level, layer, &wanted);
}

static void remove_unsupported(MsLevel *level, MsCell cell)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (!ms_board_supports(&level->board, level->kit, layer, cell))
            ms_board_set(&level->board, layer, cell, ms_tile(MS_THING_NONE));
    if (!ms_board_is_open(&level->board, cell))
        remove_portals(level, cell, cell);
}

void ms_level_put(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    if (!ms_board_contains(&level->board, cell) || !ms_thing_in_mode(tile.thing, level->mode) ||
        ms_tile_equal(ms_level_tile(level, layer, cell), tile) ||
        (tile.thing && !ms_board_supports(&level->board, level->kit, layer, cell)))
        return;

    if (flow_of(layer))
        paint_flow(level, layer, cell, tile);
    else
        ms_board_set(&level->board, layer, cell, tile);
    if (layer == MS_LAYER_CELLS)
        remove_unsupported(level, cell);
}

void ms_level_paint(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    ms_level_put(level, layer, cell, tile);
    ms_level_settle_drops(level, cell.x, cell.x);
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

    /* No two portals share an entrance, so there is room for one on every cell. */
    remove_portals(level, from, to);
    level->portals[level->portal_count++] = (MsPortal){from, to};
    ms_level_settle_drops(level, to.x, to.x);
}

void ms_level_unlink(MsLevel *level, MsCell cell)
{
    remove_portals(level, cell, cell);
}

void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_area_contains(area, cell) &&
            ms_board_thing(&level->board, MS_LAYER_CELLS, cell) == MS_THING_DEALT)
            ms_level_put(level, MS_LAYER_CELLS, cell, ms_board_get(deal, MS_LAYER_CELLS, cell));
}

MsCellSet ms_level_find_tile(const MsLevel *level, MsArea area, MsTile tile)
{
    MsLayer layer = ms_thing_layer(tile.thing);
    MsCellSet found = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_area_contains(area, cell) && ms_tile_equal(ms_level_tile(level, layer, cell), tile))
            ms_cell_set_add(&found, cell);
    return found;
}

static bool replace_on_cell(MsLevel *level, MsCell cell, MsLayer layer, const MsTile *with)
{
    MsLayer new_layer = with ? ms_thing_layer(with->thing) : layer;
    /* Once the cells layer is erased, the cell can have anything. */
    if (layer != MS_LAYER_CELLS && !ms_board_supports(&level->board, level->kit, new_layer, cell))
        return false;
    if (!with || new_layer != layer)
        ms_level_put(level, layer, cell, ms_tile_default(level->mode, layer));
    if (with)
        ms_level_put(level, new_layer, cell, *with);
    return true;
}

int ms_level_replace(MsLevel *level, MsArea area, MsTile tile, const MsTile *with)
{
    MsCellSet found = ms_level_find_tile(level, area, tile);
    int count = 0;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&found, cell))
            count += replace_on_cell(level, cell, ms_thing_layer(tile.thing), with);
    ms_level_settle_drops(level, area.x, area.x + area.width - 1);
    return count;
}
