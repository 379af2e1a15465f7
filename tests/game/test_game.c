/* The public API, as a game would use it. */
#include "support/testing.h"

#include <matchsmith/matchsmith.h>

#include "support/levels.h"

/* One swap, c1-d1, clears three reds. */
#define ONE_ROW                                                                     \
    "'version': 1, 'width': 4, 'height': 1, 'board': {'cells': ['rrgr'], 'floor': " \
    "['2...']}, 'rules': {'refill': false}, "

static MsGame *start(const char *json)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsGame *game = ms_game_new(level, 1, NULL);
    assert_non_null(game);
    return game;
}

static void play_first_legal_move(MsGame *game)
{
    g_auto(GStrv) moves = g_strsplit(ms_game_legal_moves(game), " ", -1);
    assert_int_equal(ms_game_play(game, moves[0]), MS_PLAY_DONE);
}

TEST(a_level_tells_what_it_holds)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'name': 'Well', 'width': 4, 'height': 5, 'moves': 3, "
                   "'goals': {'red': 3}, 'seeds': [7, 9], 'meta': {'a': 1}, "
                   "'portals': [{'from': 'a5', 'to': 'd2'}]}");
    int x = 0, y = 0;
    assert_int_equal(ms_level_mode(level), MS_MODE_SWAP);
    assert_int_equal(ms_level_width(level), 4);
    assert_int_equal(ms_level_height(level), 5);
    assert_string_equal(ms_level_name(level), "Well");
    assert_non_null(strstr(ms_level_meta(level), "\"a\""));
    assert_int_equal(ms_level_pick_seed(level, 100), 7);
    assert_int_equal(ms_level_pick_seed(level, 101), 9);
    assert_false(ms_level_portal(level, 1, 4, &x, &y));
    assert_true(ms_level_portal(level, 0, 4, &x, &y));
    assert_int_equal(x, 3);
    assert_int_equal(y, 1);
}

TEST(a_design_error_gives_no_game_and_says_why)
{
    g_autoptr(MsLevel) level = test_level("{'version': 1, 'width': 3, 'height': 1, 'moves': 1, "
                                          "'goals': {'red': 3}, 'board': {'cells': ['rrr']}}");
    MsFindings *findings = ms_findings_new();
    assert_null(ms_game_new(level, 1, NULL));
    assert_null(ms_game_new(level, 1, findings));
    assert_int_equal(ms_findings_count(findings), 1);
    assert_string_equal(ms_findings_code(findings, 0), "initial-match");
    ms_findings_free(findings);
}

TEST(the_board_and_the_goals_follow_a_move)
{
    MsGame *game = start("{" ONE_ROW "'moves': 3, 'goals': {'red': 3}, 'stars': [10, 200, 900]}");
    assert_int_equal(ms_game_thing(game, MS_LAYER_CELLS, 2, 0), MS_THING_GREEN);
    assert_int_equal(ms_game_depth(game, MS_LAYER_FLOOR, 0, 0), 2);
    assert_int_equal(ms_game_goal(game, 0), MS_THING_RED);
    assert_int_equal(ms_game_goal(game, 1), MS_THING_NONE);
    assert_int_equal(ms_game_goal_left(game, MS_THING_RED), 3);
    assert_string_equal(ms_game_legal_moves(game), "c1-d1");

    assert_int_equal(ms_game_play(game, "D1-c1"), MS_PLAY_DONE);
    assert_int_equal(ms_game_status(game), MS_STATUS_WON);
    assert_int_equal(ms_game_thing(game, MS_LAYER_CELLS, 2, 0), MS_THING_NONE);
    assert_int_equal(ms_game_depth(game, MS_LAYER_FLOOR, 0, 0), 1);
    assert_int_equal(ms_game_score(game), 30 + 20 + 200);
    assert_int_equal(ms_game_stars(game), 2);
    assert_int_equal(ms_game_moves_left(game), 2);
    assert_int_equal(ms_game_milliseconds_left(game), -1);
    assert_string_equal(ms_game_legal_moves(game), "");
    assert_int_equal(ms_game_play(game, "c1-d1"), MS_PLAY_GAME_OVER);
    ms_game_free(game);
}

