/* A whole board: its layers in order. */
#include "art/drawings.h"
#include "core/sources.h"

#define DEALT_OPACITY 0.42
#define DEALT_SPECIAL_OPACITY 0.8
#define PEEKING_OPACITY 0.34
#define DEFAULT_FLOW_OPACITY 0.4

static bool shows(const MsScene *scene, MsLayer layer)
{
    return !(scene->hidden & 1U << layer);
}

static bool is_spawned(const MsLevel *level, MsThing color)
{
    for (int i = 0; i < level->spawn_count; i++) {
        const MsSpawn *spawn = &level->spawns[i];
        if (spawn->weights[color - MS_THING_RED] > 0 ||
            memchr(spawn->first, (int)color, spawn->first_count))
            return true;
    }
    return false;
}

static MsColorSet absent_colors(const MsLevel *level)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    MsColorSet absent = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (level->weights[color] == 0 && !sources.of[color] && !is_spawned(level, color))
            absent |= ms_color_bit(color);
    return absent;
}

void ms_painter_use_level(MsPainter *painter, const MsLevel *level)
{
    painter->kit = level->kit;
    painter->absent_colors = level->kit ? absent_colors(level) : 0;
}

static MsPainter painter_for(const MsPainter *painter, const MsScene *scene)
{
    MsPainter own = *painter;
    if (scene->level)
        ms_painter_use_level(&own, scene->level);
    return own;
}

/* The painter, turned to the cell's gravity. */
static MsPainter painter_on(const MsPainter *painter, const MsScene *scene, MsCell cell)
{
    MsPainter turned = *painter;
    if (ms_board_contains(scene->board, cell))
        turned.gravity = ms_board_gravity(scene->board, cell);
    return turned;
}

static void draw_on(const MsPainter *painter, const MsScene *scene, MsCell cell, MsTile tile,
                    double opacity)
{
    if (tile.thing == MS_THING_NONE)
        return;
    MsPainter turned = painter_on(painter, scene, cell);
    ms_art_draw_tile(&turned, tile, cell.x * painter->size, cell.y * painter->size, opacity);
}

static void draw_layer(const MsPainter *painter, const MsScene *scene, MsLayer layer,
                       double opacity)
{
    if (shows(scene, layer))
        MS_FOR_EACH_CELL (cell, scene->board)
            draw_on(painter, scene, cell, ms_board_get(scene->board, layer, cell), opacity);
}

static bool has_turned_gravity(const MsBoard *board)
{
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_thing(board, MS_LAYER_GRAVITY, cell) != MS_THING_NONE)
            return true;
    return false;
}

/* Where pieces fall down everywhere, no arrow says so. Elsewhere every open cell has one. */
static void draw_gravity(const MsPainter *painter, const MsScene *scene)
{
    if (!shows(scene, MS_LAYER_GRAVITY) || !has_turned_gravity(scene->board))
        return;
    MS_FOR_EACH_CELL (cell, scene->board) {
        MsDirection way = ms_board_gravity(scene->board, cell);
        double x = cell.x * painter->size, y = cell.y * painter->size;
        if (!ms_board_is_open(scene->board, cell))
            continue;
        if (scene->bold_gravity)
            ms_art_draw_gravity(painter, way, x, y, way == MS_DOWN ? DEFAULT_FLOW_OPACITY : 1);
        else
            ms_paint_figure(painter, (MsFigure){ms_draw_gravity_hint, .turn = way}, x, y, 1);
    }
}

/* A buried thing is drawn again, faint and outlined, so that it peeks through any floor. */
static void draw_peeking(const MsPainter *painter, const MsScene *scene)
{
    draw_layer(painter, scene, MS_LAYER_BURIED, PEEKING_OPACITY);
    MS_FOR_EACH_CELL (cell, scene->board) {
        MsTile tile = ms_board_get(scene->board, MS_LAYER_BURIED, cell);
        if (tile.thing != MS_THING_NONE && ms_tile_is_corner(tile))
            ms_paint_figure(painter, (MsFigure){ms_draw_buried_outline, .tile = tile},
                            cell.x * painter->size, cell.y * painter->size, 1);
    }
}

void ms_art_draw_floors(const MsPainter *painter, const MsScene *scene)
{
    MsPainter own = painter_for(painter, scene);
    draw_layer(&own, scene, MS_LAYER_BURIED, 1);
    draw_layer(&own, scene, MS_LAYER_FLOOR, 1);
    if (shows(scene, MS_LAYER_BURIED) && shows(scene, MS_LAYER_FLOOR))
        draw_peeking(&own, scene);
    if (!scene->bold_gravity)
        draw_gravity(&own, scene);
}

/* The rim leaves a blocked cell out, so only a kit's picture of one is drawn there. */
static void draw_only_picture(const MsPen *pen)
{
    ms_draw_picture(pen);
}

