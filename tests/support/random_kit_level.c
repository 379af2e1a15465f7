/* Seeded random swap levels with a kit, and with the rules and keys that go with one. */
#include "cleanup.h"
#include "game/position.h"
#include "support/maker.h"
#include "support/random_level.h"

static void choose_rules(Maker *maker)
{
    MsOptions *options = &maker->level->options;
    if (chance(maker, 40))
        options->square = chance(maker, 60) ? MS_SQUARE_PIECE : MS_SQUARE_INSTANT;
    options->fire_on_touch = chance(maker, 30);
    options->bomb_radius = 1 + chance(maker, 25);
    options->bomb_twice = chance(maker, 30);
    options->slide =
        chance(maker, 40) ? between(maker, MS_SLIDE_RIGHT, MS_SLIDE_NONE) : MS_SLIDE_LEFT;
    options->loop_slides = chance(maker, 25);
    for (MsOption option = MS_OPTION_POINTS_PIECE; option < MS_OPTION_POINTS_CASCADE; option++)
        if (chance(maker, 20))
            ms_options_set(options, option, between(maker, 0, 60));
    options->points.cascade = chance(maker, 75);
}

/* Squares are hard to avoid with few colours, and a deal that fails takes the model long. */
static void add_colors_for_squares(Maker *maker)
{
    int *weights = maker->level->weights;
    int count = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        count += weights[color] > 0;
    if (count < 4 && !maker->small && chance(maker, 90))
        for (MsThing color = MS_THING_RED; color <= MS_THING_YELLOW; color++)
            weights[color] += weights[color] == 0;
}

static void give_kit(Maker *maker)
{
    MsLevel *level = maker->level;
    for (MsOption option = 0; option < MS_OPTION_COUNT; option++) {
        int value = ms_options_get(&level->options, option);
        if (value != ms_options_get(&ms_default_options, option))
            ms_level_set_option(level, option, value);
    }
    MsKit *kit = make_kit(maker);
    ms_level_set_kit(level, kit, NULL);
    ms_kit_unref(kit);
}

static MsCellSet some_spawners(Maker *maker, int percent)
{
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, &maker->level->board)
        if (ms_level_flow_has(maker->level, MS_THING_SPAWNER, cell) && chance(maker, percent))
            ms_cell_set_add(&cells, cell);
    return cells;
}

static MsThing any_kit_thing(Maker *maker)
{
    const MsKit *kit = maker->level->kit;
    return ms_kit_thing(kit, between(maker, 0, kit->thing_count - 1));
}

static MsThing choose_dropped(Maker *maker)
{
    static const MsThing built_ins[] = {MS_THING_CARGO, MS_THING_STONE, MS_THING_ROW,
                                        MS_THING_BOMB,  MS_THING_PRISM, MS_THING_HOMING};
    for (int tries = 0; maker->level->kit && tries < 3; tries++) {
        MsThing thing = any_kit_thing(maker);
        if (ms_thing_has(maker->level->kit, thing, MS_TRAIT_DROPS))
            return thing;
    }
    return chance(maker, 25) ? likely_color(maker) : ONE_OF(maker, built_ins);
}

static bool can_have_color(const MsLevel *level, MsThing piece)
{
    const MsThingInfo *info = ms_thing_info(level->kit, piece);
    if (info->traits & MS_TRAIT_SPECIAL)
        return piece != MS_THING_PRISM;
    return info->layer == MS_LAYER_LOCKS || ms_thing_has_one_color(info);
}

static void choose_when(Maker *maker, MsDrop *drop)
{
    if (chance(maker, 25)) {
        drop->every = between(maker, 1, 3);
        return;
    }
    while (!drop->at_least && !drop->chance && !drop->nth && !drop->first) {
        drop->at_least = chance(maker, 35) ? between(maker, 1, 3) : 0;
        drop->chance = chance(maker, 45) ? between(maker, 1, MS_CERTAIN / 3) : 0;
        drop->nth = chance(maker, 30) ? between(maker, 2, 9) : 0;
        drop->first = chance(maker, 20) ? between(maker, 1, 9) : 0;
    }
}