TEST(events_are_read_until_null)
{
    MsGame *game = start("{" ONE_ROW "'moves': 3, 'goals': {'red': 3}}");
    assert_null(ms_game_event(game, 0));
    ms_game_play(game, "c1-d1");
    const MsEvent *event = ms_game_event(game, 0);
    assert_int_equal(ms_event_kind(event), MS_EVENT_SWAP);
    assert_int_equal(ms_event_thing(event), MS_THING_GREEN);
    assert_int_equal(ms_event_special(event), MS_THING_NONE);
    assert_int_equal(ms_event_source_x(event), 2);
    assert_int_equal(ms_event_x(event), 3);
    assert_int_equal(ms_event_source_y(event) + ms_event_y(event) + ms_event_beat(event), 0);

    int count = 0;
    while (ms_game_event(game, count))
        event = ms_game_event(game, count++);
    assert_int_equal(ms_event_kind(event), MS_EVENT_SCORE);
    assert_int_equal(ms_event_amount(event), ms_game_score(game));
    ms_game_free(game);
}

TEST(questions_outside_the_board_or_the_enums_have_empty_answers)
{
    MsGame *game = start("{" ONE_ROW "'moves': 3, 'goals': {'red': 3}}");
    int x, y;
    assert_int_equal(ms_game_thing(game, MS_LAYER_CELLS, 4, 0), MS_THING_NONE);
    assert_int_equal(ms_game_thing(game, MS_LAYER_CELLS, 0, -1), MS_THING_NONE);
    assert_int_equal(ms_game_depth(game, (MsLayer)99, 0, 0), 0);
    assert_int_equal(ms_game_goal(game, -1), MS_THING_NONE);
    assert_int_equal(ms_game_goal_left(game, (MsThing)999), 0);
    assert_int_equal(ms_game_boosters(game, (MsBooster)99), 0);
    assert_int_equal(ms_game_piece(game, MS_PIECE_NEXT, 0, &x, &y), MS_THING_NONE);
    assert_null(ms_game_event(game, -1));
    assert_null(ms_thing_name((MsThing)999));
    ms_game_free(game);
}

TEST(hints_and_boosters_come_from_stock_and_gifts)
{
    MsGame *game = start("{" ONE_ROW "'moves': 3, 'goals': {'red': 3}, 'boosters': {'hint': 1}}");
    assert_string_equal(ms_game_hint(game), "c1-d1");
    assert_null(ms_game_hint(game));
    assert_int_equal(ms_game_play(game, "hammer:c1"), MS_PLAY_NO_BOOSTER);
    ms_game_grant_boosters(game, MS_BOOSTER_HAMMER, -5);
    ms_game_grant_boosters(game, MS_BOOSTER_HAMMER, INT32_MAX);
    assert_int_equal(ms_game_boosters(game, MS_BOOSTER_HAMMER), INT16_MAX);
    assert_int_equal(ms_game_play(game, "hammer:c1"), MS_PLAY_DONE);

    /* Nothing can move now, and a hint on a dead board is no hint. */
    ms_game_grant_boosters(game, MS_BOOSTER_HINT, 1);
    assert_int_equal(ms_game_status(game), MS_STATUS_STUCK);
    assert_null(ms_game_hint(game));
    ms_game_free(game);
}

