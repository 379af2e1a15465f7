/* The table of settings: what is typed, what is refused, and that the reader takes the rest. */
#include "support/testing.h"

#include <string.h>

#include "editor/inspector/settings.h"
#include "format/writer.h"
#include "support/levels.h"
#include "support/random_level.h"

#define SWAP                                                                              \
    "{'version': 1, 'width': 5, 'height': 4, 'moves': 9, 'colors': 2, 'stars': [50, 90]," \
    " 'goals': {'crate': 2}, 'drops': [{'piece': 'bomb', 'every': 2}]}"
#define TIMED "{'version': 1, 'width': 5, 'height': 4, 'seconds': 20, 'goals': {'red': 2}}"
#define FALLING                                                                                  \
    "{'version': 1, 'mode': 'falling', 'width': 4, 'height': 4, 'moves': 9, 'shapes': {'I': 1}," \
    " 'goals': {'lines': 1}, 'board': {'cells': ['....', '....', '#...', 'xx..']}}"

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
        {SWAP, {MS_SETTING_IGNORED, MS_CODE_DEAD_CELL}, "1", "'ignore':['dead-cell']"},
        {FALLING, {MS_SETTING_SEQUENCE, 0}, "i o,T", "'sequence':'IOT'"},
        {FALLING, {MS_SETTING_WELL_TIMED, 0}, "1", "'seconds':19"},
        {FALLING, {MS_SETTING_FALL_MS, 0}, "50", "'fallMs':50"},
        {FALLING, {MS_SETTING_WEIGHT, MS_THING_SHAPE_L}, "2", "'I':1,'L':2"},
        {FALLING, {MS_SETTING_WELL_HEIGHT, 0}, "5", "['....','....','....','#...','xx..']"},
        {FALLING, {MS_SETTING_MODE, 0}, "0", "['....','....','#...','....']"},
    };
    for (const Case *c = cases; c < cases + MS_LENGTH(cases); c++) {
        g_autoptr(MsLevel) level = test_level(c->level);
        assert_true(ms_setting_applies(c->setting, level));
        assert_null(ms_setting_parse(c->setting, level, c->typed));
        g_autofree char *text = squeezed_text(level);
        assert_contains(text, c->expected);
    }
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
        {FALLING, {MS_SETTING_SEQUENCE, 0}, "I方", "“方” is no shape"},
    };
    for (const Case *c = cases; c < cases + MS_LENGTH(cases); c++) {
        g_autoptr(MsLevel) level = test_level(c->level);
        g_autofree char *complaint = ms_setting_parse(c->setting, level, c->typed);
        assert_contains(complaint, c->expected);
    }
}

static char *random_typing(GRand *random)
{
    static const char *const words[] = {"",      "0",    "0",          "1",     "1",
                                        "1",     "2",    "5",          "13",    "17",
                                        "19",    "33",   "100",        "101",   "999",
                                        "1001",  "3601", "1000000001", "-1",    "all",
                                        "a1 b2", "p16",  "IOT",        "1 2 3", "\"\\\n\t\x01",
                                        "é"};
    if (g_rand_int_range(random, 0, 50) == 0)
        return g_strnfill(g_rand_boolean(random) ? MS_MAX_NAME + 1 : MS_MAX_NOTES + 1, 'I');
    return g_strdup(words[g_rand_int_range(random, 0, MS_LENGTH(words))]);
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
        g_autoptr(MsLevel) level = random_level(seed);
        ms_level_set_solution(level, seed, "a1-b1");
        for (int edit = 0; edit < 120; edit++) {
            MsSetting setting = random_setting(random, level);
            g_autoptr(MsLevel) edited = ms_level_copy(level);
            g_autofree char *typed = random_typing(random);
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
        cmocka_unit_test(what_is_refused_is_explained),
        cmocka_unit_test(no_change_makes_a_level_that_the_reader_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
