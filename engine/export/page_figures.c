/* Lists, names and draws the figures of a level. */
#include "export/page_figures.h"

#include "art/drawings.h"
#include "art/icon_tile.h"
#include "core/memory.h"
#include "core/sources.h"

static void add(GArray *figures, MsFigureKind kind, MsTile tile, MsThing special)
{
    MsPageFigure figure = {kind, tile, special, MS_DOWN};
    g_array_append_val(figures, figure);
}

static void add_specials_on(GArray *figures, MsThing piece)
{
    MS_FOR_EACH_THING (special, NULL)
        if (ms_thing_layer(special) == MS_LAYER_SPECIALS)
            add(figures, MS_FIGURE_TILE, ms_tile(piece), special);
}

static void add_swap_pieces(GArray *figures)
{
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        add(figures, MS_FIGURE_TILE, ms_tile(color), MS_THING_NONE);
        add_specials_on(figures, color);
    }
    add_specials_on(figures, MS_THING_COLORLESS);
    add(figures, MS_FIGURE_TILE, ms_tile(MS_THING_PRISM), MS_THING_NONE);
}

static void add_falling_pieces(GArray *figures)
{
    for (MsThing shape = MS_THING_SHAPE_I; shape <= MS_THING_SHAPE_L; shape++)
        add(figures, MS_FIGURE_TILE, ms_tile(shape), MS_THING_NONE);
}

/* A thing that each colour wears has up to 256 sets of colours left, which is too many to draw
 * here. The page draws those colours over the thing itself, and so needs the hit points as a figure
 * of their own to put on top. */
static void add_state(GArray *figures, const MsThingInfo *info, MsTile tile)
{
    tile.colors = 0;
    if (info->color == MS_COLOR_EACH)
        add(figures, MS_FIGURE_HIT_POINTS, tile, MS_THING_NONE);
    if (!ms_thing_has_one_color(info)) {
        add(figures, MS_FIGURE_TILE, tile, MS_THING_NONE);
        return;
    }
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        tile.colors = ms_color_bit(color);
        add(figures, MS_FIGURE_TILE, tile, MS_THING_NONE);
    }
}

static void add_states(GArray *figures, const MsKit *kit, MsTile whole)
{
    const MsThingInfo *info = ms_thing_info(kit, whole.thing);
    for (MsTile worn = whole; worn.depth > 0; worn.depth--)
        add_state(figures, info, worn);
    if (info->layer == MS_LAYER_BURIED)
        add(figures, MS_FIGURE_OUTLINE, whole, MS_THING_NONE);
}

static void add_once(GArray *tiles, MsTile tile)
{
    for (guint i = 0; i < tiles->len; i++)
        if (ms_tile_equal(g_array_index(tiles, MsTile, i), tile))
            return;
    g_array_append_val(tiles, tile);
}

/* The different tiles that a thing starts as, where it is painted, put or dropped. */
static GArray *list_starts(const MsLevel *level, MsThing thing, unsigned sources)
{
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(MsTile));
    MsTile whole = ms_tile_whole(level->kit, thing, MS_THING_NONE);
    bool comes_later = sources & ~MS_SOURCE_PAINTED;
    if (comes_later && !ms_tile_is_big(whole))
        add_once(starts, whole);
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile tile = ms_board_get(&level->board, ms_thing_layer(thing), cell);
        if (tile.thing != thing || !ms_tile_is_corner(tile))
            continue;
        add_once(starts, tile);
        /* A big thing can only put itself, in the size and the colours that it was painted in. */
        tile.depth = whole.depth;
        if (comes_later)
            add_once(starts, tile);
    }
    return starts;
}

static void add_obstacle(GArray *figures, const MsLevel *level, MsThing thing, unsigned sources)
{
    g_autoptr(GArray) starts = list_starts(level, thing, sources);
    for (guint i = 0; i < starts->len; i++)
        add_states(figures, level->kit, g_array_index(starts, MsTile, i));
}

GArray *ms_page_list_figures(const MsLevel *level)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(MsPageFigure));
    (level->mode == MS_MODE_SWAP ? add_swap_pieces : add_falling_pieces)(figures);
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit) {
        /* Carpet and bricks are no obstacles, but a goal may ask for all of them too. */
        bool lies_there = sources.of[thing] &&
                          ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL);
        if (lies_there)
            add_obstacle(figures, level, thing, sources.of[thing]);
        if (lies_there || level->goals[thing])
            add(figures, MS_FIGURE_ICON, ms_thing_icon_tile(level->kit, thing), MS_THING_NONE);
    }
    return figures;
}

static void fix(GArray *fixtures, const MsLevel *level, MsCell cell, MsFigureKind kind, MsTile tile)
{
    MsFixture fixture = {
        .figure = {kind, tile, MS_THING_NONE, ms_board_gravity(&level->board, cell)},
        .cell = cell,
        .over_pieces = kind != MS_FIGURE_GRAVITY && ms_board_is_open(&level->board, cell),
    };
    g_array_append_val(fixtures, fixture);
}

