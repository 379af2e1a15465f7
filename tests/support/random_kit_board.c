/* Painting a random level with its kit's things, with walls and with gravity. */
#include "support/flow.h"
#include "support/maker.h"

static MsTile make_tile(Maker *maker, MsThing thing)
{
    const MsKit *kit = maker->level->kit;
    const MsThingInfo *info = ms_thing_info(kit, thing);
    bool dealt = ms_thing_matches_itself(info) && chance(maker, 70);
    MsTile tile = ms_tile_whole(kit, thing, dealt ? MS_THING_NONE : likely_color(maker));
    if (chance(maker, 40))
        tile.depth = (uint8_t)between(maker, 1, info->max_depth);
    if (info->color == MS_COLOR_EACH && chance(maker, 50))
        tile.colors = (MsColorSet)between(maker, 1, MS_ALL_COLORS);
    if (ms_tile_is_big(tile) && info->width == 0) {
        tile.width = (uint8_t)between(maker, 1, 3);
        tile.height = (uint8_t)between(maker, 1, maker->small ? 2 : 3);
    }
    return tile;
}

static bool can_paint(const MsLevel *level, MsLayer layer, MsCell cell, bool big)
{
    const MsBoard *board = &level->board;
    return ms_board_is_open(board, cell) && ms_board_supports(board, level->kit, layer, cell) &&
           !ms_tile_is_big(ms_board_get(board, layer, cell)) &&
           !(big && layer == MS_LAYER_CELLS && ms_board_thing(board, MS_LAYER_LOCKS, cell));
}

static void try_to_paint(MsLevel *level, MsTile tile, MsCell corner)
{
    MsLayer layer = ms_thing_layer(tile.thing);
    bool big = ms_tile_is_big(tile);
    struct {
        int width, height;
    } size = {big ? tile.width : 1, big ? tile.height : 1};
    MS_FOR_EACH_CELL (part, &size)
        if (!can_paint(level, layer, (MsCell){corner.x + part.x, corner.y + part.y}, big))
            return;
    ms_board_set_whole(&level->board, layer, corner, tile);
}

static void scatter_kit_thing(Maker *maker, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(maker->level->kit, thing);
    int usual = info->layer == MS_LAYER_FLOOR && !(info->traits & MS_TRAIT_BIG) ? 40 : 12;
    int percent = between(maker, maker->small ? 6 : 2, chance(maker, 8) ? 3 * usual : usual);
    MS_FOR_EACH_CELL (cell, &maker->level->board)
        if (chance(maker, percent))
            try_to_paint(maker->level, make_tile(maker, thing), cell);
}

static bool has_floor_thing(const MsLevel *level, MsCell cell)
{
    return ms_thing_has(level->kit, ms_board_thing(&level->board, MS_LAYER_FLOOR, cell),
                        MS_TRAIT_OBSTACLE);
}

static MsThing painted_color(const MsLevel *level, MsCell cell)
{
    if (!ms_board_contains(&level->board, cell))
        return MS_THING_NONE;
    MsTile tile = ms_board_get(&level->board, MS_LAYER_CELLS, cell);
    if (ms_thing_matches_itself(ms_thing_info(level->kit, tile.thing)))
        return ms_first_color(tile.colors);
    return ms_thing_is_color(tile.thing) ? tile.thing : MS_THING_NONE;
}

/* Whether a line or a square has the cell as its last in reading order. */
static bool ends_match(const MsLevel *level, MsCell cell)
{
    MsThing color = painted_color(level, cell);
    bool alike[3][3];
    for (int up = 0; up < 3; up++)
        for (int left = 0; left < 3; left++)
            alike[up][left] = painted_color(level, (MsCell){cell.x - left, cell.y - up}) == color;
    return color && ((alike[0][1] && alike[0][2]) || (alike[1][0] && alike[2][0]) ||
                     (alike[0][1] && alike[1][0] && alike[1][1]));
}

