/* The bot with a skill is blind, and plays the same games with every compiler and processor. */
#include <inttypes.h>

#include "support/testing.h"

#include "bots/bots.h"
#include "falling/wells.h"
#include "support/levels.h"
#include "support/random_level.h"
#include "swap/select.h"

enum {
    PINNED_GAMES = 6,
    MOVES_COMPARED = 5
};

/* One from each stretch of its habits, and both ends. */
static const int skills[] = {0, 13, 50, 58, 70, 83, 94, 100};

/* Between them, these have each kind of goal and of thing that the bot tells apart. */
static const struct {
    uint64_t hash;
    const char *json;
} pins[] = {
    {0x264C4E92F3F358F6, "{'version': 1, 'width': 8, 'height': 8, 'seconds': 40,"
                         " 'goals': {'score': 6000, 'red': 40, 'prism': 1, 'row': 2}}"},
    {0x72BEF9944ACA0B7B,
     "{'version': 1, 'width': 7, 'height': 8, 'moves': 20,"
     " 'goals': {'jelly': 'all', 'crate': 6, 'carpet': 20}, 'board': {"
     " 'cells': ['.......', '.......', '.s...s.', '.......', '.......', '1122211', '_1___1_', "
     "'m1___1.'],"
     " 'floor': ['.......', '..~~~..', '.......', '1.....1', '.......', '.......', '...2...', "
     "'1..1..2'],"
     " 'locks': ['.......', '.......', '.......', '1..2..1', '.......', '.......', '.......', "
     "'.......']}}"},
    {0xB7D5DD86533464D6,
     "{'version': 1, 'width': 7, 'height': 7, 'moves': 20, 'goals': {'cargo': 3, 'moss': 9},"
     " 'rules': {'bombTwice': true}, 'drops': [{'piece': 'cargo', 'every': 4, 'total': 1}], "
     "'board': {"
     " 'cells': ['@..@...', '.......', '.......', '.......', '.......', '.......', '..m..mm'],"
     " 'exits': ['.......', '.......', '.......', '.......', '.......', '.......', '.vvvvv.']}}"},
    {0x972D248D62123669,
     "{'version': 1, 'width': 8, 'height': 7, 'moves': 20,"
     " 'goals': {'core': 2, 'chest': 'all', 'hive': 8, 'coin': 'all'},"
     " 'drops': [{'piece': 'key', 'atLeast': 1}], 'kit': {'rules': {'square': 'piece', "
     "'fire': 'touch'}, 'things': {"
     " 'armour': {'hitBy': ['blast'], 'onBreak': [{'put': 'core'}]}, 'core': {'hp': 2},"
     " 'key': {'hitBy': ['match', 'blast'], 'can': ['fall', 'swap', 'match']},"
     " 'chest': {'hp': 2, 'hitBy': ['clear:key']}, 'hive': {'hp': 'endless'},"
     " 'coin': {'layer': 'buried', 'size': [2, 1]}}},"
     " 'legend': {'a': {'thing': 'armour'}, 'd': {'thing': 'chest'}, 'h': {'thing': 'hive'}},"
     " 'big': [{'thing': 'coin', 'at': 'd6'}], 'board': {"
     " 'cells': ['........', '........', '........', 'h.......', '........', '........', "
     "'a.d....a'],"
     " 'floor': ['........', '........', '........', '........', '........', '..1221..', "
     "'........']}}"},
    {0xF908BE4ED2D92C71,
     "{'version': 1, 'width': 8, 'height': 7, 'moves': 20, 'goals': {'blue': 50}, 'kit': "
     "{'things': {"
     " 'timer': {'hp': 2, 'onTurn': [{'lose': true, 'every': 9}]},"
     " 'egg': {'hp': 6, 'onBreak': [{'lose': true}]}, 'keg': {'hp': 3, 'onBreak': [{'blast': 1}]},"
     " 'vent': {'hp': 4, 'onTurn': [{'put': 'stone', 'at': 1, 'unlessHit': true}]}}},"
     " 'legend': {'t': {'thing': 'timer'}, 'e': {'thing': 'egg'}, 'k': {'thing': 'keg'}, 'v': "
     "{'thing': 'vent'}}, 'board': {"
     " 'cells': ['........', '........', '........', '...t....', '.......v', 'k.......', "
     "'.....e..']}}"},
    {0x91E80CFDB177C50B,
     "{'version': 1, 'mode': 'falling', 'width': 7, 'height': 9, 'moves': 25,"
     " 'goals': {'lines': 9, 'score': 1500, 'brick': 'all'}, 'board': {"
     " 'cells': ['.......', '.......', '.......', '.......', '.......', '#......', '...xx..', "
     "'xx.x.xx', 'x.xxxx#']}}"},
};

