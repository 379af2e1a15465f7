/* Measuring difficulty. */
#include "support/testing.h"

#include "analysis/difficulty.h"
#include "analysis/pace.h"
#include "support/levels.h"

#define SEVEN_BY_SEVEN "'version': 1, 'width': 7, 'height': 7, "

static MsDifficulty *measure(const MsLevel *level, int games, int jobs)
{
    MsWorkers workers = ms_workers(jobs);
    MsDifficultyOptions options = {.bot = MS_BOT_CASUAL, .games = games, .workers = &workers};
    return ms_measure(level, &options, NULL);
}

TEST(wilson_intervals_have_their_textbook_values)
{
    MsInterval interval = ms_wilson_interval(412, 1000);
    assert_float_equal(interval.low, 0.3819, 0.0001);
    assert_float_equal(interval.high, 0.4428, 0.0001);
    assert_float_equal(ms_wilson_interval(0, 10).high, 0.2775, 0.0001);
    assert_true(ms_wilson_interval(0, 10).low == 0 && ms_wilson_interval(10, 10).high == 1);
}

TEST(only_a_change_beyond_chance_is_one)
{
    assert_false(ms_rates_differ(400, 1000, 450, 1000));
    assert_true(ms_rates_differ(400, 1000, 465, 1000));
    assert_false(ms_rates_differ(0, 1000, 0, 10));
}

TEST(percentiles_are_exact_for_small_numbers_and_close_for_large)
{
    MsHistogram small = {0}, large = {0};
    assert_int_equal(ms_histogram_percentile(&small, 50), 0);
    for (int64_t number = 0; number < 60; number++) {
        ms_histogram_add(&small, number);
        ms_histogram_add(&large, number * 1000000000);
    }
    ms_histogram_add(&large, INT64_MAX);
    assert_int_equal(ms_histogram_percentile(&small, 25), 15);
    assert_in_range(ms_histogram_percentile(&large, 50), 29000000000, 30000000000);
}

TEST(a_forced_game_gives_exact_figures)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 4, 'height': 1, 'moves': 3, 'seeds': [4, 5], 'goals': "
                   "{'red': 3, 'green': 1}, 'rules': {'refill': false}, 'board': {'cells': "
                   "['rrgr']}}");
    g_autoptr(MsDifficulty) played = measure(level, 20001, 2);
    assert_int_equal(played->wins, 0);
    assert_int_equal(played->stars[0], 20001);
    assert_int_equal(played->seeds[0].games, 10001);
    assert_int_equal(played->seeds[1].games, 10000);
    assert_int_equal(played->moves_played, 20001);
    assert_int_equal(played->over_moves.legal_moves, 20001);
    assert_int_equal(played->over_moves.cleared, 3 * 20001);
    assert_int_equal(played->clears[0][2], 20001);
    assert_int_equal(played->clears[0][3], 0);
    assert_int_equal(ms_difficulty_hardest_goal(played)->shortfall, 20001);
    assert_int_equal(ms_difficulty_hardest_goal(played)->thing, MS_THING_GREEN);
}

/* Moss and drops act between turns, so a game that runs past its limit must not skip them. */
TEST(one_run_tells_the_wins_of_every_other_limit)
{
    g_autoptr(MsLevel) level = test_level(
        "{'version': 1, 'width': 6, 'height': 6, 'moves': 8, 'goals': {'red': 14}, 'drops': "
        "[{'piece': 'bomb', 'every': 4}], 'board': {'cells': ['......', '......', '......', "
        "'......', '......', 'm....m']}}");
    g_autoptr(MsDifficulty) curve = measure(level, 200, 1);
    assert_in_range(curve->near_misses, 1, 199);
    assert_int_equal(curve->near_misses, curve->wins_within[9] - curve->wins);
    for (level->moves = 1; level->moves <= 16; level->moves += 5) {
        g_autoptr(MsDifficulty) played = measure(level, 200, 1);
        assert_int_equal(played->wins, curve->wins_within[level->moves - 1]);
        assert_int_equal(played->near_misses + played->wins,
                         level->moves < 15 ? curve->wins_within[level->moves + 1]
                                           : played->wins_within[level->moves + 1]);
        assert_true(played->moves_played <= 2 * level->moves * 200);
    }
}