static void mend_cell(Maker *maker, MsCell cell)
{
    MsLevel *level = maker->level;
    MsBoard *board = &level->board;
    MsTile content = ms_board_get(board, MS_LAYER_CELLS, cell);
    if (ends_match(level, cell)) {
        content.colors = 0;
        content.thing = ms_thing_is_color(content.thing) ? MS_THING_DEALT : content.thing;
        ms_board_set(board, MS_LAYER_CELLS, cell, content);
    }
    if (!ms_board_supports(board, level->kit, MS_LAYER_SPECIALS, cell))
        ms_board_set(board, MS_LAYER_SPECIALS, cell, ms_tile(MS_THING_NONE));
    MsTile buried = ms_board_get(board, MS_LAYER_BURIED, cell);
    if (buried.thing && !has_floor_thing(level, cell) &&
        (ms_tile_is_corner(buried) || chance(maker, 50)))
        ms_board_set(board, MS_LAYER_FLOOR, cell, ms_tile(MS_THING_JELLY));
}

void paint_kit_things(Maker *maker)
{
    const MsKit *kit = maker->level->kit;
    for (int i = 0; kit && i < kit->thing_count; i++)
        if (chance(maker, 90))
            scatter_kit_thing(maker, ms_kit_thing(kit, i));
    MS_FOR_EACH_CELL (cell, &maker->level->board)
        mend_cell(maker, cell);
}

static bool has_loop(const MsLevel *level)
{
    const MsBoard *board = &level->board;
    MS_FOR_EACH_CELL (start, board) {
        int length = 0;
        for (MsCell cell = start; ms_board_is_open(board, cell); cell = test_leads_to(level, cell))
            if (++length > board->width * board->height)
                return true;
    }
    return false;
}

/* Turns the gravity of a rectangle, or of the whole board, unless that makes a loop. */
static void turn_gravity(Maker *maker)
{
    static const MsThing ways[] = {MS_THING_GRAVITY_LEFT, MS_THING_GRAVITY_UP,
                                   MS_THING_GRAVITY_RIGHT};
    MsBoard *board = &maker->level->board;
    MsBoard before = *board;
    MsThing way = ONE_OF(maker, ways);
    MsCell a = any_cell(maker);
    MsCell b = any_cell(maker);
    bool whole = chance(maker, 15);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell) && (whole || ((cell.x - a.x) * (cell.x - b.x) <= 0 &&
                                                        (cell.y - a.y) * (cell.y - b.y) <= 0)))
            ms_board_set(board, MS_LAYER_GRAVITY, cell, ms_tile(way));
    if (has_loop(maker->level))
        *board = before;
}

/* Most cells that nothing leads to get a spawner, and most that lead nowhere an exit. */
static void paint_ends_of_flow(Maker *maker)
{
    MsLevel *level = maker->level;
    MsBoard *board = &level->board;
    MsCellSet led_to = {0};
    MS_FOR_EACH_CELL (cell, board) {
        if (!ms_board_is_open(board, cell))
            continue;
        MsCell next = test_leads_to(level, cell);
        if (ms_board_is_open(board, next))
            ms_cell_set_add(&led_to, next);
        else if (chance(maker, 80))
            ms_board_set(board, MS_LAYER_EXITS, cell, ms_tile(MS_THING_EXIT));
    }
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell) && !ms_cell_set_has(&led_to, cell) && chance(maker, 80))
            ms_board_set(board, MS_LAYER_SPAWNERS, cell, ms_tile(MS_THING_SPAWNER));
    level->painted_spawners = level->painted_exits = true;
}

void paint_walls_and_gravity(Maker *maker)
{
    int percent = chance(maker, 30) ? between(maker, 1, 8) : 0;
    for (MsThing wall = MS_THING_WALL_RIGHT; wall <= MS_THING_WALL_BOTH; wall++)
        scatter(maker, wall, percent);
    for (int turns = chance(maker, 30) ? between(maker, 1, 5) : 0; turns > 0; turns--)
        turn_gravity(maker);
    if (ms_level_turns_gravity(maker->level))
        paint_ends_of_flow(maker);
}
