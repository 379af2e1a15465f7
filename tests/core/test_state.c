/* Goals, score, stars, the clock and the combo. */
#include "core/state.h"
#include "support/levels.h"
#include "support/testing.h"

/* The rules of the latest state. */
static MsRules rules;

static MsState start(const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'version': 1, 'width': 3, 'height': 1, 'goals': {'score': 50, 'crate': 'all'}, "
        "'board': {'cells': ['3.1']}, %s}",
        members);
    g_autoptr(MsLevel) level = test_level(json);
    ms_rules_init(&rules, NULL, level);
    MsState state;
    ms_state_init(&state, &rules, 1);
    return state;
}

static void meet_goals(MsState *state)
{
    ms_state_add_score(state, 60);
    ms_state_count(state, ms_rules_slot(&rules, MS_THING_CRATE), 2);
}

TEST(all_goals_must_be_met_and_none_goes_below_zero)
{
    MsState state = start("'moves': 5");
    assert_int_equal(ms_state_left(&state, MS_THING_CRATE), 2);
    ms_state_count(&state, ms_rules_slot(&rules, MS_THING_CRATE), 3);
    assert_int_equal(ms_state_left(&state, MS_THING_CRATE), 0);
    ms_state_add_score(&state, 49);
    assert_false(ms_state_goals_met(&state));
    ms_state_add_score(&state, 1);
    assert_true(ms_state_goals_met(&state));
}

TEST(a_win_outranks_being_stuck_which_outranks_the_limit)
{
    MsState last_move = start("'moves': 5");
    last_move.moves_played = 5;
    MsState spent = last_move, stuck = last_move, won = last_move;
    ms_state_judge(&spent, false);
    ms_state_judge(&stuck, true);
    meet_goals(&won);
    ms_state_judge(&won, true);
    assert_int_equal(spent.status, MS_STATUS_OUT_OF_MOVES);
    assert_int_equal(stuck.status, MS_STATUS_STUCK);
    assert_int_equal(won.status, MS_STATUS_WON);
    assert_int_equal(won.score, 60);
}

TEST(a_win_pays_for_unused_moves_or_whole_seconds)
{
    MsState state = start("'moves': 5");
    state.moves_played = 2;
    assert_int_equal(ms_state_milliseconds_left(&state), -1);
    ms_state_win(&state);
    assert_int_equal(state.score, 300);

    state = start("'seconds': 10");
    ms_state_run_clock(&state, 2001);
    assert_int_equal(ms_state_moves_left(&state), -1);
    ms_state_win(&state);
    assert_int_equal(state.score, 7 * 30);
}

TEST(a_win_has_at_least_one_star_and_a_loss_none)
{
    MsState state = start("'moves': 5, 'stars': [100, 200, 300]");
    state.score = 1000;
    assert_int_equal(ms_state_stars(&state), 0);
    state.status = MS_STATUS_WON;
    const int scores_and_stars[][2] = {{0, 1}, {199, 1}, {200, 2}, {299, 2}, {300, 3}, {9999, 3}};
    for (int i = 0; i < MS_LENGTH(scores_and_stars); i++) {
        state.score = scores_and_stars[i][0];
        assert_int_equal(ms_state_stars(&state), scores_and_stars[i][1]);
    }
}

TEST(time_runs_out_at_zero)
{
    MsState state = start("'seconds': 5");
    assert_int_equal(ms_state_run_clock(&state, 4999), 4999);
    assert_int_equal(state.status, MS_STATUS_PLAYING);
    assert_int_equal(ms_state_run_clock(&state, UINT32_MAX), 1);
    assert_int_equal(state.status, MS_STATUS_OUT_OF_TIME);
    assert_int_equal(ms_state_milliseconds_left(&state), 0);

    state = start("'moves': 5");
    ms_state_run_clock(&state, UINT32_MAX);
    assert_int_equal(state.status, MS_STATUS_PLAYING);
}

