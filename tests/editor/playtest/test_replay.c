/* Watching a person's attempt. */
#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"
#include "support/testing.h"

static MsPlay *watch(const char *level, const char *moves)
{
    MsPlay *play = open_level(level);
    g_autoptr(MsAttempt) attempt = ms_attempt_new();
    *attempt =
        (MsAttempt){.stamp = ms_level_stamp(play->level), .seed = 9, .moves = g_strdup(moves)};
    assert_true(ms_attempt_replays(attempt, play->level));
    ms_play_set_speed(play, MS_SPEED_INSTANT);
    ms_watch_attempt(play, attempt);
    assert_int_equal(play->seed, 9);
    return play;
}

TEST(a_step_stops_at_a_hint_and_an_undo_gives_it_back)
{
    g_autoptr(MsPlay) play =
        watch(TWO_SWAPS("'moves': 5, 'boosters': {'hint': 1}"), "a1-b1 hint d3-c3");
    for (int round = 0; round < 2; round++) {
        ms_watch_step(play);
        assert_int_equal(ms_play_state(play)->boosters[MS_BOOSTER_HINT], 1);
        ms_watch_step(play);
        assert_true(play->marks.has_hint);
        assert_int_equal(ms_play_state(play)->boosters[MS_BOOSTER_HINT], 0);
        ms_watch_step(play);
        assert_int_equal(ms_play_state(play)->status, MS_STATUS_WON);
        ms_play_undo(play);
        ms_play_undo(play);
    }
}

/* The first square falls and locks by itself, in the middle of a wait. */
TEST(waits_take_their_time_and_go_on_from_an_undo)
{
    g_autoptr(MsPlay) play = watch(TWO_SQUARES("'moves': 5"), "l wait:1100 r x");
    ms_play_set_speed(play, 1);
    for (int passed = 0; passed < 800; passed += 16)
        ms_play_advance(play, 16);
    assert_int_equal(ms_play_state(play)->moves_played, 0);
    for (int round = 0; round < 2; round++) {
        while (ms_watch_wants_time(play))
            ms_play_advance(play, 16);
        assert_int_equal(ms_play_state(play)->status, MS_STATUS_WON);
        ms_play_undo(play);
        assert_int_equal(ms_play_state(play)->moves_played, 1);
        ms_watch_set_automatic(play, true);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_stops_at_a_hint_and_an_undo_gives_it_back),
        cmocka_unit_test(waits_take_their_time_and_go_on_from_an_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