void ms_art_draw_ground(const MsPainter *painter, const MsScene *scene)
{
    MsPainter own = painter_for(painter, scene);
    ms_draw_cells(painter, scene->board);
    MS_FOR_EACH_CELL (cell, scene->board) {
        MsTile tile = ms_board_get(scene->board, MS_LAYER_CELLS, cell);
        if (tile.thing == MS_THING_GAP)
            draw_on(&own, scene, cell, tile, 1);
        else if (tile.thing == MS_THING_BLOCKED && own.kit)
            ms_paint_figure(&own, (MsFigure){draw_only_picture, .tile = tile}, cell.x * own.size,
                            cell.y * own.size, 1);
    }
    ms_art_draw_floors(painter, scene);
}

/* On a floor the piece gets a backing, or the floor's colour would mix into its own. */
static void draw_faded(const MsPainter *painter, const MsScene *scene, MsCell cell, MsThing special)
{
    MsTile dealt = ms_board_get(scene->deal, MS_LAYER_CELLS, cell);
    double x = cell.x * painter->size, y = cell.y * painter->size;
    if (ms_thing_is_color(dealt.thing) &&
        ms_board_thing(scene->board, MS_LAYER_FLOOR, cell) != MS_THING_NONE)
        ms_paint_figure(painter, (MsFigure){ms_draw_gem_backing, .tile = dealt}, x, y, 1);
    ms_art_draw_piece(painter, dealt, special, x, y,
                      special ? DEALT_SPECIAL_OPACITY : DEALT_OPACITY, 1);
}

static void draw_piece(const MsPainter *painter, const MsScene *scene, MsCell cell)
{
    const MsBoard *board = scene->board;
    MsTile tile = ms_board_get(board, MS_LAYER_CELLS, cell);
    MsThing special = shows(scene, MS_LAYER_SPECIALS)
                          ? ms_board_thing(board, MS_LAYER_SPECIALS, cell)
                          : MS_THING_NONE;
    if (!shows(scene, MS_LAYER_CELLS) || !ms_board_is_open(board, cell))
        tile = ms_tile(MS_THING_NONE);
    if (tile.thing == MS_THING_DEALT && scene->deal && ms_board_contains(scene->deal, cell))
        draw_faded(painter, scene, cell, special);
    else
        ms_art_draw_piece(painter, tile, special, cell.x * painter->size, cell.y * painter->size, 1,
                          shows(scene, MS_LAYER_FLOOR) ? ms_art_scale_on(board, cell, tile.thing)
                                                       : 1);
}

void ms_art_draw_pieces(const MsPainter *painter, const MsScene *scene)
{
    MsPainter own = painter_for(painter, scene);
    MS_FOR_EACH_CELL (cell, scene->board)
        draw_piece(&own, scene, cell);
    draw_layer(&own, scene, MS_LAYER_LOCKS, 1);
}

static void draw_flow_layer(const MsPainter *painter, const MsScene *scene, MsThing thing)
{
    MsLayer layer = ms_thing_layer(thing);
    const MsLevel *level = scene->level;
    if (!level || !shows(scene, layer)) {
        draw_layer(painter, scene, layer, 1);
        return;
    }
    bool painted = ms_level_stored_layers(level) & 1U << layer;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, thing, cell))
            draw_on(painter, scene, cell, ms_tile(thing), painted ? 1 : DEFAULT_FLOW_OPACITY);
}

static void draw_portal_end(const MsPainter *painter, const MsScene *scene, int index,
                            bool entrance)
{
    const MsPortal *portal = &scene->level->portals[index];
    MsCell cell = entrance ? portal->from : portal->to;
    MsPainter turned = painter_on(painter, scene, cell);
    ms_art_draw_portal(&turned, index, entrance, cell.x * painter->size, cell.y * painter->size);
}

void ms_art_draw_flow(const MsPainter *painter, const MsScene *scene)
{
    MsPainter own = painter_for(painter, scene);
    if (scene->bold_gravity)
        draw_gravity(&own, scene);
    draw_layer(&own, scene, MS_LAYER_WALLS, 1);
    draw_flow_layer(&own, scene, MS_THING_SPAWNER);
    const MsLevel *level = scene->level;
    if (!level || level->painted_exits || scene->idle_exits || ms_level_uses_exits(level))
        draw_flow_layer(&own, scene, MS_THING_EXIT);
    if (!level || scene->hidden & MS_PORTAL_LAYER)
        return;
    for (int i = 0; i < level->portal_count; i++) {
        draw_portal_end(&own, scene, i, true);
        draw_portal_end(&own, scene, i, false);
    }
}

void ms_art_draw_board(const MsPainter *painter, const MsScene *scene)
{
    ms_art_draw_ground(painter, scene);
    ms_art_draw_pieces(painter, scene);
    ms_art_draw_flow(painter, scene);
}
