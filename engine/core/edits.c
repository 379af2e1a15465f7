/* Edits to a level's board. */
#include "core/edits.h"

#include <stdlib.h>
#include <string.h>

/* Takes x to right + x, or to right - x where it flips; and the same for y. */
typedef struct {
    int right, down;
    MsFlip flip;
} Motion;

static const MsThing flows[] = {MS_THING_SPAWNER, MS_THING_EXIT};
static const MsCell nowhere = {-1, -1};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

MsArea ms_area_between(MsCell corner, MsCell opposite)
{
    return (MsArea){smaller(corner.x, opposite.x), smaller(corner.y, opposite.y),
                    abs(corner.x - opposite.x) + 1, abs(corner.y - opposite.y) + 1};
}

bool ms_area_contains(MsArea area, MsCell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

MsArea ms_area_on_board(MsArea area, const MsBoard *board)
{
    MsArea part = {.x = larger(area.x, 0), .y = larger(area.y, 0)};
    part.width = smaller(area.x + area.width, board->width) - part.x;
    part.height = smaller(area.y + area.height, board->height) - part.y;
    return part.width > 0 && part.height > 0 ? part : (MsArea){0};
}

static MsCell carry(MsCell cell, Motion motion)
{
    return (MsCell){motion.right + (motion.flip & MS_FLIP_LEFT_RIGHT ? -cell.x : cell.x),
                    motion.down + (motion.flip & MS_FLIP_UP_DOWN ? -cell.y : cell.y)};
}

/* The spawner or the exit for their layers, else MS_THING_NONE. */
static MsThing flow_of(MsLayer layer)
{
    for (int i = 0; i < MS_LENGTH(flows); i++)
        if (ms_thing_info(flows[i])->layer == layer)
            return flows[i];
    return MS_THING_NONE;
}

/* The layers that the level's board holds, rather than leaving them to the defaults. */
static MsLayerSet stored_layers(const MsLevel *level)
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

/* A drop that loses its last cell goes, as a portal does, because no cells would mean any spawner.
 * Later drops move up, so callers count down. */
static void place_drop(MsLevel *level, int index, MsCellSet cells)
{
    MsDrop *drop = &level->drops[index];
    if (ms_cell_set_count(&cells) > 0 || ms_cell_set_count(&drop->at) == 0) {
        drop->at = cells;
        return;
    }
    level->drop_count--;
    memmove(drop, drop + 1, (size_t)(level->drop_count - index) * sizeof *drop);
}

/* Keeps each drop in its column, in the columns from `first` to `last`, when spawners move. */
static void settle_drops(MsLevel *level, int first, int last)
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
        place_drop(level, i, settled);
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

static void paint_flow(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    bool *painted = layer == MS_LAYER_SPAWNERS ? &level->painted_spawners : &level->painted_exits;
    MsBoard wanted, defaults;
    ms_level_full_board(level, &wanted);
    ms_board_set(&wanted, layer, cell, tile);

    size_t size = sizeof wanted.tiles[layer];
    *painted = false;
    memset(level->board.tiles[layer], 0, size);
    ms_level_full_board(level, &defaults);
    *painted = memcmp(wanted.tiles[layer], defaults.tiles[layer], size) != 0;
    if (*painted)
        memcpy(level->board.tiles[layer], wanted.tiles[layer], size);
}

static void remove_unsupported(MsLevel *level, MsCell cell)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (!ms_board_supports(&level->board, layer, cell))
            ms_board_set(&level->board, layer, cell, ms_tile(MS_THING_NONE));
    if (!ms_board_is_open(&level->board, cell))
        remove_portals(level, cell, cell);
}

/* Paints, and leaves the drops for the caller to settle once it has painted all. */
static void put(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile)
{
    if (!ms_board_contains(&level->board, cell) || !ms_thing_in_mode(tile.thing, level->mode) ||
        ms_tile_equal(ms_level_tile(level, layer, cell), tile) ||
        (tile.thing && !ms_board_supports(&level->board, layer, cell)))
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
    put(level, layer, cell, tile);
    settle_drops(level, cell.x, cell.x);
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
    settle_drops(level, to.x, to.x);
}

void ms_level_unlink(MsLevel *level, MsCell cell)
{
    remove_portals(level, cell, cell);
}

/* Where a portal's end or a drop's cell goes: with the area, or nowhere if the area covers it. */
static MsCell follow(MsCell cell, MsArea area, Motion motion)
{
    if (ms_area_contains(area, cell))
        return carry(cell, motion);
    MsCell last = {area.x + area.width - 1, area.y + area.height - 1};
    MsArea covered = ms_area_between(carry((MsCell){area.x, area.y}, motion), carry(last, motion));
    return ms_area_contains(covered, cell) ? nowhere : cell;
}

static void carry_portals(MsLevel *level, MsArea area, Motion motion)
{
    int kept = 0;
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = {follow(level->portals[i].from, area, motion),
                           follow(level->portals[i].to, area, motion)};
        if (ms_board_contains(&level->board, portal.from) &&
            ms_board_contains(&level->board, portal.to))
            level->portals[kept++] = portal;
    }
    level->portal_count = kept;
}

