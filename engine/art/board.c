/* A whole board: the rim that follows its shape, and its layers in order. */
#include "art/drawings.h"
#include "core/sources.h"

#define DEALT_OPACITY 0.42
#define DEFAULT_FLOW_OPACITY 0.4

int ms_art_margin(int size)
{
    return (size + 3) / 4;
}

int ms_art_fit(const MsBoard *board, int width, int height)
{
    int size = MIN(width / board->width, height / board->height);
    while (size > 1 && (board->width * size + 2 * ms_art_margin(size) > width ||
                        board->height * size + 2 * ms_art_margin(size) > height))
        size--;
    return MAX(size, 1);
}

static bool is_inside_rim(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) &&
           ms_board_thing(board, MS_LAYER_CELLS, cell) != MS_THING_BLOCKED;
}

/* Follows one outline clockwise, from the top edge of `start`, with the board on the right hand.
 * It notes the cells whose top edges it passes, since every outline has some. */
static void trace_outline(cairo_t *cairo, const MsBoard *board, MsCell start, MsCellSet *passed)
{
    MsPoint corners[4 * MS_MAX_WIDTH * MS_MAX_HEIGHT];
    int count = 0;
    MsCell cell = start, ahead = {1, 0};
    do {
        if (ahead.x == 1)
            ms_cell_set_add(passed, cell);
        MsCell left = {ahead.y, -ahead.x};
        MsCell next = {cell.x + ahead.x, cell.y + ahead.y};
        MsCell next_left = {next.x + left.x, next.y + left.y};
        MsPoint corner = {cell.x + (1 + ahead.x + left.x) / 2.0,
                          cell.y + (1 + ahead.y + left.y) / 2.0};
        if (!is_inside_rim(board, next)) {
            corners[count++] = corner;
            ahead = (MsCell){-left.x, -left.y};
        } else if (is_inside_rim(board, next_left)) {
            corners[count++] = corner;
            cell = next_left;
            ahead = left;
        } else {
            cell = next;
        }
    } while (!ms_cell_equal(cell, start) || ahead.x != 1);
    ms_pen_polygon(cairo, corners, count, 0.2);
}

static bool starts_outline(const MsBoard *board, MsCell cell, const MsCellSet *passed)
{
    return is_inside_rim(board, cell) && !is_inside_rim(board, (MsCell){cell.x, cell.y - 1}) &&
           !ms_cell_set_has(passed, cell);
}

static void trace_rim(cairo_t *cairo, const MsBoard *board)
{
    MsCellSet passed = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (starts_outline(board, cell, &passed))
            trace_outline(cairo, board, cell, &passed);
}

/* Blocked cells amid the board are solid rim, since a small hole would pass for an empty cell. */
static void fill_holes(cairo_t *cairo, const MsBoard *board, MsColor color)
{
    MsCellSet passed = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (starts_outline(board, cell, &passed)) {
            trace_outline(cairo, board, cell, &passed);
            ms_pen_fill(cairo, color, 1);
        }
}

static void draw_rim(cairo_t *cairo, const MsBoard *board, const MsBoardColors *colors)
{
    fill_holes(cairo, board, ms_color_mix(colors->rim, colors->rim_edge, 0.35));
    ms_pen_zoom(cairo, 0, 0.03, 1);
    trace_rim(cairo, board);
    ms_pen_stroke(cairo, colors->rim_edge, 1, 0.3);
    cairo_restore(cairo);
    trace_rim(cairo, board);
    ms_pen_stroke(cairo, colors->rim_light, 1, 0.28);
    trace_rim(cairo, board);
    ms_pen_fill_edged(cairo, colors->cell, colors->rim, 0.1);
}

static void draw_cells(const MsPainter *painter, const MsBoard *board)
{
    cairo_t *cairo = painter->cairo;
    const MsBoardColors *colors = ms_board_colors(painter->theme);
    ms_pen_zoom(cairo, 0, 0, painter->size);
    cairo_new_path(cairo);
    draw_rim(cairo, board, colors);
    MS_FOR_EACH_CELL (cell, board)
        if ((cell.x + cell.y) % 2 && ms_board_is_open(board, cell))
            ms_pen_box(cairo, cell.x, cell.y, 1, 1, 0.2);
    ms_pen_fill(cairo, colors->other_cell, 1);
    cairo_restore(cairo);
}

static bool shows(const MsScene *scene, MsLayer layer)
{
    return !(scene->hidden & 1U << layer);
}