static void add_kit_drop(Maker *maker)
{
    MsLevel *level = maker->level;
    MsDrop *drop = &level->drops[level->drop_count++];
    drop->piece = choose_dropped(maker);
    if (can_have_color(level, drop->piece) && chance(maker, 40))
        drop->color = likely_color(maker);
    choose_when(maker, drop);
    drop->total = chance(maker, 50) ? between(maker, 1, 8) : 0;
    drop->at_once = chance(maker, 50) ? drop->at_least + between(maker, !drop->at_least, 4) : 0;
    drop->at = some_spawners(maker, chance(maker, 40) ? 50 : 0);
}

static bool is_in_a_spawn(const MsLevel *level, MsCell cell)
{
    for (int i = 0; i < level->spawn_count; i++)
        if (ms_cell_set_has(&level->spawns[i].at, cell))
            return true;
    return false;
}

static void add_spawn(Maker *maker)
{
    MsLevel *level = maker->level;
    MsSpawn spawn = {0};
    MsCellSet wanted = some_spawners(maker, 40);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&wanted, cell) && !is_in_a_spawn(level, cell))
            ms_cell_set_add(&spawn.at, cell);
    bool own_colors = chance(maker, 60);
    for (int i = 0; own_colors && i < 4; i++) {
        MsThing color = likely_color(maker);
        spawn.weights[color - MS_THING_RED] = between(maker, 1, 5);
    }
    spawn.first_count = between(maker, !own_colors, 5);
    for (int i = 0; i < spawn.first_count; i++)
        spawn.first[i] = (uint8_t)likely_color(maker);
    if (ms_cell_set_count(&spawn.at) > 0)
        level->spawns[level->spawn_count++] = spawn;
}

static void choose_kit_goals(Maker *maker)
{
    MsLevel *level = maker->level;
    if (!level->kit || chance(maker, maker->small ? 30 : 80))
        choose_goals(maker);
    else if (!maker->small)
        level->goals[MS_THING_SCORE] = MS_MAX_GOAL;
    for (int wanted = between(maker, 1, maker->small ? 1 : 3); level->kit && wanted > 0; wanted--) {
        MsThing thing = any_kit_thing(maker);
        bool all = ms_thing_has(level->kit, thing, MS_TRAIT_GOAL_ALL) && chance(maker, 45);
        level->goals[thing] =
            all ? MS_GOAL_ALL : between(maker, 1, ms_board_count(&level->board, thing) + 2);
    }
}

static MsTutorialMove read_move(const char *word)
{
    MsTutorialMove move = {.text = ms_copy_text("")};
    const char *rest = ms_cell_parse(word, &move.from);
    move.to = move.from;
    if (*rest == '-')
        ms_cell_parse(rest + 1, &move.to);
    return move;
}

/* Plays the level's seed, and now and then leaves a move out, after which the rest may not fit. */
static void record_tutorial(Maker *maker)
{
    MsLevel *level = maker->level;
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
    MsPosition game;
    if (!rules || !ms_position_start(&game, rules, level->seeds[0], NULL))
        return;
    for (int left = between(maker, 1, 4); left > 0 && ms_position_is_playing(&game); left--) {
        int count;
        char word[MS_MAX_WORD];
        MsMove move = rules->mode->pick_move(&game.state, ms_random_next(&maker->random), &count);
        rules->mode->print(&game.state, move, word);
        ms_position_perform(&game, word, NULL);
        if (chance(maker, 85))
            level->tutorial[level->tutorial_count++] = read_move(word);
    }
}

static MsLevel *make_level(uint32_t seed, bool small)
{
    Maker maker = begin_level(seed, small);
    maker.mechanic_chance /= 2;
    choose_rules(&maker);
    add_colors_for_squares(&maker);
    if (chance(&maker, 88))
        give_kit(&maker);
    paint_board(&maker);
    scatter(&maker, MS_THING_HOMING, chance(&maker, 30) ? between(&maker, 2, 15) : 0);
    paint_kit_things(&maker);
    paint_walls_and_gravity(&maker);
    add_flow(&maker);
    while (maker.level->drop_count < 6 && chance(&maker, 45))
        add_kit_drop(&maker);
    while (chance(&maker, 22))
        add_spawn(&maker);
    choose_kit_goals(&maker);
    if (chance(&maker, 15))
        record_tutorial(&maker);
    return maker.level;
}

MsLevel *random_kit_level(uint32_t seed)
{
    return make_level(seed, false);
}

MsLevel *random_small_kit_level(uint32_t seed)
{
    return make_level(seed, true);
}