/* `build` is that of swap mode. NULL for a level with design errors. */
static MsRules *compile(const MsLevel *level, const MsModeInterface *build)
{
    g_auto(MsFindings) findings = {0};
    return level->mode == MS_MODE_SWAP ? build->compile(level, &findings)
                                       : ms_rules_new(level, &findings);
}

static MsMove play_a_move(int skill, MsPosition *game, MsMind *mind)
{
    int choices;
    MsOutcome outcome;
    MsMove move = ms_bot_choose(ms_bot_player(skill), game, mind, &choices);
    ms_position_mode(game)->play(&game->state, move, &outcome);
    return move;
}

static uint64_t hash_games(const MsRules *rules, int skill, uint64_t hash)
{
    for (uint32_t seed = 0; seed < PINNED_GAMES; seed++) {
        MsPosition game;
        assert_true(ms_position_start(&game, rules, seed, NULL));
        for (MsMind mind = {.random = ms_bot_stream(seed)}; ms_position_keep_pace(&game);)
            hash = ms_mix(hash + play_a_move(skill, &game, &mind));
    }
    return hash;
}

/* Targets and calibrations rest on these. If they change, so has the bot, and that needs a new
 * name. */
static void assert_pinned(const MsModeInterface *build)
{
    int changed = 0;
    for (int i = 0; i < MS_LENGTH(pins); i++) {
        g_autoptr(MsLevel) level = test_level(pins[i].json);
        g_autoptr(MsRules) rules = compile(level, build);
        assert_non_null(rules);
        uint64_t hash = 0;
        for (int step = 0; step < MS_LENGTH(skills); step++)
            hash = hash_games(rules, skills[step], hash);
        if (hash != pins[i].hash)
            print_error("level %d gives 0x%016" PRIX64 "\n", i, hash);
        changed += hash != pins[i].hash;
    }
    assert_int_equal(changed, 0);
}

TEST(the_portable_build_plays_the_pinned_games)
{
    assert_pinned(&ms_swap_table);
}

TEST(the_build_for_this_processor_plays_the_pinned_games)
{
    assert_pinned(ms_swap_mode());
}

/* The second game is another build's, has another limit, and before each choice gets other draws
 * to come. Returns how many moves were compared. */
static int assert_same_choices(MsLevel *level, uint32_t seed)
{
    g_autoptr(MsRules) rules = compile(level, ms_swap_mode());
    level->moves = level->moves > 0 ? MOVES_COMPARED + seed % 3 : 0;
    level->seconds = level->seconds > 0 ? 1000 : 0;
    g_autoptr(MsRules) other_rules = compile(level, &ms_swap_table);
    MsPosition game, other;
    if (!rules || !ms_position_start(&game, rules, seed, NULL))
        return 0;
    assert_true(ms_position_start(&other, other_rules, seed, NULL));
    int skill = skills[seed % MS_LENGTH(skills)], played = 0;
    MsMind mind = {.random = ms_bot_stream(seed)}, other_mind = mind;
    for (; played < MOVES_COMPARED && ms_position_is_playing(&game); played++) {
        MsPosition misled = other;
        misled.state.random.counter = ~other.state.random.counter;
        int choices;
        MsMove move = ms_bot_choose(ms_bot_player(skill), &misled, &other_mind, &choices);
        assert_int_equal(play_a_move(skill, &game, &mind), move);
        MsOutcome outcome;
        other_rules->mode->play(&other.state, move, &outcome);
    }
    return played;
}

TEST(no_choice_depends_on_the_draws_to_come_the_limit_or_the_build)
{
    MsLevel *(*const makers[])(uint32_t) = {random_level, random_kit_level, random_well_level};
    for (int i = 0; i < MS_LENGTH(makers); i++) {
        int compared = 0;
        for (uint32_t seed = 0; seed < test_scaled(120); seed++) {
            g_autoptr(MsLevel) level = makers[i](seed);
            compared += assert_same_choices(level, seed);
        }
        assert_true(compared > 200);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_portable_build_plays_the_pinned_games),
        cmocka_unit_test(the_build_for_this_processor_plays_the_pinned_games),
        cmocka_unit_test(no_choice_depends_on_the_draws_to_come_the_limit_or_the_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
