/* Seeded random levels that use every key. */
#include "format/any_level.h"

#include "format/any_kit.h"

static void add_texts(MsRandom *random, MsLevel *level)
{
    static const char *const metas[] = {
        NULL, "{}", "{\"id\":9007199254740993,\"Id\":[0.30000000000000004,1E+400,-0]}",
        "{\"z\":[{\"\":null},[],[[true]],{}],\"a\":\"\\\\\",\"]\":[\"[\\\"{\",\" , \\u00e9\"]}"};
    level->schema = any_text(random, 20);
    level->name = any_text(random, MS_MAX_NAME);
    level->notes = any_text(random, MS_MAX_NOTES);
    level->meta = ms_copy_text(metas[ms_random_below(random, MS_LENGTH(metas))]);
}

static MsCell any_cell(MsRandom *random, const MsBoard *board)
{
    int x = between(random, 0, board->width - 1);
    return (MsCell){x, between(random, 0, board->height - 1)};
}

static MsTile any_tile(MsRandom *random, const MsLevel *level, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(level->kit, thing);
    bool dealt = info->color != MS_COLOR_PAINTED && chance(random, 2);
    MsTile tile = ms_tile_whole(level->kit, thing, dealt ? MS_THING_NONE : any_color(random));
    if (info->max_depth > 1)
        tile.depth = (uint8_t)between(random, 1, info->max_depth);
    if (info->color == MS_COLOR_EACH)
        tile.colors = (MsColorSet)between(random, 0, MS_ALL_COLORS);
    if (ms_tile_is_big(tile) && info->width == 0) {
        tile.width = (uint8_t)between(random, 1, 3);
        tile.height = (uint8_t)between(random, 1, 3);
    }
    return tile;
}

/* On the board, and clear of big things. */
static bool fits(const MsBoard *board, MsLayer layer, MsCell corner, MsTile tile)
{
    MS_FOR_EACH_CELL (within, &tile) {
        MsCell cell = {corner.x + within.x, corner.y + within.y};
        if (!ms_board_contains(board, cell) || ms_tile_is_big(ms_board_get(board, layer, cell)))
            return false;
    }
    return !ms_tile_is_big(ms_board_get(board, layer, corner));
}

static void paint(MsRandom *random, MsLevel *level)
{
    level->painted_spawners = level->mode == MS_MODE_SWAP && chance(random, 4);
    level->painted_exits = level->mode == MS_MODE_SWAP && chance(random, 4);
    for (int strokes = between(random, 0, 60); strokes > 0; strokes--) {
        MsThing thing = any_thing(random, level->kit, level->mode, MS_TRAIT_PAINTED);
        MsTile tile = any_tile(random, level, thing);
        MsCell cell = any_cell(random, &level->board);
        if (fits(&level->board, ms_thing_layer(thing), cell, tile))
            ms_board_set_whole(&level->board, ms_thing_layer(thing), cell, tile);
        level->painted_spawners |= thing == MS_THING_SPAWNER;
        level->painted_exits |= thing == MS_THING_EXIT;
    }
}

static void add_aims(MsRandom *random, MsLevel *level)
{
    level->moves = maybe_between(random, 1, MS_MAX_MOVES);
    level->seconds = level->moves ? 0 : between(random, MS_MIN_SECONDS, MS_MAX_SECONDS);
    for (int goals = between(random, 1, 6); goals > 0; goals--) {
        MsThing thing = any_thing(random, level->kit, level->mode, MS_TRAIT_GOAL);
        bool all = ms_thing_has(level->kit, thing, MS_TRAIT_GOAL_ALL) && chance(random, 2);
        level->goals[thing] = all ? MS_GOAL_ALL : between(random, 1, MS_MAX_GOAL);
    }
    level->star_count = between(random, 0, MS_MAX_STARS);
    for (int i = 0; i < level->star_count; i++)
        level->stars[i] = ((int64_t)i << 40) + between(random, 0, MS_MAX_GOAL);
    level->has_target = chance(random, 2);
    level->target_low = between(random, 0, 100);
    level->target_high = between(random, level->target_low, 100);
    level->has_target_bot = chance(random, 2);
    level->target_bot = between(random, 0, MS_BOT_COUNT - 1);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (!ms_code_is_error(code) && chance(random, 4))
            level->ignored |= ms_code_bit(code);
}

static void add_seeds(MsRandom *random, MsLevel *level)
{
    uint32_t first = chance(random, 2) ? UINT32_MAX : (uint32_t)ms_random_next(random);
    level->seed_count = between(random, 0, MS_MAX_SEEDS);
    for (int i = 0; i < level->seed_count; i++) {
        level->seeds[i] = first + (uint32_t)i;
        if (chance(random, 16))
            ms_level_set_solution(level, level->seeds[i], "c4-d4 wait:1500 lltx");
    }
}

static void add_weights(MsRandom *random, int *weights, int count)
{
    int even = maybe_between(random, 2, count);
    for (int i = 0; i < count; i++)
        weights[i] = even ? i < even : maybe_between(random, 1, MS_MAX_WEIGHT);
    if (!even)
        weights[0] = weights[between(random, 1, count - 1)] = 1;
}

