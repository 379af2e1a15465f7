/* Tapping specials, and what keeps a piece from being swapped. */
#include "support/testing.h"

#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"

static void assert_played(const MsPlay *play, const char *word)
{
    assert_int_equal(moves_played(play), 1);
    assert_string_equal(ms_session_word(play->session, 0), word);
}

TEST(a_click_taps_a_special_and_picks_any_other_piece)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP(""));
    click(play, 3.5, 1.5);
    assert_true(play->marks.has_selection);
    click(play, 0.5, 0.5);
    assert_played(play, "a1");
    assert_false(play->marks.has_selection);
}

TEST(a_special_is_still_swapped_by_a_drag_or_from_its_neighbour)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP(""));
    drag(play, (MsSpot){0.5, 0.5}, (MsSpot){0.5, 1.5});
    assert_played(play, "a1-a2");
    ms_play_restart(play);
    click(play, 0.5, 1.5);
    click(play, 0.5, 0.5);
    assert_played(play, "a2-a1");
}

TEST(the_keyboard_picks_a_special_and_then_swaps_or_taps_it)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP(""));
    ms_play_key(play, MS_KEY_ACT);
    ms_play_key(play, MS_KEY_DOWN);
    assert_played(play, "a1-a2");
    ms_play_restart(play);
    ms_play_key(play, MS_KEY_ACT);
    ms_play_key(play, MS_KEY_ACT);
    assert_played(play, "a1");
}

TEST(a_free_swap_picks_a_special_without_firing_it)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP("'boosters': {'swap': 1},"));
    ms_play_use_booster(play, MS_BOOSTER_SWAP);
    click(play, 0.5, 0.5);
    assert_true(play->marks.has_selection);
    assert_int_equal(moves_played(play), 0);
}

TEST(a_solution_points_out_its_tap_and_plays_it)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP("'solutions': {'7': 'a1'},"));
    ms_watch_solution(play);
    while (play->watch.search)
        g_main_context_iteration(NULL, TRUE);
    assert_true(play->marks.has_hint);
    assert_true(ms_cell_equal(play->marks.hint[0], play->marks.hint[1]));
    ms_watch_step(play);
    assert_played(play, "a1");
}

TEST(a_piece_does_not_slide_through_a_wall)
{
    g_autoptr(MsPlay) play = open_level(
        "{'version': 1, 'width': 4, 'height': 3, 'moves': 5, 'goals': {'red': 3}, 'board':"
        " {'cells': ['rgrr', '####', 'bbyb'], 'walls': ['|...', '....', '....']}}");
    swap_reds(play);
    assert_int_equal(moves_played(play), 0);
    assert_int_equal(play->timeline.pulses[0][0].kind, MS_PULSE_SHAKE);
    assert_int_equal(play->timeline.pulses[0][1].kind, MS_PULSE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_taps_a_special_and_picks_any_other_piece),
        cmocka_unit_test(a_special_is_still_swapped_by_a_drag_or_from_its_neighbour),
        cmocka_unit_test(the_keyboard_picks_a_special_and_then_swaps_or_taps_it),
        cmocka_unit_test(a_free_swap_picks_a_special_without_firing_it),
        cmocka_unit_test(a_solution_points_out_its_tap_and_plays_it),
        cmocka_unit_test(a_piece_does_not_slide_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