/* The cannon fires after the second move, unless that move has used up the limit. */
TEST(a_win_by_what_things_do_after_a_move_needs_one_move_more)
{
    g_autoptr(MsLevel) level = test_level(
        "{'version': 1, 'width': 6, 'height': 7, 'moves': 2, 'goals': {'crate': 1}, 'kit': "
        "{'things': {'cannon': {'onTurn': [{'blast': 'row', 'every': 2}]}}}, 'rules': {'specials': "
        "false}, 'legend': {'a': {'thing': 'cannon'}}, 'board': {'cells': ['......', '......', "
        "'......', '......', '......', '######', 'a1####']}}");
    g_autoptr(MsDifficulty) curve = measure(level, 50, 1);
    assert_int_equal(curve->wins, 0);
    assert_int_equal(curve->wins_within[1], 0);
    assert_int_equal(curve->wins_within[2], 50);
    assert_int_equal(curve->near_misses, 50);
}

TEST(figures_do_not_depend_on_the_threads)
{
    g_autoptr(MsLevel) level = test_level("{" SEVEN_BY_SEVEN "'moves': 9, 'goals': {'red': 20}}");
    g_autoptr(MsDifficulty) alone = measure(level, 300, 1);
    g_autoptr(MsDifficulty) together = measure(level, 300, 5);
    assert_memory_equal(alone, together, offsetof(MsDifficulty, wins_within));
    assert_memory_equal(alone->wins_within, together->wins_within, 18 * sizeof(int64_t));
}

TEST(a_limit_on_work_counts_only_the_games_that_ended)
{
    g_autoptr(MsLevel) level = test_level("{'version': 1, 'width': 12, 'height': 12, 'colors': 2, "
                                          "'moves': 10, 'goals': {'red': 999999}}");
    MsDifficultyOptions options = {.games = 64, .horizon = 10, .most_work = 4000};
    g_autoptr(MsDifficulty) some = ms_measure(level, &options, NULL);
    assert_in_range(some->games, 2, 32);
    assert_int_equal(some->unmet[0].games, some->games);
    assert_in_range(some->moves_played, 10 * some->games + 2, 10 * some->games + 20);

    options.most_work = 10;
    g_autoptr(MsDifficulty) none = ms_measure(level, &options, NULL);
    assert_int_equal(none->games, 0);
    g_auto(MsFindings) findings = {0};
    level->has_target = level->has_target_bot = true;
    level->target_bot = options.bot;
    level->target_low = level->target_high = 50;
    ms_difficulty_check_target(none, level, &findings);
    assert_int_equal(findings.count, 0);
}

TEST(a_deep_thinker_uses_up_the_work_sooner)
{
    g_autoptr(MsLevel) level =
        test_level("{" SEVEN_BY_SEVEN "'moves': 10, 'goals': {'red': 999999}}");
    MsDifficultyOptions options = {
        .bot = MS_BOT_CASUAL, .games = 32, .horizon = 10, .most_work = 1000};
    g_autoptr(MsDifficulty) casual = ms_measure(level, &options, NULL);
    assert_int_equal(casual->games, 32);
    options.bot = ms_bot_player(MS_MAX_SKILL);
    g_autoptr(MsDifficulty) best = ms_measure(level, &options, NULL);
    assert_in_range(best->games, 0, 16);
}

TEST(seconds_and_paced_moves_convert_both_ways)
{
    g_autoptr(MsLevel) level = test_level("{" SEVEN_BY_SEVEN "'seconds': 60, 'goals': {'red': 9}}");
    for (int moves = 2; moves < 200; moves += 13) {
        level->options.speed_up = moves % 2;
        ms_level_set_paced_moves(level, moves);
        g_autoptr(MsRules) rules = ms_rules_new(level, NULL);
        assert_int_equal(ms_rules_paced_moves(rules), moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_have_their_textbook_values),
        cmocka_unit_test(only_a_change_beyond_chance_is_one),
        cmocka_unit_test(percentiles_are_exact_for_small_numbers_and_close_for_large),
        cmocka_unit_test(a_forced_game_gives_exact_figures),
        cmocka_unit_test(one_run_tells_the_wins_of_every_other_limit),
        cmocka_unit_test(a_win_by_what_things_do_after_a_move_needs_one_move_more),
        cmocka_unit_test(figures_do_not_depend_on_the_threads),
        cmocka_unit_test(a_limit_on_work_counts_only_the_games_that_ended),
        cmocka_unit_test(a_deep_thinker_uses_up_the_work_sooner),
        cmocka_unit_test(seconds_and_paced_moves_convert_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
