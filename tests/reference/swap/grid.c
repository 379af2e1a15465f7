/* The grid of cells, and the things on it. */
#include "reference/swap/grid.h"

const MsCell ref_directions[4] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

static const MsLayer layers[REF_PLACE_COUNT] = {MS_LAYER_LOCKS, MS_LAYER_CELLS, MS_LAYER_FLOOR,
                                                MS_LAYER_BURIED};

const MsThingInfo *ref_thing(const RefGrid *grid, MsCell cell, RefPlace place)
{
    MsThing thing = ref_tile(grid, cell, place).thing;
    if (thing == MS_THING_NONE || ms_thing_is_color(thing))
        return NULL;
    const MsThingInfo *info = ref_info(grid, thing);
    return info->traits & MS_TRAIT_OBSTACLE ? info : NULL;
}

bool ref_lists(const RefGrid *grid, MsCell cell, RefPlace place, unsigned causes)
{
    const MsThingInfo *info = ref_thing(grid, cell, place);
    return info && info->hit_by & causes;
}

MsThing ref_tile_color(const RefGrid *grid, MsTile tile)
{
    if (ms_thing_is_color(tile.thing))
        return tile.thing;
    if (tile.colors == 0 || ref_info(grid, tile.thing)->color == MS_COLOR_EACH)
        return MS_THING_NONE;
    return ms_first_color(tile.colors);
}

/* Whether the thing in that place, if there is one, has the trait. */
static bool allows(const RefGrid *grid, MsCell cell, RefPlace place, unsigned trait)
{
    const MsThingInfo *info = ref_thing(grid, cell, place);
    return !info || info->traits & trait;
}

MsThing ref_color_by_traits(const RefGrid *grid, MsCell cell)
{
    if (!allows(grid, cell, REF_COVER, MS_TRAIT_MATCHES) ||
        !allows(grid, cell, REF_CONTENT, MS_TRAIT_MATCHES))
        return MS_THING_NONE;
    return ref_tile_color(grid, ref_tile(grid, cell, REF_CONTENT));
}

bool ref_can(const RefGrid *grid, MsCell cell, unsigned trait)
{
    return ref_is_open(grid, cell) && !ref_is_empty(grid, cell) &&
           allows(grid, cell, REF_COVER, trait) && allows(grid, cell, REF_CONTENT, trait) &&
           allows(grid, cell, REF_FLOOR, trait);
}

static int side(int length)
{
    return length > 0 ? length : 1;
}

MsCell ref_first_cell(RefThing thing)
{
    return ref_go(thing.corner, REF_DOWN, side(thing.tile.height) - 1);
}

bool ref_thing_is_on(RefThing thing, MsCell cell)
{
    int x = cell.x - thing.corner.x;
    int y = cell.y - thing.corner.y;
    return x >= 0 && x < side(thing.tile.width) && y >= 0 && y < side(thing.tile.height);
}

MsCell ref_cell_of_thing_after(RefThing thing, MsCell cell)
{
    if (cell.y > thing.corner.y)
        return ref_go(cell, REF_UP, 1);
    return (MsCell){cell.x + 1, ref_first_cell(thing).y};
}

RefThing ref_thing_at(const RefGrid *grid, MsCell cell, RefPlace place)
{
    MsTile tile = ref_tile(grid, cell, place);
    MsCell corner = {cell.x - tile.x, cell.y - tile.y};
    return (RefThing){place, corner, ref_tile(grid, corner, place)};
}

RefPlace ref_place_of(const RefGrid *grid, MsThing thing)
{
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
        if (layers[place] == ref_info(grid, thing)->layer)
            return place;
    return REF_CONTENT;
}

void ref_list_things(const RefGrid *grid, RefThings *things)
{
    things->count = 0;
    REF_FOR_EACH_CELL (cell, grid)
        for (RefPlace place = 0; place < REF_PLACE_COUNT; place++) {
            if (!ref_thing(grid, cell, place))
                continue;
            RefThing thing = ref_thing_at(grid, cell, place);
            if (ms_cell_equal(cell, ref_first_cell(thing)))
                things->items[things->count++] = thing;
        }
}

void ref_set_thing(RefGrid *grid, RefThing thing)
{
    REF_FOR_EACH_CELL_OF (cell, thing) {
        MsTile tile = thing.tile;
        tile.x = (uint8_t)(cell.x - thing.corner.x);
        tile.y = (uint8_t)(cell.y - thing.corner.y);
        ref_edit(grid, cell)->places[thing.place] = tile.depth > 0 ? tile : (MsTile){0};
    }
}

void ref_remove_thing(RefGrid *grid, RefThing thing)
{
    thing.tile.depth = 0;
    ref_set_thing(grid, thing);
}