static void time_drop(MsRandom *random, MsDrop *drop)
{
    drop->every = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
    while (drop->every + drop->at_least + drop->chance + drop->nth + drop->first == 0) {
        drop->at_least = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
        drop->chance = maybe_between(random, 1, MS_CERTAIN);
        drop->nth = maybe_between(random, 1, MS_MAX_NTH);
        drop->first = maybe_between(random, 1, MS_MAX_NTH);
    }
}

static void add_portals_and_drops(MsRandom *random, MsLevel *level)
{
    const MsBoard *board = &level->board;
    int cells = board->width * board->height, step = between(random, 0, cells - 1);
    level->portal_count = maybe_between(random, 1, cells);
    for (int from = 0; from < level->portal_count; from++) {
        int to = (from + step) % cells;
        level->portals[from] = (MsPortal){{from % board->width, from / board->width},
                                          {to % board->width, to / board->width}};
    }
    level->drop_count = maybe_between(random, 1, MS_MAX_DROPS);
    for (MsDrop *drop = level->drops; drop < level->drops + level->drop_count; drop++) {
        drop->piece = any_thing(random, level->kit, level->mode, MS_TRAIT_DROPS);
        time_drop(random, drop);
        const MsThingInfo *info = ms_thing_info(level->kit, drop->piece);
        if ((info->layer != MS_LAYER_CELLS || ms_thing_has_one_color(info)) && chance(random, 2))
            drop->color = any_color(random);
        drop->total = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
        drop->at_once = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
        for (int i = between(random, 0, 3); i > 0; i--)
            ms_cell_set_add(&drop->at, any_cell(random, board));
    }
}

static void add_spawns(MsRandom *random, MsLevel *level)
{
    level->spawn_count = maybe_between(random, 1, level->board.width);
    for (int x = 0; x < level->spawn_count; x++) {
        MsSpawn *spawn = &level->spawns[x];
        for (int i = between(random, 1, 2); i > 0; i--)
            ms_cell_set_add(&spawn->at, (MsCell){x, any_cell(random, &level->board).y});
        if (chance(random, 2))
            add_weights(random, spawn->weights, MS_COLOR_COUNT);
        spawn->first_count = maybe_between(random, 1, MS_MAX_FIRST_PIECES);
        for (int i = 0; i < spawn->first_count; i++)
            spawn->first[i] = (uint8_t)any_color(random);
    }
}

static void add_tutorial(MsRandom *random, MsLevel *level)
{
    level->tutorial_count = maybe_between(random, 1, MS_MAX_TUTORIAL);
    for (int i = 0; i < level->tutorial_count; i++) {
        MsCell from = any_cell(random, &level->board);
        MsCell to = ms_cell_next(from, ms_random_below(random, MS_DIRECTION_COUNT));
        char *text = any_text(random, MS_MAX_TUTORIAL_TEXT);
        level->tutorial[i] = (MsTutorialMove){
            from, ms_board_contains(&level->board, to) ? to : from, text ? text : ms_copy_text("")};
    }
}

static void add_kit_and_options(MsRandom *random, MsLevel *level)
{
    MsKit *kit = chance(random, 2) ? any_kit(random) : NULL;
    ms_level_set_kit(level, kit, NULL);
    ms_kit_unref(kit);
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_option_info(option)->modes & 1U << level->mode && chance(random, 3))
            ms_level_set_option(level, option, any_option_value(random, option));
}

static void add_swap_keys(MsRandom *random, MsLevel *level)
{
    add_weights(random, &level->weights[MS_THING_RED], MS_COLOR_COUNT);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        level->boosters[booster] = maybe_between(random, 0, MS_MAX_BOOSTERS);
    add_spawns(random, level);
    add_tutorial(random, level);
    add_portals_and_drops(random, level);
}

static void add_falling_keys(MsRandom *random, MsLevel *level)
{
    static const char *const shapes[] = {"I", "O", "T", "S", "Z", "J", "L"};
    add_weights(random, &level->weights[MS_THING_SHAPE_I], MS_SHAPE_COUNT);
    level->sequence = any_text_of(random, shapes, MS_LENGTH(shapes), MS_MAX_SEQUENCE);
    if (chance(random, 2))
        level->fall_ms = between(random, MS_MIN_FALL_MS, MS_MAX_FALL_MS);
}

MsLevel *any_level(uint32_t seed)
{
    MsRandom random = ms_random_branch(seed, 0);
    MsMode mode = chance(&random, 3) ? MS_MODE_FALLING : MS_MODE_SWAP;
    const MsSizeLimits *limits = ms_size_limits(mode);
    int width = between(&random, limits->min_width, limits->max_width);
    MsLevel *level =
        ms_level_new(mode, width, between(&random, limits->min_height, limits->max_height));
    add_kit_and_options(&random, level);
    add_texts(&random, level);
    add_aims(&random, level);
    add_seeds(&random, level);
    paint(&random, level);
    (mode == MS_MODE_SWAP ? add_swap_keys : add_falling_keys)(&random, level);
    return level;
}
