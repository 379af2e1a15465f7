/* Small edits: what they do and say, and which are proposed. */
#include "support/testing.h"

#include "explain/proposals.h"
#include "files/level_file.h"
#include "support/levels.h"
#include "tweaks/twins.h"

#define FIVE_BY_FIVE "'version': 1, 'width': 5, 'height': 5, "
#define PANTRY                                                                      \
    "{" FIVE_BY_FIVE "'moves': 6, 'colors': 4, 'goals': {'crate': 4, 'yellow': 9}," \
    "'board': {'cells': ['#...#', '.....', '.....', '21.12', '.....']}}"

static MsCellSet cells_named(const char *names)
{
    MsCellSet cells = {0};
    for (MsCell cell; (names = ms_cell_parse(names + (*names == ' '), &cell));)
        ms_cell_set_add(&cells, cell);
    return cells;
}

static void assert_tweak(const char *before, MsTweak tweak, const char *words, const char *after)
{
    g_autoptr(MsLevel) level = test_level(before);
    g_autoptr(MsLevel) wanted = test_level(after);
    g_autoptr(MsLevel) edited = ms_tweak_apply(&tweak, level);
    g_autofree char *description = ms_tweak_describe(&tweak, level);
    assert_string_equal(description, words);
    assert_true(ms_levels_equal(edited, wanted));
}

TEST(a_timed_level_gets_the_seconds_that_the_moves_take)
{
    assert_tweak("{" FIVE_BY_FIVE "'seconds': 21, 'goals': {'red': 9}}",
                 (MsTweak){.kind = MS_TWEAK_LIMIT, .amount = 2}, "25 seconds instead of 21",
                 "{" FIVE_BY_FIVE "'seconds': 25, 'goals': {'red': 9}}");
}

TEST(a_goal_follows_what_is_removed)
{
    assert_tweak(PANTRY, (MsTweak){MS_TWEAK_REMOVE, MS_THING_CRATE, 0, cells_named("a4 e4")},
                 "Remove “Crate” from a4 and e4, and lower the goal “Crate” to 2",
                 "{" FIVE_BY_FIVE "'moves': 6, 'colors': 4, 'goals': {'crate': 2, 'yellow': 9},"
                 "'board': {'cells': ['#...#', '.....', '.....', '.1.1.', '.....']}}");
}

TEST(a_goal_of_every_one_follows_what_is_added)
{
    assert_tweak(PANTRY, (MsTweak){MS_TWEAK_ADD, MS_THING_CRATE, 0, cells_named("c4")},
                 "Put “Crate” on c4, and raise the goal “Crate” to 5",
                 "{" FIVE_BY_FIVE "'moves': 6, 'colors': 4, 'goals': {'crate': 5, 'yellow': 9},"
                 "'board': {'cells': ['#...#', '.....', '.....', '21112', '.....']}}");
}

#define COLORS(colors) "{" FIVE_BY_FIVE "'moves': 9, 'goals': {'red': 9}, 'colors': " colors "}"

TEST(weights_are_only_as_large_as_they_need_to_be)
{
    const char *faint = COLORS("{'red': 10, 'green': 10, 'blue': 10, 'yellow': 3}");
    MsTweak tweak = {.kind = MS_TWEAK_WEIGHT, .thing = MS_THING_YELLOW, .amount = 30};
    assert_tweak(COLORS("3"), tweak, "A colour more: “Yellow”, for 9.1% of the pieces", faint);
    tweak.amount = 70;
    assert_tweak(faint, tweak, "“Yellow” for 25.0% of the pieces instead of 9.1%", COLORS("4"));
}

#define CARPET(goal)                                              \
    "{" FIVE_BY_FIVE "'moves': 9, 'goals': {'carpet': " goal "}," \
    "'board': {'floor': ['.....', '.....', '.~~~.', '.....', '.....']}}"

TEST(all_is_lowered_from_the_number_that_it_stands_for)
{
    assert_tweak(CARPET("'all'"),
                 (MsTweak){.kind = MS_TWEAK_GOAL, .thing = MS_THING_CARPET, .amount = -3},
                 "Goal “Carpet”: 22 instead of all 25", CARPET("22"));
}

#define PIE(hit_points)                                                                        \
    "{" FIVE_BY_FIVE "'moves': 9, 'goals': {'pie': 'all'}, 'kit': {'kind': 'kit', 'version': " \
    "1, 'things': {'pie': {'title': 'Apple pie', 'hp': 4, 'size': [2, 2]}}}, 'big': "          \
    "[{'thing': 'pie', 'at': 'a4', 'hp': " hit_points "}]}"

TEST(a_big_thing_loses_one_hit_point_and_is_named_once)
{
    g_autoptr(MsLevel) level = test_level(PIE("4"));
    MsTweak tweak = {MS_TWEAK_HIT_POINTS, ms_thing_find(level->kit, "pie"), -1,
                     cells_named("a4 b4 a5 b5")};
    assert_tweak(PIE("4"), tweak, "1 hit point less for “Apple pie” on a4", PIE("3"));
}

static GArray *propose(const MsLevel *level, bool easier)
{
    g_autoptr(MsDiagnosis) diagnosis =
        ms_diagnose(level, &(MsExplainOptions){.bot = MS_BOT_CASUAL}, NULL);
    return ms_propose(diagnosis, easier);
}

TEST(proposals_keep_the_symmetry_and_spare_the_colour_of_a_goal)
{
    g_autoptr(MsLevel) level = test_level(PANTRY);
    unsigned kinds = 0;
    for (int easier = 0; easier <= 1; easier++) {
        g_autoptr(GArray) tweaks = propose(level, easier);
        for (guint i = 0; i < tweaks->len; i++) {
            const MsTweak *tweak = &g_array_index(tweaks, MsTweak, i);
            kinds |= 1U << tweak->kind;
            assert_true(ms_symmetry_of(&level->board, &tweak->cells) & MS_SYMMETRY_LEFT_RIGHT);
            if (tweak->kind == MS_TWEAK_PALETTE)
                assert_int_equal(tweak->thing, easier ? MS_THING_BLUE : MS_THING_PURPLE);
        }
    }
    assert_int_equal(kinds, (1U << MS_TWEAK_KIND_COUNT) - 1 - (1U << MS_TWEAK_WEIGHT));
}

TEST(a_level_without_specials_is_given_none)
{
    g_autoptr(MsLevel) level = test_level(PANTRY);
    ms_level_set_option(level, MS_OPTION_SPECIALS, false);
    g_autoptr(GArray) tweaks = propose(level, true);
    assert_true(tweaks->len > 0);
    for (guint i = 0; i < tweaks->len; i++)
        assert_int_not_equal(g_array_index(tweaks, MsTweak, i).kind, MS_TWEAK_SPECIAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_level_gets_the_seconds_that_the_moves_take),
        cmocka_unit_test(a_goal_follows_what_is_removed),
        cmocka_unit_test(a_goal_of_every_one_follows_what_is_added),
        cmocka_unit_test(weights_are_only_as_large_as_they_need_to_be),
        cmocka_unit_test(all_is_lowered_from_the_number_that_it_stands_for),
        cmocka_unit_test(a_big_thing_loses_one_hit_point_and_is_named_once),
        cmocka_unit_test(proposals_keep_the_symmetry_and_spare_the_colour_of_a_goal),
        cmocka_unit_test(a_level_without_specials_is_given_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
