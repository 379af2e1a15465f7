/* The table of settings: what is typed, what is refused, and that the reader takes the rest. */
#include "support/testing.h"

#include <string.h>

#include "editor/inspector/field_settings.h"
#include "format/writer.h"
#include "support/levels.h"
#include "support/random_level.h"

#define SWAP                                                                              \
    "{'version': 1, 'width': 5, 'height': 4, 'moves': 9, 'colors': 2, 'stars': [50, 90]," \
    " 'goals': {'crate': 2}, 'drops': [{'piece': 'bomb', 'every': 2}]}"
#define TIMED "{'version': 1, 'width': 5, 'height': 4, 'seconds': 20, 'goals': {'red': 2}}"
#define TARGETED                                                               \
    "{'version': 1, 'width': 5, 'height': 4, 'moves': 9, 'goals': {'red': 2}," \
    " 'target': {'winRate': [4, 6], 'bot': 'greedy'}}"
#define FALLING                                                                                  \
    "{'version': 1, 'mode': 'falling', 'width': 4, 'height': 4, 'moves': 9, 'shapes': {'I': 1}," \
    " 'goals': {'lines': 1}, 'board': {'cells': ['....', '....', '#...', 'xx..']}}"

#define KIT                                                                                       \
    "'kit': {'rules': {'square': 'piece', 'bag': true}, 'points': {'hit': 7}, 'things': {"        \
    "'vase': {'hp': 2, 'can': ['fall', 'swap']}, 'pie': {'size': [2, 2]}, 'well': {'hp': "        \
    "'endless'},"                                                                                 \
    "'box': {'can': ['fall'], 'color': 'painted'}, 'ice': {'layer': 'locks', 'can': ['fall']},"   \
    "'egg': {'can': ['fall', 'swap', 'match'], 'hitBy': ['match']}}, 'fields': {"                 \
    "'story': {'type': 'text', 'required': true}, 'coins': {'type': 'number'}, 'boss': {'type': " \
    "'switch'},"                                                                                  \
    "'music': {'type': 'choice', 'choices': ['calm', 'loud']}}}"
#define ORCHARD                                                                          \
    "{'version': 1, " KIT ", 'width': 5, 'height': 4, 'moves': 9, 'goals': {'vase': 2}," \
    " 'rules': {'bombRadius': 2}, 'big': [{'thing': 'pie', 'at': 'a3'}],"                \
    " 'drops': [{'piece': 'box', 'color': 'red', 'chance': 5}],"                         \
    " 'spawns': [{'at': ['a1'], 'colors': {'red': 1}}, {'at': ['b1'], 'first': 'rg'}],"  \
    " 'tutorial': [{'move': 'c1-d1', 'text': 'One'}, {'move': 'c2-d2', 'text': 'Two'}]," \
    " 'meta': {'id': 1.50, 'coins': 1E3, 'Story': '\\u0041', 'music': 7}}"

#define BLUE "4" /* its number, as a choice takes it */
_Static_assert(MS_THING_BLUE == 4, "BLUE is its number");

/* The places of the kit's fields. */
enum {
    STORY,
    COINS,
    BOSS,
    MUSIC
};

typedef struct {
    const char *level;
    MsSetting setting;
    const char *typed, *expected;
} Case;

static char *squeezed_text(const MsLevel *level)
{
    g_autofree char *text = ms_level_write(level);
    g_auto(GStrv) parts = g_strsplit_set(text, " \n", -1);
    return g_strdelimit(g_strjoinv("", parts), "\"", '\'');
}

static void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("no %s in %s", part, text ? text : "nothing");
}

static void assert_all_reach_their_keys(const Case *cases, int count)
{
    for (const Case *c = cases; c < cases + count; c++) {
        g_autoptr(MsLevel) level = test_level(c->level);
        assert_true(ms_setting_applies(c->setting, level));
        assert_null(ms_setting_parse(c->setting, level, c->typed));
        g_autofree char *text = squeezed_text(level);
        assert_contains(text, c->expected);
    }
}