static void draw_on(const MsPainter *painter, MsCell cell, MsTile tile, double opacity)
{
    if (tile.thing != MS_THING_NONE)
        ms_art_draw_tile(painter, tile, cell.x * painter->size, cell.y * painter->size, opacity);
}

static void draw_layer(const MsPainter *painter, const MsScene *scene, MsLayer layer)
{
    if (shows(scene, layer))
        MS_FOR_EACH_CELL (cell, scene->board)
            draw_on(painter, cell, ms_board_get(scene->board, layer, cell), 1);
}

void ms_art_draw_ground(const MsPainter *painter, const MsScene *scene)
{
    draw_cells(painter, scene->board);
    MS_FOR_EACH_CELL (cell, scene->board)
        if (ms_board_thing(scene->board, MS_LAYER_CELLS, cell) == MS_THING_GAP)
            draw_on(painter, cell, ms_tile(MS_THING_GAP), 1);
    draw_layer(painter, scene, MS_LAYER_FLOOR);
}

/* On a floor the gem gets a backing, or the floor's colour would mix into its own. */
static void draw_faded(const MsPainter *painter, const MsScene *scene, MsCell cell)
{
    MsThing thing = ms_board_thing(scene->deal, MS_LAYER_CELLS, cell);
    if (thing >= MS_THING_RED && thing <= MS_THING_WHITE &&
        ms_board_thing(scene->board, MS_LAYER_FLOOR, cell) != MS_THING_NONE)
        ms_paint_figure(painter, (MsFigure){.drawing = ms_draw_gem_backing, .thing = thing},
                        cell.x * painter->size, cell.y * painter->size, 1);
    draw_on(painter, cell, ms_tile(thing), DEALT_OPACITY);
}

static void draw_piece(const MsPainter *painter, const MsScene *scene, MsCell cell)
{
    MsTile tile = ms_board_get(scene->board, MS_LAYER_CELLS, cell);
    if (tile.thing == MS_THING_DEALT && scene->deal && ms_board_contains(scene->deal, cell))
        draw_faded(painter, scene, cell);
    else if (tile.thing != MS_THING_NONE && !ms_thing_has(NULL, tile.thing, MS_TRAIT_CLOSED))
        ms_art_draw_scaled(
            painter, tile, cell.x * painter->size, cell.y * painter->size, 1,
            shows(scene, MS_LAYER_FLOOR) ? ms_art_scale_on(scene->board, cell, tile.thing) : 1);
}

void ms_art_draw_pieces(const MsPainter *painter, const MsScene *scene)
{
    if (shows(scene, MS_LAYER_CELLS))
        MS_FOR_EACH_CELL (cell, scene->board)
            draw_piece(painter, scene, cell);
    draw_layer(painter, scene, MS_LAYER_SPECIALS);
    draw_layer(painter, scene, MS_LAYER_LOCKS);
}

static void draw_flow_layer(const MsPainter *painter, const MsScene *scene, MsThing thing)
{
    MsLayer layer = ms_thing_layer(thing);
    const MsLevel *level = scene->level;
    if (!level || !shows(scene, layer)) {
        draw_layer(painter, scene, layer);
        return;
    }
    bool painted = ms_level_stored_layers(level) & 1U << layer;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, thing, cell))
            draw_on(painter, cell, ms_tile(thing), painted ? 1 : DEFAULT_FLOW_OPACITY);
}

void ms_art_draw_flow(const MsPainter *painter, const MsScene *scene)
{
    draw_flow_layer(painter, scene, MS_THING_SPAWNER);
    const MsLevel *level = scene->level;
    if (!level || level->painted_exits || scene->idle_exits || ms_level_uses_exits(level))
        draw_flow_layer(painter, scene, MS_THING_EXIT);
    if (!level || scene->hidden & MS_PORTAL_LAYER)
        return;
    int size = painter->size;
    for (int i = 0; i < level->portal_count; i++) {
        const MsPortal *portal = &level->portals[i];
        ms_art_draw_portal(painter, i, true, portal->from.x * size, portal->from.y * size);
        ms_art_draw_portal(painter, i, false, portal->to.x * size, portal->to.y * size);
    }
}

void ms_art_draw_board(const MsPainter *painter, const MsScene *scene)
{
    ms_art_draw_ground(painter, scene);
    ms_art_draw_pieces(painter, scene);
    ms_art_draw_flow(painter, scene);
}
