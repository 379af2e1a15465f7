/* Input, edits, the clock and demonstrations in a play. */
#include "support/testing.h"

#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"
#include "support/levels.h"

static void await_solver(MsPlay *play)
{
    ms_watch_solution(play);
    while (play->watch.search)
        g_main_context_iteration(NULL, TRUE);
}

static void assert_watching(const MsPlay *play, const char *expected)
{
    g_autofree char *text = ms_watch_describe(play);
    assert_string_equal(text ? text : "nothing", expected);
}

TEST(the_result_waits_for_the_last_move_to_be_shown)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    swap_reds(play);
    settle(play);
    swap_blues(play);
    assert_int_equal(ms_play_state(play)->status, MS_STATUS_WON);
    assert_false(ms_play_is_over(play));
    settle(play);
    assert_true(ms_play_is_over(play));
    assert_false(ms_play_wants_time(play));
}

static void count(int *calls)
{
    ++*calls;
}

TEST(the_frames_of_a_move_are_no_action_until_the_last_has_been_shown)
{
    int actions = 0, frames = 0;
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    swap_reds(play);
    g_signal_connect_swapped(play, "acted", G_CALLBACK(count), &actions);
    g_signal_connect_swapped(play, "animated", G_CALLBACK(count), &frames);
    while (ms_timeline_is_busy(&play->timeline)) {
        assert_int_equal(actions, 0);
        ms_play_advance(play, 16);
    }
    assert_int_equal(actions, 1);
    assert_true(frames > 1);
}

TEST(an_illegal_swap_slides_back_and_costs_nothing)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    drag(play, (MsSpot){2.5, 0.5}, (MsSpot){3.5, 0.5});
    assert_int_equal(moves_played(play), 0);
    assert_int_equal(play->timeline.pulses[0][2].kind, MS_PULSE_SLIDE);
    assert_int_equal(play->timeline.pulses[0][3].direction.x, -1);
}

TEST(input_during_an_animation_makes_no_move_then_or_later)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    swap_reds(play);
    swap_blues(play);
    ms_play_key(play, MS_KEY_ACT);
    ms_play_pointer(play, MS_POINTER_PRESS, (MsSpot){3.5, 2.5});
    settle(play);
    ms_play_pointer(play, MS_POINTER_RELEASE, (MsSpot){2.5, 2.5});
    assert_int_equal(moves_played(play), 1);
    assert_false(play->marks.has_selection);
}

TEST(a_cell_ends_exactly_at_the_boards_edge)
{
    static const MsSpot outside[] = {{4, 2.5}, {3.5, 3}, {4, 3}, {-0.01, 0.5}, {0.5, -0.01}};
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    for (int i = 0; i < MS_LENGTH(outside); i++) {
        click(play, outside[i].x, outside[i].y);
        assert_false(play->marks.has_selection);
    }
    drag(play, (MsSpot){0, 0}, (MsSpot){-5, 0});
    drag(play, (MsSpot){3.99, 2.99}, (MsSpot){3.99, 9});
    assert_int_equal(moves_played(play), 0);
    click(play, 3.99, 2.99);
    click(play, 2, 2);
    assert_int_equal(moves_played(play), 1);
}

TEST(another_kit_restarts_the_game_though_the_level_reads_the_same)
{
    g_autoptr(MsLevel) level = test_level(TWO_SWAPS("'moves': 5"));
    g_autoptr(MsPlay) play = ms_play_new();
    for (int version = 0; version < 2; version++) {
        MsKit *kit = ms_kit_new();
        ms_level_set_kit(level, kit, "game.kit.json");
        ms_kit_unref(kit);
        ms_play_follow(play, level);
        assert_int_equal(moves_played(play), 0);
        swap_reds(play);
        ms_play_follow(play, level);
        assert_int_equal(moves_played(play), 1);
    }
}

TEST(an_edit_restarts_only_if_it_affects_play)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    swap_reds(play);
    edit(play, TWO_SWAPS("'moves': 5, 'name': 'Two', 'solutions': {'7': 'a1-b1 c3-d3'}"));
    assert_int_equal(moves_played(play), 1);
    edit(play, TWO_SWAPS("'moves': 6"));
    assert_int_equal(ms_state_moves_left(ms_play_state(play)), 6);
    assert_false(ms_play_wants_time(play));
}

TEST(a_chosen_seed_stays_until_the_levels_seeds_change)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    ms_play_set_seed(play, 99);
    edit(play, TWO_SWAPS("'moves': 6"));
    assert_int_equal(play->seed, 99);
    g_autoptr(MsLevel) edited = ms_level_copy(play->level);
    edited->seeds[0] = 8;
    ms_play_follow(play, edited);
    assert_int_equal(play->seed, 8);
}