TEST(what_is_typed_reaches_its_key)
{
    static const Case cases[] = {
        {SWAP, {MS_SETTING_NAME, 0}, "<b>&地窖", "'name':'<b>&地窖'"},
        {SWAP, {MS_SETTING_NOTES, 0}, "a\nb", "'notes':'a\\nb'"},
        {SWAP, {MS_SETTING_MOVES, 0}, " ０１２ ", "'moves':12"},
        {SWAP, {MS_SETTING_TIMED, 0}, "1", "'seconds':19"},
        {TIMED, {MS_SETTING_TIMED, 0}, "0", "'moves':9"},
        {SWAP, {MS_SETTING_WIDTH, 0}, "16", "'width':16"},
        {SWAP, {MS_SETTING_SEEDS, 0}, "7,0; 4294967295，3 ", "'seeds':[7,0,4294967295,3]"},
        {SWAP, {MS_SETTING_WEIGHT, MS_THING_WHITE}, "3", "'green':1,'white':3"},
        {SWAP, {MS_SETTING_DEALT, MS_THING_BLUE}, "1", "'colors':3"},
        {SWAP, {MS_SETTING_BOOSTER, MS_BOOSTER_HAMMER}, "99", "'hammer':99"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_SPECIALS}, "0", "'specials':false"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_REFILL}, "0", "'refill':false"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_SPEED_UP}, "1", "'speedUp':true"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_MATCH}, "1", "'match':'connected'"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_DEADLOCK}, "1", "'deadlock':'lose'"},
        {SWAP, {MS_SETTING_DROP_EVERY, 0}, "5", "'every':5"},
        {SWAP, {MS_SETTING_DROP_TOTAL, 0}, "6", "'total':6"},
        {SWAP, {MS_SETTING_DROP_AT_ONCE, 0}, "7", "'atOnce':7"},
        {SWAP, {MS_SETTING_DROP_AT, 0}, "E1 b1", "'at':['b1','e1']"},
        {SWAP, {MS_SETTING_GOAL_COUNT_OR_ALL, MS_THING_CRATE}, "All", "'crate':'all'"},
        {SWAP, {MS_SETTING_GOAL, MS_THING_RED}, "1", "'red':20"},
        {SWAP, {MS_SETTING_STAR, 2}, "91", "'stars':[50,90,91]"},
        {SWAP, {MS_SETTING_STAR, 1}, "", "'stars':[50]"},
        {SWAP, {MS_SETTING_TARGET_LOW, 0}, "30", "'winRate':[30,100]"},
        {SWAP, {MS_SETTING_TARGET_HIGH, 0}, "30", "'winRate':[0,30]"},
        {TARGETED, {MS_SETTING_TARGET_BOT, 0}, "3", "'winRate':[4,6],'bot':'expert'}"},
        {TARGETED, {MS_SETTING_TARGET_BOT, 0}, "", "'winRate':[4,6]}"},
        {SWAP, {MS_SETTING_IGNORED, MS_CODE_DEAD_CELL}, "1", "'ignore':['dead-cell']"},
        {SWAP, {MS_SETTING_OPTION_CHOICE, MS_OPTION_BOMB_RADIUS}, "2", "'bombRadius':2"},
        {SWAP, {MS_SETTING_OPTION, MS_OPTION_POINTS_EXIT}, "0", "'points':{'exit':0}"},
        {SWAP, {MS_SETTING_GOAL, MS_THING_HOMING}, "1", "'homing':3"},
        {SWAP, {MS_SETTING_IGNORED, MS_CODE_MISSING_ART}, "1", "'ignore':['missing-art']"},
        {SWAP, {MS_SETTING_NEW_DROP, 0}, "1", "{'piece':'cargo','every':4,'total':3}"},
        {SWAP, {MS_SETTING_DROP_REPLACES, 0}, "1", "{'piece':'bomb','chance':5}"},
        {FALLING, {MS_SETTING_OPTION, MS_OPTION_BAG}, "1", "'bag':true"},
        {FALLING, {MS_SETTING_SEQUENCE, 0}, "i o,T", "'sequence':'IOT'"},
        {FALLING, {MS_SETTING_WELL_TIMED, 0}, "1", "'seconds':19"},
        {FALLING, {MS_SETTING_FALL_MS, 0}, "50", "'fallMs':50"},
        {FALLING, {MS_SETTING_WEIGHT, MS_THING_SHAPE_L}, "2", "'I':1,'L':2"},
        {FALLING, {MS_SETTING_WELL_HEIGHT, 0}, "5", "['....','....','....','#...','xx..']"},
        {FALLING, {MS_SETTING_MODE, 0}, "0", "['....','....','#...','....']"},
    };
    assert_all_reach_their_keys(cases, MS_LENGTH(cases));
}

