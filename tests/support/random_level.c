/* Seeded random swap levels. */
#include "support/random_level.h"

#include "support/flow.h"
#include "support/maker.h"

static int count_on_board(const MsLevel *level, MsThing thing)
{
    MsCellSet cells = ms_board_find(&level->board, thing);
    return ms_cell_set_count(&cells);
}

static int choose_side(Maker *maker)
{
    if (maker->small)
        return between(maker, 3, 5);
    if (chance(maker, 8))
        return 16;
    return chance(maker, 25) ? between(maker, 1, 16) : between(maker, 4, 9);
}

static void choose_colors(Maker *maker)
{
    int *weights = maker->level->weights;
    int count = chance(maker, 30) ? between(maker, 2, 8) : between(maker, 4, 5) - maker->small;
    bool weighted = chance(maker, 30);
    int heaviest = chance(maker, 20) ? MS_MAX_WEIGHT : 4;
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        weights[MS_THING_RED + i] = !weighted && i < count;
    while (weighted && count > 0) {
        MsThing color = any_color(maker);
        count -= weights[color] == 0;
        weights[color] = between(maker, 1, heaviest);
    }
}

static void choose_limit(Maker *maker)
{
    MsLevel *level = maker->level;
    if (chance(maker, 80))
        level->moves = between(maker, 1, maker->small ? 4 : 30);
    else
        level->seconds = between(maker, MS_MIN_SECONDS, maker->small ? 9 : 400);
}

static void choose_options(Maker *maker)
{
    MsLevel *level = maker->level;
    level->options.specials = chance(maker, 80);
    level->options.refill = chance(maker, 85);
    level->options.speed_up = level->seconds > 0 && chance(maker, 60);
    level->options.match_connected = chance(maker, 25);
    level->options.deadlock_loses = chance(maker, 15);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        level->boosters[booster] = between(maker, 0, 3);
    level->star_count = between(maker, 0, MS_MAX_STARS);
    for (int i = 0; i < level->star_count; i++)
        level->stars[i] = 2000 * i + between(maker, 1, 2000);
}

void scatter(Maker *maker, MsThing thing, int percent)
{
    MsBoard *board = &maker->level->board;
    const MsThingInfo *info = ms_thing_info(NULL, thing);
    MS_FOR_EACH_CELL (cell, board) {
        if (!ms_board_supports(board, maker->level->kit, info->layer, cell) ||
            !chance(maker, percent))
            continue;
        MsTile tile = ms_tile(thing);
        if (info->max_depth > 1 && chance(maker, 50))
            tile.depth = (uint8_t)between(maker, 1, info->max_depth);
        ms_board_set(board, info->layer, cell, tile);
    }
}

static bool follows_pair(const MsBoard *board, MsCell cell, int dx, int dy, MsThing color)
{
    MsCell near = {cell.x - dx, cell.y - dy};
    MsCell far = {near.x - dx, near.y - dy};
    return ms_board_contains(board, far) && ms_board_thing(board, MS_LAYER_CELLS, near) == color &&
           ms_board_thing(board, MS_LAYER_CELLS, far) == color;
}

/* Painting goes in reading order, so a line could only end at the cell in hand. */
static void paint_pieces(Maker *maker, int percent)
{
    MsBoard *board = &maker->level->board;
    MS_FOR_EACH_CELL (cell, board) {
        MsThing color = likely_color(maker);
        if (chance(maker, percent) && !follows_pair(board, cell, 1, 0, color) &&
            !follows_pair(board, cell, 0, 1, color))
            ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(color));
    }
}

void paint_board(Maker *maker)
{
    /* The cells layer comes first, because it decides what the others can hold. */
    static const struct {
        MsThing thing;
        int usual_density;
    } paints[] = {
        {MS_THING_BLOCKED, 15}, {MS_THING_GAP, 12},    {MS_THING_NONE, 12}, {MS_THING_CRATE, 14},
        {MS_THING_STONE, 10},   {MS_THING_MOSS, 8},    {MS_THING_CARGO, 8}, {MS_THING_PRISM, 8},
        {MS_THING_ROW, 10},     {MS_THING_COLUMN, 10}, {MS_THING_BOMB, 10}, {MS_THING_LOCK, 14},
        {MS_THING_JELLY, 40},   {MS_THING_CARPET, 25},
    };
    paint_pieces(maker, density(maker, 35));
    for (int i = 0; i < MS_LENGTH(paints); i++)
        scatter(maker, paints[i].thing, density(maker, paints[i].usual_density));
}

static bool portal_fits(const MsLevel *level, MsPortal portal)
{
    for (int i = 0; i < level->portal_count; i++)
        if (ms_cell_equal(level->portals[i].from, portal.from) ||
            ms_cell_equal(level->portals[i].to, portal.to))
            return false;
    for (MsCell cell = portal.to; ms_board_is_open(&level->board, cell);
         cell = test_leads_to(level, cell))
        if (ms_cell_equal(cell, portal.from))
            return false;
    return ms_board_is_open(&level->board, portal.from) &&
           ms_board_is_open(&level->board, portal.to);
}