static void fix_ground(GArray *fixtures, const MsLevel *level)
{
    MsColor color;
    bool shows_blocked = ms_picture_color(level->kit, ms_tile(MS_THING_BLOCKED), &color);
    bool shows_gravity = ms_level_turns_gravity(level);
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsThing thing = ms_board_thing(&level->board, MS_LAYER_CELLS, cell);
        if (thing == MS_THING_GAP || (thing == MS_THING_BLOCKED && shows_blocked))
            fix(fixtures, level, cell, MS_FIGURE_TILE, ms_tile(thing));
        else if (thing != MS_THING_BLOCKED && shows_gravity)
            fix(fixtures, level, cell, MS_FIGURE_GRAVITY, ms_tile(MS_THING_NONE));
    }
}

static void fix_flow(GArray *fixtures, const MsLevel *level)
{
    /* A player expects pieces to come from the top, and needs no exit that nothing leaves by. */
    bool shows_exits = level->painted_exits || ms_level_uses_exits(level);
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile wall = ms_board_get(&level->board, MS_LAYER_WALLS, cell);
        if (wall.thing != MS_THING_NONE)
            fix(fixtures, level, cell, MS_FIGURE_TILE, wall);
        if (level->painted_spawners && ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            fix(fixtures, level, cell, MS_FIGURE_TILE, ms_tile(MS_THING_SPAWNER));
        if (shows_exits && ms_level_flow_has(level, MS_THING_EXIT, cell))
            fix(fixtures, level, cell, MS_FIGURE_TILE, ms_tile(MS_THING_EXIT));
    }
    for (int i = 0; i < level->portal_count; i++) {
        MsTile index = {.depth = (uint8_t)i};
        fix(fixtures, level, level->portals[i].from, MS_FIGURE_ENTRANCE, index);
        fix(fixtures, level, level->portals[i].to, MS_FIGURE_OUTLET, index);
    }
}

GArray *ms_page_list_fixtures(const MsLevel *level)
{
    GArray *fixtures = g_array_new(FALSE, FALSE, sizeof(MsFixture));
    fix_ground(fixtures, level);
    fix_flow(fixtures, level);
    return fixtures;
}

MsColorSet ms_page_absent_colors(const MsLevel *level)
{
    MsPainter painter = {0};
    ms_painter_use_level(&painter, level);
    return painter.absent_colors;
}

static char *dup_tile_key(const char *kind, const char *name, MsTile tile)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %s %d %dx%d", kind, name, tile.depth, MAX(tile.width, 1),
                    MAX(tile.height, 1));
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (tile.colors & ms_color_bit(color))
            g_string_append_printf(key, " %s", ms_thing_name(color));
    return g_string_free(key, FALSE);
}

char *ms_page_figure_key(const MsKit *kit, MsPageFigure figure)
{
    MsTile tile = figure.tile;
    const char *name = ms_thing_info(kit, tile.thing)->name;
    if (figure.kind == MS_FIGURE_ICON)
        return g_strdup_printf("icon %s", name);
    if (figure.kind == MS_FIGURE_OUTLINE)
        return g_strdup_printf("outline %s %dx%d", name, MAX(tile.width, 1), MAX(tile.height, 1));
    if (figure.kind == MS_FIGURE_HIT_POINTS)
        return dup_tile_key("hit-points", name, tile);
    if (figure.special != MS_THING_NONE)
        return g_strdup_printf("special %s %s", name, ms_thing_name(figure.special));
    if (figure.kind == MS_FIGURE_TILE && figure.gravity == MS_DOWN)
        return dup_tile_key("tile", name, tile);
    /* The rest are fixtures. The page is given their keys and never builds one, so any unique text
     * will do. */
    return g_strdup_printf("%d %d %d %d", figure.kind, tile.thing, tile.depth, figure.gravity);
}

void ms_page_figure_draw(const MsPainter *painter, MsPageFigure figure)
{
    MsPainter turned = *painter;
    turned.gravity = figure.gravity;
    switch (figure.kind) {
    case MS_FIGURE_TILE:
        ms_art_draw_piece(&turned, figure.tile, figure.special, 0, 0, 1, 1);
        break;
    case MS_FIGURE_ICON:
        ms_art_draw_icon(&turned, figure.tile, 0, 0);
        break;
    case MS_FIGURE_HIT_POINTS:
        ms_paint_figure(&turned, (MsFigure){ms_draw_hit_points, .tile = figure.tile}, 0, 0, 1);
        break;
    case MS_FIGURE_OUTLINE:
        ms_paint_figure(&turned, (MsFigure){ms_draw_buried_outline, .tile = figure.tile}, 0, 0, 1);
        break;
    case MS_FIGURE_GRAVITY:
        ms_paint_figure(&turned, (MsFigure){ms_draw_gravity_hint, .turn = figure.gravity}, 0, 0, 1);
        break;
    case MS_FIGURE_ENTRANCE:
    case MS_FIGURE_OUTLET:
        ms_art_draw_portal(&turned, figure.tile.depth, figure.kind == MS_FIGURE_ENTRANCE, 0, 0);
        break;
    }
}