TEST(what_is_typed_reaches_its_key_in_a_level_with_a_kit)
{
    static const Case cases[] = {
        {ORCHARD, {MS_SETTING_NEW_DROP, 0}, "1", "{'piece':'vase','every':4,'total':3}"},
        {ORCHARD, {MS_SETTING_DROP_PIECE, 0}, BLUE, "{'piece':'blue','chance':5}"},
        {ORCHARD, {MS_SETTING_DROP_COLOR, 0}, BLUE, "'color':'blue'"},
        {ORCHARD, {MS_SETTING_DROP_CHANCE, 0}, "0,07 %", "'chance':0.07"},
        {ORCHARD, {MS_SETTING_DROP_AT_LEAST, 0}, "2", "'atLeast':2"},
        {ORCHARD, {MS_SETTING_DROP_NTH, 0}, "3", "'nth':3"},
        {ORCHARD, {MS_SETTING_DROP_FIRST, 0}, "4", "'first':4"},
        {ORCHARD, {MS_SETTING_NEW_SPAWN, 0}, "1", "{'at':['c1'],'colors':"},
        {ORCHARD, {MS_SETTING_SPAWN, 0}, "0", "'spawns':[{'at':['b1'],'first':'rg'}]"},
        {ORCHARD, {MS_SETTING_SPAWN_AT, 1}, "d1, B1", "'at':['b1','d1']"},
        {ORCHARD, {MS_SETTING_SPAWN_FIRST, 1}, "W c,o", "'first':'wco'"},
        {ORCHARD, {MS_SETTING_SPAWN_WEIGHT, MS_COLOR_COUNT + 2}, "9", "'colors':{'blue':9}"},
        {ORCHARD, {MS_SETTING_TUTORIAL_TEXT, 1}, "<Go>", "{'move':'c2-d2','text':'<Go>'}"},
        {ORCHARD, {MS_SETTING_SHORTER_TUTORIAL, 0}, "1", "'text':'One'}]"},
        {ORCHARD, {MS_SETTING_MODE, 0}, "1", "'well':{'hp':'endless'}"},
    };
    assert_all_reach_their_keys(cases, MS_LENGTH(cases));
}

TEST(what_is_refused_is_explained)
{
    static const Case cases[] = {
        {SWAP, {MS_SETTING_MOVES, 0}, "1000", "Moves: enter a whole number from 1 to 999."},
        {SWAP, {MS_SETTING_MOVES, 0}, "", "from 1 to 999"},
        {SWAP, {MS_SETTING_MOVES, 0}, "1.5", "whole number"},
        {SWAP, {MS_SETTING_DROP_TOTAL, 0}, "-1", "from 1 to 1000000"},
        {FALLING, {MS_SETTING_PIECES, 0}, "0", "Pieces: enter a whole number from 1 to 999."},
        {FALLING, {MS_SETTING_WIDTH, 0}, "3", "from 4 to 16"},
        {SWAP, {MS_SETTING_SEEDS, 0}, "1, 4294967296", "“4294967296” is no seed"},
        {SWAP, {MS_SETTING_SEEDS, 0}, "5 6 5", "Seed 5 is listed twice."},
        {SWAP, {MS_SETTING_WEIGHT, MS_THING_RED}, "0", "at least two colours"},
        {FALLING, {MS_SETTING_DEALT, MS_THING_SHAPE_I}, "0", "at least one shape"},
        {SWAP, {MS_SETTING_GOAL, MS_THING_CRATE}, "0", "needs a goal"},
        {SWAP, {MS_SETTING_STAR, 0}, "90", "higher score"},
        {SWAP, {MS_SETTING_STAR, 0}, "", "higher stars first"},
        {FALLING, {MS_SETTING_STAR, 1}, "5", "lower stars first"},
        {SWAP,
         {MS_SETTING_DROP_AT, 0},
         "f1",
         "“f1” is no cell of this board, which runs from a1 to e4"},
        {SWAP,
         {MS_SETTING_OPTION, MS_OPTION_POINTS_HIT},
         "100001",
         "Points for a hit: enter a whole"},
        {ORCHARD, {MS_SETTING_DROP_CHANCE, 0}, "", "would never come"},
        {ORCHARD, {MS_SETTING_DROP_CHANCE, 0}, "0.001", "up to two decimals"},
        {ORCHARD, {MS_SETTING_DROP_CHANCE, 0}, "100.01", "from 0.01 to 100"},
        {ORCHARD, {MS_SETTING_SPAWN_AT, 0}, "a1 b1", "Another spawn already has b1."},
        {ORCHARD, {MS_SETTING_SPAWN_AT, 0}, "", "at least one spawner"},
        {ORCHARD, {MS_SETTING_SPAWN_FIRST, 1}, "r#", "“#” is no colour"},
        {ORCHARD, {MS_SETTING_FIELD_TYPED, COINS}, "1,5", "coins: enter a number"},
        {FALLING, {MS_SETTING_SEQUENCE, 0}, "I方", "“方” is no shape"},
    };
    for (const Case *c = cases; c < cases + MS_LENGTH(cases); c++) {
        g_autoptr(MsLevel) level = test_level(c->level);
        g_autofree char *complaint = ms_setting_parse(c->setting, level, c->typed);
        assert_contains(complaint, c->expected);
    }
}