/* A drop keeps to its column even where its own row is covered or cut off. */
static void carry_drops(MsLevel *level, const MsBoard *before, MsArea area, Motion motion)
{
    for (int i = level->drop_count - 1; i >= 0; i--) {
        MsCellSet carried = {0};
        MS_FOR_EACH_CELL (cell, before) {
            MsCell place = ms_area_contains(area, cell) ? carry(cell, motion) : cell;
            place.y = larger(0, smaller(place.y, level->board.height - 1));
            if (ms_cell_set_has(&level->drops[i].at, cell) &&
                ms_board_contains(&level->board, place))
                ms_cell_set_add(&carried, place);
        }
        place_drop(level, i, carried);
    }
    settle_drops(level, 0, level->board.width - 1);
}

static void copy_cell(MsBoard *target, MsCell to, const MsBoard *source, MsCell from)
{
    if (ms_board_contains(target, to))
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            ms_board_set(target, layer, to, ms_board_get(source, layer, from));
}

/* Lifts the area off the board, and sets it down on one of the given size. */
static void relocate(MsLevel *level, MsArea area, Motion motion, int width, int height)
{
    MsBoard before = level->board;
    ms_board_init(&level->board, level->mode, width, height);
    MS_FOR_EACH_CELL (cell, &before)
        if (!ms_area_contains(area, cell))
            copy_cell(&level->board, cell, &before, cell);
    MS_FOR_EACH_CELL (cell, &before)
        if (ms_area_contains(area, cell))
            copy_cell(&level->board, carry(cell, motion), &before, cell);
    carry_portals(level, area, motion);
    carry_drops(level, &before, area, motion);
}

bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    MsArea whole = {0, 0, level->board.width, level->board.height};
    int width = left + whole.width + right;
    int height = top + whole.height + bottom;
    if (width < limits->min_width || width > limits->max_width || height < limits->min_height ||
        height > limits->max_height)
        return false;

    relocate(level, whole, (Motion){.right = left, .down = top}, width, height);
    return true;
}

void ms_level_move(MsLevel *level, MsArea area, int right, int down)
{
    Motion motion = {.right = right, .down = down};
    relocate(level, area, motion, level->board.width, level->board.height);
}

void ms_level_flip(MsLevel *level, MsArea area, MsFlip flip)
{
    Motion motion = {flip & MS_FLIP_LEFT_RIGHT ? 2 * area.x + area.width - 1 : 0,
                     flip & MS_FLIP_UP_DOWN ? 2 * area.y + area.height - 1 : 0, flip};
    relocate(level, area, motion, level->board.width, level->board.height);
}

void ms_level_clear(MsLevel *level, MsArea area, MsLayerSet layers)
{
    MsClip blank = {.layers = layers & stored_layers(level)};
    ms_board_init(&blank.board, level->mode, area.width, area.height);
    ms_level_paste(level, &blank, (MsCell){area.x, area.y});
}

void ms_level_copy_area(const MsLevel *level, MsArea area, MsLayerSet layers, MsClip *clip)
{
    *clip = (MsClip){.layers = layers & stored_layers(level)};
    ms_board_init(&clip->board, level->mode, area.width, area.height);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &clip->board)
            if (clip->layers & 1U << layer)
                ms_board_set(
                    &clip->board, layer, cell,
                    ms_level_tile(level, layer, (MsCell){area.x + cell.x, area.y + cell.y}));

    Motion motion = {.right = -area.x, .down = -area.y};
    for (int i = 0; layers & MS_PORTAL_LAYER && i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        if (ms_area_contains(area, portal.from) && ms_area_contains(area, portal.to))
            clip->portals[clip->portal_count++] =
                (MsPortal){carry(portal.from, motion), carry(portal.to, motion)};
    }
}

static void paste_layers(MsLevel *level, const MsClip *clip, MsLayerSet layers, Motion motion)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &clip->board)
            if (layers & 1U << layer)
                put(level, layer, carry(cell, motion), ms_board_get(&clip->board, layer, cell));
}

void ms_level_paste(MsLevel *level, const MsClip *clip, MsCell corner)
{
    Motion motion = {.right = corner.x, .down = corner.y};
    paste_layers(level, clip, clip->layers & ~MS_FLOW_LAYERS, motion);
    if (clip->layers & MS_PORTAL_LAYER) {
        MS_FOR_EACH_CELL (cell, &clip->board)
            ms_level_unlink(level, carry(cell, motion));
        for (int i = 0; i < clip->portal_count; i++)
            ms_level_link(level, carry(clip->portals[i].from, motion),
                          carry(clip->portals[i].to, motion));
    }
    /* Last, because the cells and the portals decide what the defaults are. */
    paste_layers(level, clip, clip->layers & MS_FLOW_LAYERS, motion);
    settle_drops(level, corner.x, corner.x + clip->board.width - 1);
}

void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_area_contains(area, cell) &&
            ms_board_thing(&level->board, MS_LAYER_CELLS, cell) == MS_THING_DEALT)
            put(level, MS_LAYER_CELLS, cell, ms_board_get(deal, MS_LAYER_CELLS, cell));
}
