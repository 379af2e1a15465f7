/* Moves a level from its kit to a changed one.
 *
 * All the kit's things are lifted off the board and put down again under their new numbers. Those
 * that keep their place go first, so that one which grows or changes layer pushes none of them out.
 */
#include "core/refit.h"

#include "core/kit_edits.h"

enum {
    STAND_IN_SCORE = 1000
};

typedef struct {
    MsLevel *level;
    const MsKit *old_kit, *kit;
    const MsKitMap *map;
    unsigned losses;
} Refit;

MsKitMap ms_kit_map_by_name(const MsKit *from, const MsKit *to)
{
    MsKitMap map = {{0}};
    for (int i = 0; from && i < from->thing_count; i++)
        map.places[i] = ms_kit_find(to, from->things[i].name);
    return map;
}

bool ms_kit_map_keeps_names(const MsKit *from, const MsKit *to, const MsKitMap *map)
{
    for (int i = 0; i < from->thing_count; i++)
        if (map->places[i] < 0 || map->places[i] != ms_kit_find(to, from->things[i].name))
            return false;
    return true;
}

static bool is_painted_alike(const MsThingInfo *a, const MsThingInfo *b)
{
    unsigned traits = MS_TRAIT_BIG | MS_TRAIT_DROPS | MS_TRAIT_GOAL_ALL | MS_TRAIT_MATCHES;
    return a->layer == b->layer && a->max_depth == b->max_depth && a->color == b->color &&
           a->width == b->width && a->height == b->height && !((a->traits ^ b->traits) & traits);
}

bool ms_kit_map_keeps_levels(const MsKit *from, const MsKit *to, const MsKitMap *map)
{
    for (int i = 0; i < from->thing_count; i++)
        if (map->places[i] < 0 || !is_painted_alike(&from->things[i], &to->things[map->places[i]]))
            return false;
    return true;
}

MsThing ms_kit_map_follow(const MsKitMap *map, const MsKit *to, MsThing thing)
{
    if (ms_thing_is_built_in(thing))
        return thing;
    int place = map->places[ms_kit_index_of(thing)];
    return place < 0 ? MS_THING_NONE : ms_kit_thing(to, place);
}

static MsThing successor(const Refit *refit, MsThing thing)
{
    return ms_kit_map_follow(refit->map, refit->kit, thing);
}

static MsThing first_color(const MsLevel *level)
{
    MsThing color = MS_THING_RED;
    while (color < MS_THING_WHITE && level->weights[color] == 0)
        color++;
    return color;
}

/* The top left tile of what an old one becomes. Its thing has a successor. */
static MsTile convert(const Refit *refit, MsTile old, unsigned *losses)
{
    MsThing thing = successor(refit, old.thing);
    const MsThingInfo *was = ms_thing_info(refit->old_kit, old.thing);
    const MsThingInfo *now = ms_thing_info(refit->kit, thing);
    MsThing color = ms_thing_has_one_color(was) ? ms_first_color(old.colors) : MS_THING_NONE;
    if (!color && now->color == MS_COLOR_PAINTED)
        color = first_color(refit->level);

    MsTile tile = ms_tile_whole(refit->kit, thing, color);
    if (was->color == MS_COLOR_EACH && now->color == MS_COLOR_EACH)
        tile.colors = old.colors;
    if (old.depth < was->max_depth && old.depth < tile.depth)
        tile.depth = old.depth;
    if (ms_tile_is_big(old) && ms_tile_is_big(tile) && now->width == 0) {
        tile.width = old.width;
        tile.height = old.height;
    }
    *losses |= tile.depth < old.depth ? MS_LOSS_HIT_POINTS : 0;
    *losses |= tile.colors != old.colors ? MS_LOSS_COLOR : 0;
    return tile;
}

static int span(int length)
{
    return length > 0 ? length : 1;
}

static bool keeps_place(MsTile old, MsTile tile)
{
    return ms_thing_layer(old.thing) == ms_thing_layer(tile.thing) && old.width == tile.width &&
           old.height == tile.height;
}

static bool is_free(const Refit *refit, MsCell cell, MsTile tile)
{
    const MsBoard *board = &refit->level->board;
    MsLayer layer = ms_thing_layer(tile.thing);
    if (!ms_board_is_open(board, cell) || !ms_board_supports(board, refit->kit, layer, cell))
        return false;
    if (layer != MS_LAYER_CELLS)
        return !ms_board_thing(board, layer, cell);
    return ms_board_thing(board, layer, cell) == MS_THING_DEALT &&
           !ms_board_thing(board, MS_LAYER_SPECIALS, cell) &&
           !(ms_tile_is_big(tile) && ms_board_thing(board, MS_LAYER_LOCKS, cell));
}

static bool has_room(const Refit *refit, MsCell corner, MsTile tile)
{
    for (int y = 0; y < span(tile.height); y++)
        for (int x = 0; x < span(tile.width); x++)
            if (!is_free(refit, (MsCell){corner.x + x, corner.y + y}, tile))
                return false;
    return true;
}