static void set(MsLevel *level, MsSettingId id, int index, int64_t value)
{
    assert_true(ms_setting_applies((MsSetting){id, index}, level));
    assert_null(ms_setting_set((MsSetting){id, index}, level, value));
}

TEST(an_option_follows_the_kit_until_it_is_the_levels_own)
{
    g_autoptr(MsLevel) level = test_level(ORCHARD);
    const MsSetting from_kit = {MS_SETTING_OPTION_FROM_KIT, MS_OPTION_POINTS_HIT};
    assert_true(ms_setting_get(from_kit, level));

    set(level, MS_SETTING_OPTION, MS_OPTION_POINTS_HIT, 20);
    assert_false(ms_setting_get(from_kit, level));
    set(level, from_kit.id, from_kit.index, true);
    assert_int_equal(level->options.points.hit, 7);
    assert_false(ms_level_gives_option(level, MS_OPTION_POINTS_HIT));
    set(level, from_kit.id, from_kit.index, false);
    assert_int_equal(level->options.points.hit, 7);
    assert_true(ms_level_gives_option(level, MS_OPTION_POINTS_HIT));

    g_autoptr(MsLevel) plain = test_level(SWAP);
    assert_false(ms_setting_applies(from_kit, plain));
    assert_false(ms_setting_applies((MsSetting){MS_SETTING_OPTION, MS_OPTION_BAG}, level));
}

TEST(goals_go_by_traits)
{
    g_autoptr(MsLevel) level = test_level(ORCHARD);
    int pie = ms_thing_find(level->kit, "pie"), well = ms_thing_find(level->kit, "well");
    set(level, MS_SETTING_GOAL, pie, true);
    assert_int_equal(level->goals[pie], MS_GOAL_ALL);
    set(level, MS_SETTING_GOAL_ALL, pie, false);
    assert_int_equal(level->goals[pie], 1);

    set(level, MS_SETTING_GOAL, well, true);
    assert_true(level->goals[well] > 0);
    assert_false(ms_setting_applies((MsSetting){MS_SETTING_GOAL_ALL, well}, level));

    int offered = 0;
    for (int number = MS_BUILT_IN_COUNT; number < MS_THING_LIMIT; number++)
        offered += ms_setting_applies((MsSetting){MS_SETTING_GOAL, number}, level);
    assert_int_equal(offered, level->kit->thing_count);
}

TEST(a_field_changes_its_own_key_and_nothing_else)
{
    static const Case steps[] = {
        {NULL,
         {MS_SETTING_FIELD_TYPED, COINS},
         "-2.50",
         "{'id':1.50,'coins':-2.50,'Story':'\\u0041','music':7}"},
        {NULL, {MS_SETTING_FIELD_TYPED, COINS}, " ", "{'id':1.50,'Story':'\\u0041','music':7}"},
        {NULL,
         {MS_SETTING_FIELD_CHOICE, MUSIC},
         "2",
         "{'id':1.50,'Story':'\\u0041','music':'loud'}"},
        {NULL, {MS_SETTING_FIELD_CHOICE, MUSIC}, "0", "{'id':1.50,'Story':'\\u0041'}"},
        {NULL, {MS_SETTING_FIELD_SWITCH, BOSS}, "0", "{'id':1.50,'Story':'\\u0041','boss':false}"},
        {NULL,
         {MS_SETTING_FIELD_TYPED, STORY},
         "\"a\" ",
         "{'id':1.50,'Story':'\\u0041','boss':false,'story':'\\'a\\' '}"},
    };
    g_autoptr(MsLevel) level = test_level(ORCHARD);
    assert_int_equal(ms_field_state(level, STORY), MS_FIELD_UNSET);
    assert_int_equal(ms_field_state(level, COINS), MS_FIELD_SOUND);
    assert_int_equal(ms_field_state(level, MUSIC), MS_FIELD_WRONG);
    for (const Case *step = steps; step < steps + MS_LENGTH(steps); step++) {
        assert_null(ms_setting_parse(step->setting, level, step->typed));
        g_autofree char *expected = test_json(step->expected);
        assert_string_equal(level->meta, expected);
    }
}

