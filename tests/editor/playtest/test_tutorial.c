/* Playing a level's tutorial, and recording one. */
#include "support/testing.h"

#include "editor/playtest/tutorial.h"
#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"
#include "support/levels.h"

#define BLUES_FIRST(text)                                                                      \
    TWO_SWAPS(                                                                                 \
        "'moves': 5, 'boosters': {'hammer': 1}, 'tutorial': [{'move': 'd3-c3', 'text': '" text \
        "'}]")

TEST(a_tutorial_allows_only_its_move_and_keeps_its_line_until_that_is_shown)
{
    g_autoptr(MsPlay) play = open_level(BLUES_FIRST("Blue"));
    ms_play_use_booster(play, MS_BOOSTER_HAMMER);
    assert_false(play->marks.aiming);
    swap_reds(play);
    assert_int_equal(moves_played(play), 0);

    swap_blues(play);
    assert_null(ms_tutorial_due(play));
    assert_string_equal(ms_tutorial_current(play)->text, "Blue");
    settle(play);
    assert_null(ms_tutorial_current(play));
    assert_true(ms_play_allows_boosters(play));
    ms_play_undo(play);
    assert_non_null(ms_tutorial_due(play));
}

TEST(the_spotlight_is_on_the_move_and_its_match)
{
    g_autoptr(MsPlay) play = open_level(BLUES_FIRST(""));
    MsCellSet lit = ms_tutorial_spotlight(play, ms_tutorial_due(play));
    g_autofree char *cells = ms_cell_set_describe(&lit);
    assert_string_equal(cells, "a3, b3, c3 and d3");
}

TEST(a_bot_follows_the_tutorial_and_new_wording_restarts_nothing)
{
    g_autoptr(MsPlay) play = open_level(BLUES_FIRST("Blue"));
    ms_watch_bot(play, MS_BOT_RANDOM);
    ms_watch_step(play);
    assert_string_equal(ms_session_word(play->session, 0), "c3-d3");
    edit(play, BLUES_FIRST("Match the blue ones"));
    assert_int_equal(moves_played(play), 1);
}

TEST(a_recording_is_free_of_the_old_tutorial_and_leaves_out_what_is_taken_back)
{
    g_autoptr(MsPlay) play = open_level(BLUES_FIRST("Blue"));
    ms_recording_start(play);
    assert_false(ms_play_allows_boosters(play));
    swap_reds(play);
    assert_string_equal(play->recording.lines[0], "Blue");
    ms_recording_set_line(play, "Red");
    settle(play);
    swap_blues(play);
    ms_recording_set_line(play, "Taken back");
    ms_play_undo(play);

    g_autoptr(MsLevel) level = ms_level_copy(play->level);
    ms_recording_apply(play, level);
    assert_int_equal(level->tutorial_count, 1);
    assert_string_equal(ms_tutorial_word(&level->tutorial[0]).text, "a1-b1");
    assert_string_equal(level->tutorial[0].text, "Red");
}

TEST(a_recorded_tap_fixes_the_seed_that_was_played)
{
    g_autoptr(MsLevel) level = test_level(ONE_TAP("'solutions': {'7': 'a1'},"));
    level->seeds[level->seed_count++] = 8;
    ms_level_set_solution(level, 8, "a1");
    g_autoptr(MsPlay) play = ms_play_new();
    ms_play_open(play, level);
    ms_play_set_seed(play, 8);
    ms_recording_start(play);
    click(play, 0.5, 0.5);

    ms_recording_apply(play, level);
    assert_string_equal(ms_tutorial_word(&level->tutorial[0]).text, "a1");
    assert_int_equal(level->seed_count, 1);
    assert_int_equal(level->seeds[0], 8);
    assert_null(ms_level_solution(level, 7));
    assert_non_null(ms_level_solution(level, 8));
}

TEST(a_full_recording_takes_no_more_moves_and_plays_back_to_its_end)
{
    g_autoptr(MsPlay) play = open_level(
        "{'version': 1, 'width': 6, 'height': 6, 'moves': 99, 'goals': {'score': 9000000}}");
    ms_recording_start(play);
    for (int move = 0; move <= MS_MAX_TUTORIAL; move++) {
        g_autofree char *words = ms_position_legal_words(ms_session_position(play->session));
        words[strcspn(words, " ")] = '\0';
        assert_int_equal(ms_play_perform(play, words), move < MS_MAX_TUTORIAL);
    }
    g_autoptr(MsLevel) level = ms_level_copy(play->level);
    ms_recording_apply(play, level);

    ms_play_open(play, level);
    for (const MsTutorialMove *move; (move = ms_tutorial_due(play)); settle(play))
        assert_true(ms_play_perform(play, ms_tutorial_word(move).text));
    assert_int_equal(moves_played(play), MS_MAX_TUTORIAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tutorial_allows_only_its_move_and_keeps_its_line_until_that_is_shown),
        cmocka_unit_test(the_spotlight_is_on_the_move_and_its_match),
        cmocka_unit_test(a_bot_follows_the_tutorial_and_new_wording_restarts_nothing),
        cmocka_unit_test(a_recording_is_free_of_the_old_tutorial_and_leaves_out_what_is_taken_back),
        cmocka_unit_test(a_recorded_tap_fixes_the_seed_that_was_played),
        cmocka_unit_test(a_full_recording_takes_no_more_moves_and_plays_back_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
