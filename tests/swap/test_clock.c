/* Timed levels and combos. */
#include "scene.h"
#include "support/testing.h"

static Scene *timed_scene(int seconds, bool speed_up)
{
    Scene *scene = scene_new("_ g g _ # _ _ _ _ # _ _ _ _ # *\n"
                             "r r g r # b b y b # c c w c # *\n");
    scene->level->moves = 0;
    scene->level->seconds = seconds;
    scene->level->options.speed_up = speed_up;
    return scene;
}

static int64_t left_after(Scene *scene, const char *words)
{
    scene_run(scene, words);
    return ms_state_milliseconds_left(scene_state(scene));
}

TEST(the_game_is_lost_at_zero_until_time_is_granted)
{
    g_autoptr(Scene) scene = timed_scene(10, false);
    assert_int_equal(left_after(scene, "wait:9999 h2-i2"), 1);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(left_after(scene, "wait:500"), 0);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_OUT_OF_TIME);
    assert_int_equal(scene_try(scene, "m2-n2"), MS_PLAY_GAME_OVER);

    duel_grant_seconds(scene->duel, 5);
    assert_int_equal(left_after(scene, "m2-n2"), 5000);
}

TEST(a_win_adds_thirty_for_each_whole_second_left)
{
    g_autoptr(Scene) scene = timed_scene(10, false);
    scene_want(scene, MS_THING_BLUE, 3);
    scene_run(scene, "wait:2001 h2-i2");
    assert_int_equal(scene_state(scene)->score, 30 + 7 * 30);
}

TEST(the_clock_gains_half_its_speed_after_each_minute_on_it)
{
    g_autoptr(Scene) scene = timed_scene(300, true);
    assert_int_equal(left_after(scene, "wait:60000"), 240000);
    assert_int_equal(left_after(scene, "wait:1000"), 238500);
    assert_int_equal(left_after(scene, "wait:39000"), 180000);
    assert_int_equal(left_after(scene, "wait:31000"), 117500);

    g_autoptr(Scene) steady = timed_scene(300, false);
    assert_int_equal(left_after(steady, "wait:131000"), 169000);
}

TEST(passing_a_and_then_b_equals_passing_their_sum)
{
    MsRandom random = {1};
    for (int round = 0; round < 300; round++) {
        g_autoptr(Scene) parts = timed_scene(400, true);
        g_autoptr(Scene) whole = timed_scene(400, true);
        int start = ms_random_below(&random, 200000);
        int a = ms_random_below(&random, round % 2 ? 2000 : 90000);
        int b = ms_random_below(&random, round % 3 ? 2000 : 90000);
        g_autofree char *two = g_strdup_printf("wait:%d h2-i2 wait:%d", start, a);
        g_autofree char *rest = g_strdup_printf("wait:%d", b);
        g_autofree char *one = g_strdup_printf("wait:%d h2-i2 wait:%d", start, a + b);
        scene_run(parts, two);
        scene_try(parts, rest);
        scene_run(whole, one);
        assert_int_equal(scene_state(parts)->ticks, scene_state(whole)->ticks);
        assert_int_equal(scene_state(parts)->status, scene_state(whole)->status);
        assert_int_equal(scene_state(parts)->combo.running, scene_state(whole)->combo.running);
    }
}

TEST(a_combo_counts_steps_and_ends_after_three_seconds)
{
    g_autoptr(Scene) scene = timed_scene(60, false);
    const MsCombo *combo = &scene_state(scene)->combo;
    scene_run(scene, "c2-d2");
    assert_int_equal(combo->running, 2);
    scene_run(scene, "wait:2999 h2-i2 wait:2999");
    assert_int_equal(combo->running, 3);
    scene_run(scene, "wait:1");
    assert_int_equal(combo->running, 0);
    scene_run(scene, "m2-n2");
    assert_int_equal(combo->running, 1);
    assert_int_equal(combo->best, 3);
    assert_int_equal(ms_state_average_combo_tenths(scene_state(scene)), 20);
}

TEST(a_faster_clock_ends_a_combo_sooner)
{
    g_autoptr(Scene) scene = timed_scene(300, true);
    scene_run(scene, "wait:60000 h2-i2 wait:1999");
    assert_int_equal(scene_state(scene)->combo.running, 1);
    scene_run(scene, "wait:1");
    assert_int_equal(scene_state(scene)->combo.running, 0);
}

/* A front end passes time frame by frame, and saves one "wait:" before each move. */
TEST(a_timed_game_replays_exactly_from_its_words)
{
    g_autoptr(Scene) replay = timed_scene(200, true);
    ms_board_init(&replay->level->board, MS_MODE_SWAP, 8, 7);
    replay->level->options = ms_default_options;
    replay->level->options.speed_up = true;
    MsPosition live = scene_duel(replay)->players[0];
    MsRandom random = {2};
    while (ms_position_is_playing(&live)) {
        int frames = ms_random_below(&random, 250);
        for (int frame = 0; frame < frames; frame++)
            ms_position_pass_time(&live, 17, NULL);
        char word[MS_MAX_WORD];
        g_snprintf(word, sizeof word, "wait:%d", 17 * frames);
        scene_run(replay, word);
        if (ms_position_is_playing(&live)) {
            duel_pick_word(replay->duel, ms_random_next(&random), word);
            assert_int_equal(ms_position_perform(&live, word, NULL), MS_PLAY_DONE);
            scene_run(replay, word);
        }
    }
    assert_true(live.state.moves_played > 30 && live.state.combo.count > 5);
    assert_null(duel_find_difference(&live, &replay->duel->model));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_is_lost_at_zero_until_time_is_granted),
        cmocka_unit_test(a_win_adds_thirty_for_each_whole_second_left),
        cmocka_unit_test(the_clock_gains_half_its_speed_after_each_minute_on_it),
        cmocka_unit_test(passing_a_and_then_b_equals_passing_their_sum),
        cmocka_unit_test(a_combo_counts_steps_and_ends_after_three_seconds),
        cmocka_unit_test(a_faster_clock_ends_a_combo_sooner),
        cmocka_unit_test(a_timed_game_replays_exactly_from_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