TEST(the_first_field_makes_meta_and_the_last_takes_it_away)
{
    g_autoptr(MsLevel) level = test_level(
        "{'version': 1, " KIT ", 'width': 5, 'height': 4, 'moves': 9, 'goals': {'vase': 2}}");
    set(level, MS_SETTING_FIELD_CHOICE, MUSIC, 1);
    assert_string_equal(level->meta, "{\"music\":\"calm\"}");
    set(level, MS_SETTING_FIELD_CHOICE, MUSIC, 0);
    assert_null(level->meta);
}

static char *random_typing(GRand *random)
{
    static const char *const words[] = {"",      "0",    "0",          "1",     "1",
                                        "1",     "2",    "5",          "13",    "17",
                                        "19",    "33",   "100",        "101",   "999",
                                        "1001",  "3601", "1000000001", "-1",    "all",
                                        "a1 b2", "p16",  "IOT",        "1 2 3", "\"\\\n\t\x01",
                                        "é",     "rgw",  "0.25",       "c1"};
    if (g_rand_int_range(random, 0, 50) == 0)
        return g_strnfill(g_rand_boolean(random) ? MS_MAX_NAME + 1 : MS_MAX_NOTES + 1, 'I');
    return g_strdup(words[g_rand_int_range(random, 0, MS_LENGTH(words))]);
}

/* Few numbers stand for a choice, so typing at random would seldom hit one. */
static char *random_input(GRand *random, MsSetting setting, const MsLevel *level)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (!info->choice || setting.id == MS_SETTING_MODE)
        return random_typing(random);
    MsRange range = ms_setting_range(setting, level);
    for (;;) {
        int value = g_rand_int_range(random, (int)range.least, (int)range.most + 1);
        if (info->choice(level, setting.index, value))
            return g_strdup_printf("%d", value);
    }
}

static MsSetting random_setting(GRand *random, const MsLevel *level)
{
    for (;;) {
        MsSettingId id = g_rand_int_range(random, 0, MS_SETTING_COUNT);
        int count = ms_setting_count(id, level->kit);
        for (int tries = count; tries > 0; tries--) {
            MsSetting setting = {id, g_rand_int_range(random, 0, count)};
            if (ms_setting_applies(setting, level))
                return setting;
        }
    }
}

static void assert_reads_back(const MsLevel *level)
{
    g_autofree char *text = ms_level_write(level);
    g_autoptr(MsLevel) read = ms_level_read(text, strlen(text), NULL);
    if (!read || !test_levels_equal(level, read))
        fail_msg("this does not read back:\n%s", text);
}

TEST(no_change_makes_a_level_that_the_reader_refuses)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int accepted[MS_SETTING_COUNT] = {0};
    for (uint32_t seed = 0; seed < 100; seed++) {
        g_autoptr(MsLevel) level = seed % 2 ? random_level(seed) : test_level(ORCHARD);
        ms_level_set_solution(level, seed, "a1-b1");
        for (int edit = 0; edit < 120; edit++) {
            MsSetting setting = random_setting(random, level);
            g_autoptr(MsLevel) edited = ms_level_copy(level);
            g_autofree char *typed = random_input(random, setting, level);
            g_autofree char *complaint = ms_setting_parse(setting, edited, typed);
            if (complaint)
                continue;
            assert_reads_back(edited);
            accepted[setting.id]++;
            ms_level_free(level);
            level = g_steal_pointer(&edited);
        }
    }
    for (int id = 0; id < MS_SETTING_COUNT; id++)
        assert_true(accepted[id] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_typed_reaches_its_key),
        cmocka_unit_test(what_is_typed_reaches_its_key_in_a_level_with_a_kit),
        cmocka_unit_test(what_is_refused_is_explained),
        cmocka_unit_test(an_option_follows_the_kit_until_it_is_the_levels_own),
        cmocka_unit_test(goals_go_by_traits),
        cmocka_unit_test(a_field_changes_its_own_key_and_nothing_else),
        cmocka_unit_test(the_first_field_makes_meta_and_the_last_takes_it_away),
        cmocka_unit_test(no_change_makes_a_level_that_the_reader_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