bool ref_special_has_color(const RefGrid *grid, MsThing special)
{
    return special != MS_THING_PRISM && special != MS_THING_LIT_BOMB &&
           !grid->level->options.fire_on_touch;
}

void ref_set_piece(RefGrid *grid, MsCell cell, MsThing color, MsThing special)
{
    MsThing content = color;
    if (special && !ref_special_has_color(grid, special))
        content = special == MS_THING_PRISM ? MS_THING_PRISM : MS_THING_COLORLESS;
    ref_edit(grid, cell)->places[REF_CONTENT] = ms_tile(content);
    ref_edit(grid, cell)->special = (uint16_t)(special == MS_THING_PRISM ? MS_THING_NONE : special);
}

MsTile ref_new_tile(const RefGrid *grid, MsThing thing, MsThing color)
{
    const MsThingInfo *info = ref_info(grid, thing);
    MsTile tile = ms_tile_with_depth(thing, ms_thing_is_built_in(thing) ? 1 : info->max_depth);
    if (ms_thing_has_one_color(info))
        tile.colors = ms_color_bit(color);
    return tile;
}

static void take_content(RefCell *cell, const RefCell *source)
{
    cell->places[REF_COVER] = source->places[REF_COVER];
    cell->places[REF_CONTENT] = source->places[REF_CONTENT];
    cell->special = source->special;
}

void ref_exchange(RefGrid *grid, MsCell a, MsCell b)
{
    RefCell from_a = *ref_at(grid, a);
    take_content(ref_edit(grid, a), ref_at(grid, b));
    take_content(ref_edit(grid, b), &from_a);
}

void ref_move_content(RefGrid *grid, MsCell from, MsCell to)
{
    MsTile cover = ref_tile(grid, ref_is_covered(grid, from) ? from : to, REF_COVER);
    take_content(ref_edit(grid, to), ref_at(grid, from));
    take_content(ref_edit(grid, from), &(RefCell){0});
    ref_edit(grid, to)->places[REF_COVER] = cover;
}

static RefCell painted_cell(const MsLevel *level, MsCell cell)
{
    const MsBoard *board = &level->board;
    MsThing wall = ms_board_thing(board, MS_LAYER_WALLS, cell);
    RefCell painted = {
        .special = ms_board_get(board, MS_LAYER_SPECIALS, cell).thing,
        .carpet = ms_board_thing(board, MS_LAYER_FLOOR, cell) == MS_THING_CARPET,
        .spawner = ms_level_flow_has(level, MS_THING_SPAWNER, cell),
        .exit = ms_level_flow_has(level, MS_THING_EXIT, cell),
        .wall_right = wall == MS_THING_WALL_RIGHT || wall == MS_THING_WALL_BOTH,
        .wall_below = wall == MS_THING_WALL_BELOW || wall == MS_THING_WALL_BOTH,
    };
    for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
        if (place != REF_FLOOR || !painted.carpet)
            painted.places[place] = ms_board_get(board, layers[place], cell);
    return painted;
}

void ref_grid_init(RefGrid *grid, const MsLevel *level)
{
    *grid = (RefGrid){.level = level, .width = level->board.width, .height = level->board.height};
    REF_FOR_EACH_CELL (cell, grid) {
        *ref_edit(grid, cell) = painted_cell(level, cell);
        if (ref_special(grid, cell))
            ref_set_piece(grid, cell, ref_content(grid, cell), ref_special(grid, cell));
    }
}

static void show_if(MsBoard *board, MsCell cell, MsThing thing, bool present)
{
    if (present)
        ms_board_set(board, ms_thing_layer(thing), cell, ms_tile(thing));
}

void ref_swap_view(const RefSwap *game, MsBoard *board)
{
    static const MsLayer unchanging[] = {MS_LAYER_WALLS, MS_LAYER_GRAVITY};
    *board = (MsBoard){.width = game->grid.width, .height = game->grid.height};
    REF_FOR_EACH_CELL (cell, &game->grid) {
        const RefCell *here = ref_at(&game->grid, cell);
        for (RefPlace place = 0; place < REF_PLACE_COUNT; place++)
            ms_board_set(board, layers[place], cell, here->places[place]);
        for (int i = 0; i < MS_LENGTH(unchanging); i++)
            ms_board_set(board, unchanging[i], cell,
                         ms_board_get(&game->level->board, unchanging[i], cell));
        show_if(board, cell, here->special, here->special);
        show_if(board, cell, MS_THING_CARPET, here->carpet);
        show_if(board, cell, MS_THING_SPAWNER, here->spawner);
        show_if(board, cell, MS_THING_EXIT, here->exit);
    }
}