TEST(a_hint_on_show_is_not_paid_for_twice)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5, 'boosters': {'hint': 3}"));
    ms_play_use_booster(play, MS_BOOSTER_HINT);
    ms_play_use_booster(play, MS_BOOSTER_HINT);
    assert_int_equal(ms_play_state(play)->boosters[MS_BOOSTER_HINT], 2);
    assert_true(play->marks.has_hint);
    assert_int_equal(play->marks.hint[0].y, play->marks.hint[1].y);
}

TEST(no_booster_works_without_a_game_or_after_one)
{
    g_autoptr(MsPlay) play = ms_play_new();
    ms_play_use_booster(play, MS_BOOSTER_HINT);
    edit(play, TWO_SWAPS("'moves': 1, 'boosters': {'hint': 1}"));
    swap_reds(play);
    ms_play_use_booster(play, MS_BOOSTER_HINT);
    assert_false(play->marks.has_hint);
    assert_int_equal(ms_play_state(play)->boosters[MS_BOOSTER_HINT], 1);
}

TEST(the_clock_runs_from_the_first_input_to_a_pause)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'seconds': 10"));
    ms_play_advance(play, 500);
    assert_false(ms_play_wants_time(play));
    ms_play_key(play, MS_KEY_RIGHT);
    for (int frame = 0; frame < 8; frame++)
        ms_play_advance(play, 12.5);
    ms_play_pause(play);
    ms_play_advance(play, 500);
    assert_false(ms_play_wants_time(play));
    assert_int_equal(ms_state_milliseconds_left(ms_play_state(play)), 9900);
}

TEST(an_edit_stops_a_falling_piece)
{
    g_autoptr(MsPlay) play = open_level(TWO_SQUARES("'moves': 5"));
    int entry = ms_play_loose_piece(play, MS_PIECE_FALLING).cells[0].y;
    click(play, 1, 1);
    ms_play_advance(play, 200);
    assert_int_equal(ms_play_loose_piece(play, MS_PIECE_FALLING).cells[0].y, entry + 2);
    edit(play, TWO_SQUARES("'moves': 6"));
    ms_play_advance(play, 200);
    assert_int_equal(ms_play_loose_piece(play, MS_PIECE_FALLING).cells[0].y, entry);
}

TEST(no_key_is_lost_to_an_animation_in_real_time)
{
    static const MsKey keys[] = {MS_KEY_LEFT, MS_KEY_ACT, MS_KEY_RIGHT, MS_KEY_ACT};
    g_autoptr(MsPlay) play = open_level(TWO_SQUARES("'moves': 5"));
    for (int i = 0; i < MS_LENGTH(keys); i++)
        ms_play_key(play, keys[i]);
    assert_int_equal(ms_play_state(play)->status, MS_STATUS_WON);
}

/* A well of 16 columns in which nothing falls by itself for five seconds. */
static MsPlay *open_wide_well(void)
{
    return open_level("{'version': 1, 'mode': 'falling', 'width': 16, 'height': 4, 'seeds': [7],"
                      " 'moves': 9, 'goals': {'lines': 2}, 'shapes': {'O': 1}, 'fallMs': 5000}");
}

static int column_after(MsPlay *play, int milliseconds)
{
    for (; milliseconds > 0; milliseconds -= 10)
        ms_play_advance(play, 10);
    return ms_play_loose_piece(play, MS_PIECE_FALLING).cells[0].x;
}

TEST(a_held_key_keeps_its_own_pace_while_others_are_tapped)
{
    g_autoptr(MsPlay) play = open_wide_well();
    ms_play_press(play, MS_KEY_LEFT);
    ms_play_press(play, MS_KEY_LEFT);
    assert_int_equal(column_after(play, 190), 6);
    ms_play_press(play, MS_KEY_UP);
    ms_play_release(play, MS_KEY_UP);
    assert_int_equal(column_after(play, 110), 3);
    ms_play_release(play, MS_KEY_LEFT);
    assert_int_equal(column_after(play, 500), 3);
}

TEST(the_later_of_left_and_right_steers_until_it_is_released)
{
    g_autoptr(MsPlay) play = open_wide_well();
    ms_play_press(play, MS_KEY_LEFT);
    ms_play_press(play, MS_KEY_RIGHT);
    assert_int_equal(column_after(play, 300), 10);
    ms_play_release(play, MS_KEY_RIGHT);
    assert_int_equal(column_after(play, 250), 8);
    ms_play_pause(play);
    assert_int_equal(column_after(play, 500), 8);
}

TEST(a_slow_frame_does_not_make_a_tap_a_hold)
{
    g_autoptr(MsPlay) play = open_wide_well();
    ms_play_press(play, MS_KEY_LEFT);
    ms_play_advance(play, 250);
    assert_int_equal(column_after(play, 0), 6);
}

TEST(a_held_key_locks_only_one_piece)
{
    for (MsKey key = MS_KEY_DOWN; key <= MS_KEY_ACT; key++) {
        g_autoptr(MsPlay) play = open_wide_well();
        for (int repeat = 0; repeat < 100; repeat++) {
            ms_play_press(play, key);
            ms_play_advance(play, 40);
        }
        assert_int_equal(moves_played(play), 1);
    }
}