/* Half join the bottom of a column to the top of another, as designers do. */
static void add_portals(Maker *maker)
{
    MsLevel *level = maker->level;
    for (int tries = between(maker, 1, level->board.width + 2); tries > 0; tries--) {
        MsPortal portal;
        portal.from = any_cell(maker);
        portal.to = any_cell(maker);
        if (chance(maker, 50)) {
            portal.from.y = level->board.height - 1;
            portal.to.y = 0;
        }
        if (portal_fits(level, portal))
            level->portals[level->portal_count++] = portal;
    }
}

/* Keeps most of the default spawners or exits, and adds others anywhere. */
static void paint_flow(Maker *maker, MsThing thing, bool *painted)
{
    MsBoard *board = &maker->level->board;
    int kept = between(maker, 20, 100);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_level_flow_has(maker->level, thing, cell) && chance(maker, kept))
            ms_board_set(board, ms_thing_layer(thing), cell, ms_tile(thing));
    scatter(maker, thing, between(maker, 0, 15));
    *painted = true;
}

static void add_drop(Maker *maker)
{
    static const MsThing pieces[] = {MS_THING_CARGO,  MS_THING_CARGO, MS_THING_STONE, MS_THING_ROW,
                                     MS_THING_COLUMN, MS_THING_BOMB,  MS_THING_PRISM};
    MsLevel *level = maker->level;
    MsDrop *drop = &level->drops[level->drop_count++];
    drop->piece = pieces[between(maker, 0, MS_LENGTH(pieces) - 1)];
    drop->every = between(maker, 1, maker->small ? 2 : 4);
    drop->total = chance(maker, 60) ? between(maker, 1, 4) : 0;
    drop->at_once = chance(maker, 50) ? between(maker, 1, 4) : 0;
    int listed = chance(maker, 40) ? 40 : 0;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, MS_THING_SPAWNER, cell) && chance(maker, listed))
            ms_cell_set_add(&drop->at, cell);
}

void add_flow(Maker *maker)
{
    MsLevel *level = maker->level;
    if (takes_mechanic(maker))
        add_portals(maker);
    if (takes_mechanic(maker))
        paint_flow(maker, MS_THING_SPAWNER, &level->painted_spawners);
    if (takes_mechanic(maker))
        paint_flow(maker, MS_THING_EXIT, &level->painted_exits);
    while (level->drop_count < 4 && takes_mechanic(maker))
        add_drop(maker);
}

static int choose_goal_count(Maker *maker, MsThing thing)
{
    if (ms_thing_has(NULL, thing, MS_TRAIT_GOAL_ALL))
        return chance(maker, 50) ? MS_GOAL_ALL
                                 : between(maker, 1, count_on_board(maker->level, thing) + 1);
    if (thing == MS_THING_SCORE)
        return 10 * between(maker, 3, maker->small ? 80 : 3000);
    if (ms_thing_has(NULL, thing, MS_TRAIT_COLORED))
        return between(maker, 3, maker->small ? 14 : 120);
    return between(maker, 1, maker->small ? 1 : 5);
}

static bool is_in_play(const MsLevel *level, MsThing thing)
{
    for (int i = 0; i < level->drop_count; i++)
        if (level->drops[i].piece == thing)
            return true;
    return thing == MS_THING_SCORE || level->weights[thing] > 0 || count_on_board(level, thing) > 0;
}

/* A few goals are for things that the level lacks. */
void choose_goals(Maker *maker)
{
    for (int wanted = between(maker, 1, maker->small ? 2 : 6); wanted > 0;) {
        MsThing thing = between(maker, 0, MS_BUILT_IN_COUNT - 1);
        if (ms_thing_has(NULL, thing, MS_TRAIT_GOAL) && ms_thing_in_mode(thing, MS_MODE_SWAP) &&
            chance(maker, is_in_play(maker->level, thing) ? 100 : 4)) {
            maker->level->goals[thing] = choose_goal_count(maker, thing);
            wanted--;
        }
    }
}

Maker begin_level(uint32_t seed, bool small)
{
    Maker maker = {.random = {ms_mix(seed)}, .small = small};
    maker.mechanic_chance = chance(&maker, 10) ? 0 : between(&maker, 5, 75);
    int width = choose_side(&maker);
    maker.level = ms_level_new(MS_MODE_SWAP, width, choose_side(&maker));
    maker.level->seeds[maker.level->seed_count++] = seed;
    choose_colors(&maker);
    choose_limit(&maker);
    choose_options(&maker);
    return maker;
}

static MsLevel *make_level(uint32_t seed, bool small)
{
    Maker maker = begin_level(seed, small);
    paint_board(&maker);
    add_flow(&maker);
    choose_goals(&maker);
    return maker.level;
}

MsLevel *random_level(uint32_t seed)
{
    return make_level(seed, false);
}

MsLevel *random_small_level(uint32_t seed)
{
    return make_level(seed, true);
}