/* Puts down the thing that lay with its top left on this cell, if it belongs to this round. */
static void put_down(Refit *refit, MsCell cell, MsTile old, bool staying)
{
    if (ms_thing_is_built_in(old.thing) || !ms_tile_is_corner(old))
        return;
    if (!successor(refit, old.thing)) {
        refit->losses |= MS_LOSS_THING;
        return;
    }
    MsTile tile = convert(refit, old, &refit->losses);
    if (keeps_place(old, tile) != staying)
        return;
    bool fits = staying || has_room(refit, cell, tile);
    if (fits)
        ms_board_set_whole(&refit->level->board, ms_thing_layer(tile.thing), cell, tile);
    if (!staying)
        refit->losses |= fits ? MS_LOSS_PLACE : MS_LOSS_ROOM;
}

static void put_down_all(Refit *refit, const MsBoard *before, bool staying)
{
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, before)
            put_down(refit, cell, ms_board_get(before, ms_obstacle_layers[i], cell), staying);
}

static void refit_board(Refit *refit)
{
    MsBoard *board = &refit->level->board;
    MsBoard before = *board;
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++) {
        MsLayer layer = ms_obstacle_layers[i];
        MS_FOR_EACH_CELL (cell, board)
            if (!ms_thing_is_built_in(ms_board_thing(board, layer, cell)))
                ms_board_set(board, layer, cell, ms_tile_default(refit->level->mode, layer));
    }
    put_down_all(refit, &before, true);
    put_down_all(refit, &before, false);
}

/* Things keep their symbols, so that a rename changes no row of the level's file. */
static void refit_legend(const Refit *refit)
{
    MsLegend *legend = &refit->level->legend;
    int kept = 0;
    for (int i = 0; i < legend->count; i++) {
        MsLegendEntry entry = legend->entries[i];
        unsigned ignored = 0;
        if (!successor(refit, entry.tile.thing))
            continue;
        if (!ms_thing_is_built_in(entry.tile.thing))
            entry.tile = convert(refit, entry.tile, &ignored);
        if (!ms_tile_is_big(entry.tile))
            legend->entries[kept++] = entry;
    }
    legend->count = kept;
}

/* The colour of a cover's drop goes to its piece, but a cell thing must have one to take it. */
static MsDrop fit_color(Refit *refit, MsDrop drop)
{
    const MsThingInfo *info = ms_thing_info(refit->kit, drop.piece);
    if (drop.color && info->layer == MS_LAYER_CELLS && !ms_thing_has_one_color(info)) {
        drop.color = MS_THING_NONE;
        refit->losses |= MS_LOSS_COLOR;
    }
    return drop;
}

static void refit_drops(Refit *refit)
{
    MsLevel *level = refit->level;
    int kept = 0;
    for (int i = 0; i < level->drop_count; i++) {
        MsDrop drop = level->drops[i];
        bool built_in = ms_thing_is_built_in(drop.piece);
        drop.piece = successor(refit, drop.piece);
        if (built_in || (drop.piece && ms_thing_has(refit->kit, drop.piece, MS_TRAIT_DROPS)))
            level->drops[kept++] = built_in ? drop : fit_color(refit, drop);
        else
            refit->losses |= drop.piece ? MS_LOSS_DROP : MS_LOSS_THING;
    }
    level->drop_count = kept;
}

static void set_goal(Refit *refit, MsThing thing, int32_t amount)
{
    if (amount == MS_GOAL_ALL && !ms_thing_has(refit->kit, thing, MS_TRAIT_GOAL_ALL)) {
        amount = span(ms_board_count(&refit->level->board, thing));
        refit->losses |= MS_LOSS_GOAL;
    }
    refit->level->goals[thing] = amount;
}

static bool has_goal(const MsLevel *level)
{
    for (int thing = 0; thing < MS_THING_LIMIT; thing++)
        if (level->goals[thing])
            return true;
    return false;
}

static void refit_goals(Refit *refit)
{
    MsLevel *level = refit->level;
    bool had_goal = has_goal(level);
    int count = refit->old_kit ? refit->old_kit->thing_count : 0;
    int32_t amounts[MS_MAX_KIT_THINGS];
    for (int i = 0; i < count; i++) {
        amounts[i] = level->goals[ms_kit_thing(refit->old_kit, i)];
        level->goals[ms_kit_thing(refit->old_kit, i)] = 0;
    }
    for (int i = 0; i < count; i++) {
        MsThing thing = successor(refit, ms_kit_thing(refit->old_kit, i));
        if (amounts[i] && thing)
            set_goal(refit, thing, amounts[i]);
        else if (amounts[i])
            refit->losses |= MS_LOSS_THING;
    }
    if (had_goal && !has_goal(level)) {
        level->goals[MS_THING_SCORE] = STAND_IN_SCORE;
        refit->losses |= MS_LOSS_GOAL;
    }
}

unsigned ms_level_refit(MsLevel *level, const MsKit *kit, const MsKitMap *map)
{
    Refit refit = {level, level->kit, kit, map, 0};
    refit_board(&refit);
    refit_legend(&refit);
    refit_drops(&refit);
    refit_goals(&refit);
    ms_level_set_kit(level, kit, level->kit_path);
    return refit.losses;
}