TEST(granted_moves_resume_a_lost_game)
{
    MsGame *game = start("{'version': 1, 'width': 7, 'height': 7, 'moves': 1, "
                         "'goals': {'red': 999}}");
    play_first_legal_move(game);
    assert_int_equal(ms_game_status(game), MS_STATUS_OUT_OF_MOVES);
    ms_game_grant_seconds(game, 10);
    ms_game_grant_moves(game, 0);
    assert_int_equal(ms_game_status(game), MS_STATUS_OUT_OF_MOVES);
    ms_game_grant_moves(game, 5);
    assert_int_equal(ms_game_moves_left(game), 5);
    play_first_legal_move(game);
    ms_game_grant_moves(game, INT32_MAX);
    assert_in_range(ms_game_moves_left(game), 5, INT32_MAX);
    ms_game_free(game);
}

TEST(granted_time_resumes_a_lost_game)
{
    MsGame *game = start("{'version': 1, 'width': 7, 'height': 7, 'seconds': 5, "
                         "'goals': {'red': 999}}");
    play_first_legal_move(game);
    assert_true(ms_game_combo(game) > 0);
    assert_int_equal(ms_game_pass_time(game, 60000), MS_PLAY_DONE);
    assert_int_equal(ms_game_status(game), MS_STATUS_OUT_OF_TIME);
    assert_int_equal(ms_game_combo(game), 0);
    assert_int_equal(ms_game_average_combo_tenths(game), 10 * ms_game_best_combo(game));
    ms_game_grant_seconds(game, 10);
    assert_int_equal(ms_game_milliseconds_left(game), 10000);
    play_first_legal_move(game);
    ms_game_free(game);
}

TEST(a_falling_piece_has_a_ghost_and_lands_with_time)
{
    MsGame *game = start("{'version': 1, 'mode': 'falling', 'width': 6, 'height': 6, 'moves': 9, "
                         "'goals': {'lines': 2}, 'sequence': 'OT', 'fallMs': 100}");
    int x, y;
    assert_int_equal(ms_game_piece(game, MS_PIECE_NEXT, 0, &x, &y), MS_THING_SHAPE_T);
    assert_int_equal(ms_game_piece(game, MS_PIECE_FALLING, 4, &x, &y), MS_THING_NONE);
    assert_int_equal(ms_game_piece(game, MS_PIECE_FALLING, 0, &x, &y), MS_THING_SHAPE_O);
    assert_true(y < 0);
    assert_int_equal(ms_game_piece(game, MS_PIECE_GHOST, 0, &x, &y), MS_THING_SHAPE_O);
    while (ms_game_moves_left(game) == 9)
        ms_game_pass_time(game, 16);
    assert_int_equal(ms_game_thing(game, MS_LAYER_CELLS, x, y), MS_THING_SHAPE_O);
    ms_game_free(game);
}

TEST(a_swap_is_listed_both_ways_only_where_the_results_differ)
{
    MsGame *game = start("{'version': 1, 'width': 2, 'height': 2, 'moves': 1, 'goals': {'red': 9}, "
                         "'rules': {'refill': false}, "
                         "'board': {'cells': ['rg', 'by'], 'specials': ['-|', '..']}}");
    assert_string_equal(ms_game_legal_moves(game), "a1-b1 b1-a1");
    ms_game_free(game);

    game = start("{'version': 1, 'width': 2, 'height': 1, 'moves': 1, 'goals': {'prism': 2}, "
                 "'board': {'cells': ['**']}}");
    assert_string_equal(ms_game_legal_moves(game), "a1-b1");
    ms_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_tells_what_it_holds),
        cmocka_unit_test(a_design_error_gives_no_game_and_says_why),
        cmocka_unit_test(the_board_and_the_goals_follow_a_move),
        cmocka_unit_test(events_are_read_until_null),
        cmocka_unit_test(questions_outside_the_board_or_the_enums_have_empty_answers),
        cmocka_unit_test(hints_and_boosters_come_from_stock_and_gifts),
        cmocka_unit_test(granted_moves_resume_a_lost_game),
        cmocka_unit_test(granted_time_resumes_a_lost_game),
        cmocka_unit_test(a_falling_piece_has_a_ghost_and_lands_with_time),
        cmocka_unit_test(a_swap_is_listed_both_ways_only_where_the_results_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
