/* Seeded random levels that use every key. */
#include "format/any_level.h"

#include <string.h>

#include "core/random.h"

static bool chance(MsRandom *random, int one_in)
{
    return ms_random_below(random, one_in) == 0;
}

/* Often one of the ends, where mistakes are. */
static int between(MsRandom *random, int low, int high)
{
    if (chance(random, 3))
        return chance(random, 2) ? low : high;
    return low + ms_random_below(random, high - low + 1);
}

static int maybe_between(MsRandom *random, int low, int high)
{
    return chance(random, 2) ? between(random, low, high) : 0;
}

static char *any_text(MsRandom *random, const char *const *parts, int part_count, int longest)
{
    if (chance(random, 2))
        return NULL;
    int length = between(random, 0, longest);
    char *text = ms_allocate(4 * length + 1);
    for (char *end = text; length-- > 0;)
        end = stpcpy(end, parts[ms_random_below(random, part_count)]);
    return text;
}

static void add_texts(MsRandom *random, MsLevel *level)
{
    static const char *const characters[] = {"a", "Z", " ",  "\"",   "\\",   "/", "\n", "\r",
                                             "%", "u", "\t", "\x01", "\x7F", "é", "糖", "🍬"};
    static const char *const metas[] = {
        NULL, "{}", "{\"id\":9007199254740993,\"Id\":[0.30000000000000004,1E+400,-0]}",
        "{\"z\":[{\"\":null},[],[[true]],{}],\"a\":\"\\\\\",\"]\":[\"[\\\"{\",\" , \\u00e9\"]}"};
    level->schema = any_text(random, characters, MS_LENGTH(characters), 20);
    level->name = any_text(random, characters, MS_LENGTH(characters), MS_MAX_NAME);
    level->notes = any_text(random, characters, MS_LENGTH(characters), MS_MAX_NOTES);
    level->meta = ms_copy_text(metas[ms_random_below(random, MS_LENGTH(metas))]);
}

static MsThing any_thing(MsRandom *random, MsMode mode, MsTrait trait)
{
    MsThing thing;
    do
        thing = ms_random_below(random, MS_BUILT_IN_COUNT);
    while (!ms_thing_has(NULL, thing, trait) || !ms_thing_in_mode(thing, mode));
    return thing;
}

static MsCell any_cell(MsRandom *random, const MsBoard *board)
{
    int x = between(random, 0, board->width - 1);
    return (MsCell){x, between(random, 0, board->height - 1)};
}

static void paint(MsRandom *random, MsLevel *level)
{
    level->painted_spawners = level->mode == MS_MODE_SWAP && chance(random, 4);
    level->painted_exits = level->mode == MS_MODE_SWAP && chance(random, 4);
    for (int strokes = between(random, 0, 60); strokes > 0; strokes--) {
        MsThing thing = any_thing(random, level->mode, MS_TRAIT_PAINTED);
        const MsThingInfo *info = ms_thing_info(NULL, thing);
        MsTile tile = ms_tile(thing);
        if (info->max_depth > 1)
            tile.depth = (uint8_t)between(random, 1, info->max_depth);
        ms_board_set(&level->board, info->layer, any_cell(random, &level->board), tile);
        level->painted_spawners |= thing == MS_THING_SPAWNER;
        level->painted_exits |= thing == MS_THING_EXIT;
    }
}

static void add_aims(MsRandom *random, MsLevel *level)
{
    level->moves = maybe_between(random, 1, MS_MAX_MOVES);
    level->seconds = level->moves ? 0 : between(random, MS_MIN_SECONDS, MS_MAX_SECONDS);
    for (int goals = between(random, 1, 6); goals > 0; goals--) {
        MsThing thing = any_thing(random, level->mode, MS_TRAIT_GOAL);
        bool all = ms_thing_has(NULL, thing, MS_TRAIT_GOAL_ALL) && chance(random, 2);
        level->goals[thing] = all ? MS_GOAL_ALL : between(random, 1, MS_MAX_GOAL);
    }
    level->star_count = between(random, 0, MS_MAX_STARS);
    for (int i = 0; i < level->star_count; i++)
        level->stars[i] = ((int64_t)i << 40) + between(random, 0, MS_MAX_GOAL);
    level->has_target = chance(random, 2);
    level->target_low = between(random, 0, 100);
    level->target_high = between(random, level->target_low, 100);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (!ms_code_is_error(code) && chance(random, 4))
            level->ignored |= 1U << code;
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
        drop->piece = any_thing(random, level->mode, MS_TRAIT_DROPS);
        drop->every = between(random, 1, MS_MAX_MOVES);
        drop->total = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
        drop->at_once = maybe_between(random, 1, MS_MAX_DROP_NUMBER);
        for (int i = between(random, 0, 3); i > 0; i--)
            ms_cell_set_add(&drop->at, any_cell(random, board));
    }
}

static void add_swap_keys(MsRandom *random, MsLevel *level)
{
    add_weights(random, &level->weights[MS_THING_RED], MS_COLOR_COUNT);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        level->boosters[booster] = maybe_between(random, 0, MS_MAX_BOOSTERS);
    int bits = ms_random_below(random, 32);
    for (int option = 0; option <= MS_OPTION_DEADLOCK; option++)
        ms_options_set(&level->options, option, (int)(bits >> option & 1));
    add_portals_and_drops(random, level);
}

static void add_falling_keys(MsRandom *random, MsLevel *level)
{
    static const char *const shapes[] = {"I", "O", "T", "S", "Z", "J", "L"};
    add_weights(random, &level->weights[MS_THING_SHAPE_I], MS_SHAPE_COUNT);
    level->sequence = any_text(random, shapes, MS_LENGTH(shapes), MS_MAX_SEQUENCE);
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
    add_texts(&random, level);
    add_aims(&random, level);
    add_seeds(&random, level);
    paint(&random, level);
    (mode == MS_MODE_SWAP ? add_swap_keys : add_falling_keys)(&random, level);
    return level;
}