TEST(the_clock_gains_half_its_speed_after_each_minute_on_it)
{
    MsState state = start("'seconds': 180, 'rules': {'speedUp': true}");
    ms_state_run_clock(&state, 60000 + 10000);
    assert_int_equal(ms_state_milliseconds_left(&state), 180000 - 60000 - 15000);
    assert_int_equal(ms_state_run_clock(&state, UINT32_MAX), 30000 + 30000);
}

TEST(passing_time_in_parts_equals_passing_it_at_once)
{
    MsState fresh = start("'seconds': 3600, 'rules': {'speedUp': true}");
    MsState in_parts = fresh;
    MsRandom random = {1};
    for (uint32_t total = 0; in_parts.status == MS_STATUS_PLAYING;) {
        uint32_t part = (uint32_t)ms_random_below(&random, 700);
        MsState at_once = fresh;
        ms_state_run_clock(&in_parts, part);
        ms_state_run_clock(&at_once, total += part);
        assert_int_equal(in_parts.ticks, at_once.ticks);
        assert_int_equal(in_parts.status, at_once.status);
    }
}

TEST(a_combo_ends_after_three_seconds_without_a_step)
{
    MsState state = start("'seconds': 60");
    assert_int_equal(ms_state_average_combo_tenths(&state), 0);
    ms_state_extend_combo(&state, 2);
    ms_state_run_clock(&state, 2999);
    ms_state_extend_combo(&state, 4);
    ms_state_run_clock(&state, 2999);
    ms_state_extend_combo(&state, 0);
    assert_int_equal(state.combo.running, 6);
    assert_string_equal(ms_state_rating(&state), "Great");

    ms_state_run_clock(&state, 1);
    assert_int_equal(state.combo.running, 0);
    ms_state_extend_combo(&state, 1);
    assert_int_equal(state.combo.best, 6);
    assert_int_equal(ms_state_average_combo_tenths(&state), 35);
    assert_string_equal(ms_state_rating(&state), "Good");
}

static bool same_digest(const MsState *a, const MsState *b)
{
    MsDigest first = ms_state_digest(a), second = ms_state_digest(b);
    return memcmp(&first, &second, sizeof first) == 0;
}

TEST(the_digest_covers_what_decides_a_win)
{
    MsState state = start("'seconds': 60");
    MsState changed[] = {state, state, state, state};
    ms_random_next(&changed[0].random);
    ms_state_run_clock(&changed[1], 1);
    changed[2].moves_played++;
    ms_state_count(&changed[3], ms_rules_slot(&rules, MS_THING_CRATE), 1);
    for (int i = 0; i < MS_LENGTH(changed); i++)
        assert_false(same_digest(&state, &changed[i]));

    MsState with_combo = state;
    ms_state_extend_combo(&with_combo, 1);
    assert_true(same_digest(&state, &with_combo));
}

TEST(progress_is_recorded_only_where_there_is_some)
{
    MsState before = start("'moves': 5"), after = before;
    g_auto(MsEvents) events = {0};
    ms_state_record_progress(&after, &before, &events);
    assert_int_equal(events.count, 0);

    ms_state_add_score(&after, 20);
    ms_state_record_progress(&after, &before, &events);
    assert_int_equal(events.count, 2);
    assert_int_equal(events.items[0].kind, MS_EVENT_SCORE);
    assert_int_equal(events.items[0].amount, 20);
    assert_int_equal(events.items[1].kind, MS_EVENT_GOAL);
    assert_int_equal(events.items[1].amount, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_goals_must_be_met_and_none_goes_below_zero),
        cmocka_unit_test(a_win_outranks_being_stuck_which_outranks_the_limit),
        cmocka_unit_test(a_win_pays_for_unused_moves_or_whole_seconds),
        cmocka_unit_test(a_win_has_at_least_one_star_and_a_loss_none),
        cmocka_unit_test(time_runs_out_at_zero),
        cmocka_unit_test(the_clock_gains_half_its_speed_after_each_minute_on_it),
        cmocka_unit_test(passing_time_in_parts_equals_passing_it_at_once),
        cmocka_unit_test(a_combo_ends_after_three_seconds_without_a_step),
        cmocka_unit_test(the_digest_covers_what_decides_a_win),
        cmocka_unit_test(progress_is_recorded_only_where_there_is_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
