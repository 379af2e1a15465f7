/* Gravity and the clock. */
#include "support/testing.h"
#include "wells.h"

static int top_row(const Well *well)
{
    return well_piece(well, MS_PIECE_FALLING).cells[0].y;
}

TEST(gravity_pulls_a_row_each_fall_time_whatever_the_inputs)
{
    g_autoptr(MsLevel) level = well_level("...... ...... ...... ......", "OO");
    g_auto(Well) well = well_start(level, 1);
    well_play(&well, "wait:799");
    assert_int_equal(top_row(&well), -3);
    well_play(&well, "ld wait:1");
    assert_int_equal(top_row(&well), -1);
    well_play(&well, "wait:3199");
    assert_well_shows(&well, "...... ...... ...... ......");
    well_play(&well, "wait:1");
    assert_well_shows(&well, "...... ...... .OO... .OO...");
}

TEST(a_new_piece_hangs_for_a_whole_fall_time)
{
    g_autoptr(MsLevel) level = well_level("...... ...... ...... ......", "OO");
    g_auto(Well) well = well_start(level, 1);
    well_play(&well, "wait:700 x wait:799");
    assert_int_equal(top_row(&well), -3);
    well_play(&well, "wait:1");
    assert_int_equal(top_row(&well), -2);
}

/* O pieces that are left alone clear this well for ever. */
static MsLevel *endless_level(void)
{
    MsLevel *level = well_level("#..# #..# #..# #..#", NULL);
    memset(level->weights, 0, sizeof level->weights);
    level->weights[MS_THING_SHAPE_O] = 1;
    level->goals[MS_THING_LINES] = MS_MAX_GOAL;
    level->fall_ms = MS_MIN_FALL_MS;
    return level;
}

TEST(the_longest_wait_ends_with_the_game)
{
    g_autoptr(MsLevel) level = endless_level();
    level->moves = MS_MAX_MOVES;
    g_auto(Well) counted = well_start(level, 1);
    well_play(&counted, "wait:4294967295");
    assert_int_equal(counted.position.state.status, MS_STATUS_OUT_OF_MOVES);
    assert_int_equal(counted.position.state.score, 300 * MS_MAX_MOVES);

    level->moves = 0;
    level->seconds = MS_MAX_SECONDS;
    g_auto(Well) timed = well_start(level, 1);
    well_play(&timed, "wait:4294967295");
    assert_int_equal(timed.position.state.status, MS_STATUS_OUT_OF_TIME);
}

TEST(a_pull_in_the_last_millisecond_still_happens)
{
    g_autoptr(MsLevel) level = endless_level();
    level->moves = 0;
    level->seconds = 6;
    level->fall_ms = 1000;
    g_auto(Well) lost = well_start(level, 1);
    well_play(&lost, "wait:9000");
    assert_int_equal(lost.position.state.status, MS_STATUS_OUT_OF_TIME);
    assert_int_equal(lost.position.state.score, 300);

    level->goals[MS_THING_LINES] = 2;
    g_auto(Well) won = well_start(level, 1);
    well_play(&won, "wait:9000");
    assert_int_equal(won.position.state.status, MS_STATUS_WON);
}

static void assert_same_game(const MsPosition *one, const MsPosition *other)
{
    const MsModeInterface *mode = ms_position_mode(one);
    assert_true(ms_digest_equal(mode->digest(&one->state), mode->digest(&other->state)));
    assert_int_equal(one->state.score, other->state.score);
    assert_int_equal(one->state.combo.running, other->state.combo.running);
}

TEST(granted_time_carries_on_as_if_the_limit_had_been_higher)
{
    g_autoptr(MsLevel) level = endless_level();
    level->moves = 0;
    for (level->fall_ms = 999; level->fall_ms <= 1001; level->fall_ms++) {
        level->seconds = 20;
        g_auto(Well) longer = well_start(level, 1);
        well_play(&longer, "wait:6000 x wait:2000");
        level->seconds = 6;
        g_auto(Well) well = well_start(level, 1);
        well_play(&well, "wait:7000");
        ms_position_grant_seconds(&well.position, 14);
        well_play(&well, "x wait:2000");
        assert_same_game(&well.position, &longer.position);
    }
}

TEST(a_timed_win_adds_30_for_each_whole_second_left)
{
    g_autoptr(MsLevel) level = well_level("#..# #..# #..# #..#", "O");
    level->moves = 0;
    level->seconds = 10;
    level->goals[MS_THING_LINES] = 2;
    g_auto(Well) well = well_start(level, 1);
    well_play(&well, "wait:1500 x");
    assert_int_equal(well.position.state.score, 300 + 8 * 30);
}

TEST(passing_a_and_then_b_equals_passing_their_sum)
{
    for (uint32_t seed = 0; seed < 500; seed++) {
        g_autoptr(MsLevel) level = random_well_level(seed);
        g_auto(Well) well = well_start(level, seed);
        MsPosition at_once = well.position;
        MsRandom random = {seed};
        uint32_t sum = 0;
        for (int i = 0; i < 12; i++) {
            uint32_t part = (uint32_t)ms_random_below(&random, 10 * level->fall_ms);
            ms_position_pass_time(&well.position, part, NULL);
            sum += part;
        }
        ms_position_pass_time(&at_once, sum, NULL);
        assert_same_game(&well.position, &at_once);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gravity_pulls_a_row_each_fall_time_whatever_the_inputs),
        cmocka_unit_test(a_new_piece_hangs_for_a_whole_fall_time),
        cmocka_unit_test(the_longest_wait_ends_with_the_game),
        cmocka_unit_test(a_pull_in_the_last_millisecond_still_happens),
        cmocka_unit_test(granted_time_carries_on_as_if_the_limit_had_been_higher),
        cmocka_unit_test(a_timed_win_adds_30_for_each_whole_second_left),
        cmocka_unit_test(passing_a_and_then_b_equals_passing_their_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