TEST(on_a_swap_board_a_held_arrow_goes_on_and_a_held_space_picks_once)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    for (int repeat = 0; repeat < 4; repeat++)
        ms_play_press(play, MS_KEY_RIGHT);
    assert_int_equal(play->marks.cursor.x, 3);
    for (int repeat = 0; repeat < 4; repeat++) {
        ms_play_press(play, MS_KEY_ACT);
        assert_true(play->marks.has_selection);
    }
}

TEST(a_solution_is_stepped_both_ways_at_the_pace_of_proofs)
{
    static const char *const levels[] = {TWO_SWAPS("'seconds': 10"), TWO_SQUARES("'seconds': 10")};
    for (int i = 0; i < MS_LENGTH(levels); i++) {
        g_autoptr(MsPlay) play = open_level(levels[i]);
        await_solver(play);
        ms_watch_step(play);
        settle(play);
        assert_watching(play, "Solution: 1 of 2 played");
        ms_play_undo(play);
        assert_watching(play, "Solution: 0 of 2 played");
        ms_watch_step(play);
        ms_watch_step(play);
        settle(play);
        assert_int_equal(ms_play_state(play)->status, MS_STATUS_WON);
        assert_int_equal(ms_state_milliseconds_left(ms_play_state(play)), 6000);
    }
}

TEST(a_solution_marks_its_next_move)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5, 'solutions': {'7': 'c3-d3 a1-b1'}"));
    await_solver(play);
    assert_true(play->marks.has_hint && play->marks.hint[0].y == 2);
    ms_watch_step(play);
    assert_true(play->marks.has_hint && play->marks.hint[0].y == 0);
    ms_play_undo(play);
    assert_true(play->marks.has_hint && play->marks.hint[0].y == 2);
}

TEST(the_solver_says_when_there_is_no_solution)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 1"));
    await_solver(play);
    assert_watching(play, "This seed cannot be won.");
}

TEST(a_search_ends_with_its_level_or_its_play)
{
    MsPlay *closed = open_level(TWO_SWAPS("'moves': 5"));
    ms_watch_solution(closed);
    g_object_unref(closed);

    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    ms_watch_solution(play);
    GCancellable *search = play->watch.search;
    g_object_add_weak_pointer(G_OBJECT(search), (gpointer *)&search);
    edit(play, TWO_SWAPS("'moves': 1"));
    while (g_atomic_pointer_get(&search))
        g_main_context_iteration(NULL, FALSE);
    assert_watching(play, "nothing");
}

TEST(input_takes_over_from_a_bot)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
    ms_watch_bot(play, MS_BOT_RANDOM);
    ms_play_advance(play, 1);
    assert_watching(play, "Random bot: 1 played");
    ms_play_key(play, MS_KEY_DOWN);
    settle(play);
    assert_watching(play, "nothing");
    assert_int_equal(moves_played(play), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_waits_for_the_last_move_to_be_shown),
        cmocka_unit_test(the_frames_of_a_move_are_no_action_until_the_last_has_been_shown),
        cmocka_unit_test(an_illegal_swap_slides_back_and_costs_nothing),
        cmocka_unit_test(input_during_an_animation_makes_no_move_then_or_later),
        cmocka_unit_test(a_cell_ends_exactly_at_the_boards_edge),
        cmocka_unit_test(another_kit_restarts_the_game_though_the_level_reads_the_same),
        cmocka_unit_test(an_edit_restarts_only_if_it_affects_play),
        cmocka_unit_test(a_chosen_seed_stays_until_the_levels_seeds_change),
        cmocka_unit_test(a_hint_on_show_is_not_paid_for_twice),
        cmocka_unit_test(no_booster_works_without_a_game_or_after_one),
        cmocka_unit_test(the_clock_runs_from_the_first_input_to_a_pause),
        cmocka_unit_test(an_edit_stops_a_falling_piece),
        cmocka_unit_test(no_key_is_lost_to_an_animation_in_real_time),
        cmocka_unit_test(a_held_key_keeps_its_own_pace_while_others_are_tapped),
        cmocka_unit_test(the_later_of_left_and_right_steers_until_it_is_released),
        cmocka_unit_test(a_slow_frame_does_not_make_a_tap_a_hold),
        cmocka_unit_test(a_held_key_locks_only_one_piece),
        cmocka_unit_test(on_a_swap_board_a_held_arrow_goes_on_and_a_held_space_picks_once),
        cmocka_unit_test(a_solution_is_stepped_both_ways_at_the_pace_of_proofs),
        cmocka_unit_test(a_solution_marks_its_next_move),
        cmocka_unit_test(the_solver_says_when_there_is_no_solution),
        cmocka_unit_test(a_search_ends_with_its_level_or_its_play),
        cmocka_unit_test(input_takes_over_from_a_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
