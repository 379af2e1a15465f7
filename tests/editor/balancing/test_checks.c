/* The live checks: what they show is always about the level as it now stands. */
#include "support/testing.h"

#include "../desk.h"
#include "editor/checks/checks.h"
#include "editor/checks/jobs.h"
#include "editor/checks/standing.h"
#include "support/levels.h"

#define SMALL "'version': 1, 'width': 5, 'height': 5, 'seeds': [1], 'moves': 4, "

static MsChecks *start_checks(const char *json)
{
    g_autoptr(MsDocument) document = ms_document_new(test_level(json));
    MsChecks *checks = ms_checks_new();
    ms_checks_set_document(checks, document);
    return checks;
}

static MsChecks *finish_checks(const char *json)
{
    MsChecks *checks = start_checks(json);
    run_until(!ms_checks_is_busy(checks));
    return checks;
}

/* Each edit has a seed of its own, by which its results can be told. */
static void assert_current(MsChecks *checks, int *results)
{
    const MsLevel *level = ms_checks_get_level(checks);
    const MsValidation *validation = ms_checks_get_validation(checks);
    const MsDifficulty *difficulty = ms_checks_get_difficulty(checks);
    if (validation)
        assert_int_equal(validation->proofs[0].seed, level->seeds[0]);
    if (difficulty)
        assert_int_equal(difficulty->seeds[0].seed, level->seeds[0]);
    *results += validation || difficulty;
}

static void set_seed(MsChecks *checks, uint32_t seed)
{
    MsLevel *level = ms_level_copy(ms_checks_get_level(checks));
    level->seeds[0] = seed;
    ms_document_commit(ms_checks_get_document(checks), level, NULL);
}

TEST(a_result_for_an_older_edit_is_never_shown)
{
    g_autoptr(MsChecks) checks = start_checks("{" SMALL "'goals': {'score': 30}}");
    int results = 0;
    g_signal_connect(checks, "changed", G_CALLBACK(assert_current), &results);
    for (uint32_t seed = 2; seed < 40; seed++) {
        /* Each edit comes with a finished result waiting to be delivered. */
        while (!g_main_context_pending(NULL))
            g_usleep(200);
        set_seed(checks, seed);
        assert_null(ms_checks_get_validation(checks));
        assert_null(ms_checks_get_difficulty(checks));
        g_main_context_iteration(NULL, FALSE);
    }
    run_until(!ms_checks_is_busy(checks));
    assert_true(results >= 3);
    assert_int_equal(ms_checks_get_difficulty(checks)->games, MS_TARGET_GAMES);
}

static void assert_agrees_with_the_command(const char *json, MsStanding standing)
{
    g_autoptr(MsChecks) checks = finish_checks(json);
    const MsValidation *live = ms_checks_get_validation(checks);
    g_autoptr(MsValidation) whole = ms_validate(
        ms_checks_get_level(checks), &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
    assert_int_equal(ms_standing_of(live), standing);
    assert_int_equal(live->findings.count, whole->findings.count);
    for (int i = 0; i < live->findings.count; i++)
        assert_string_equal(live->findings.items[i].message, whole->findings.items[i].message);
}

TEST(the_target_is_judged_as_the_command_judges_it)
{
    assert_agrees_with_the_command("{" SMALL "'goals': {'red': 5}, 'target': {'winRate': [0, 1]}}",
                                   MS_STANDING_OFF_TARGET);
    assert_agrees_with_the_command(
        "{" SMALL "'goals': {'red': 5}, 'target': {'winRate': [2, 100]}}", MS_STANDING_SOLVABLE);
    assert_agrees_with_the_command(
        "{" SMALL "'goals': {'red': 5}, 'tutorial': [{'move': 'a1-b1'}], "
        "'board': {'cells': ['#....', '.....', '.....', '.....', '.....']}}",
        MS_STANDING_FAULTY);
}

static void assert_described(const char *json, const char *expected)
{
    g_autoptr(MsChecks) checks = finish_checks(json);
    const MsValidation *validation = ms_checks_get_validation(checks);
    g_autofree char *verdict = ms_standing_describe(ms_checks_get_level(checks)->mode, validation);
    g_autofree char *rate =
        ms_standing_describe_rate(validation, ms_checks_get_difficulty(checks), false);
    g_autofree char *text = g_strjoin(" ", verdict, rate, NULL);
    assert_string_equal(g_strchomp(text), expected);
}

TEST(each_verdict_has_its_words)
{
    assert_described("{" SMALL "'goals': {'score': 30}}", "Solvable in 1 move · 100% win");
    assert_described("{" SMALL "'goals': {'crate': 3}}", "Unsolvable · 0% win");
    assert_described("{" SMALL "'goals': {'score': 30}, 'board': {'cells': "
                     "['rrr..', '.....', '.....', '.....', '.....']}}",
                     "Cannot be played");
    assert_described("{" SMALL "'goals': {'score': 30}, 'target': {'winRate': [0, 1]}}",
                     "Off target · Solvable in 1 move · 100% win");
}

TEST(a_verdict_says_that_a_win_rate_is_coming)
{
    g_autoptr(MsChecks) checks = finish_checks("{" SMALL "'goals': {'score': 30}}");
    const MsValidation *validation = ms_checks_get_validation(checks);
    g_autofree char *waiting = ms_standing_describe_rate(validation, NULL, true);
    g_autofree char *done = ms_standing_describe_rate(validation, NULL, false);
    g_autofree char *falling = ms_standing_describe(MS_MODE_FALLING, validation);
    assert_string_equal(waiting, "· measuring…");
    assert_string_equal(done, "");
    assert_string_equal(falling, "Solvable in 1 piece");
}

TEST(only_all_or_none_rounds_to_100_or_0)
{
    assert_int_equal(ms_percent(0), 0);
    assert_int_equal(ms_percent(0.001), 1);
    assert_int_equal(ms_percent(0.415), 42);
    assert_int_equal(ms_percent(0.999), 99);
    assert_int_equal(ms_percent(1), 100);
}

TEST(without_a_document_there_is_no_result)
{
    g_autoptr(MsChecks) checks = finish_checks("{" SMALL "'goals': {'score': 30}}");
    g_autoptr(MsDocument) earlier = g_object_ref(ms_checks_get_document(checks));
    ms_checks_set_document(checks, NULL);
    set_moves(earlier, 5);
    assert_null(ms_checks_get_validation(checks));
    assert_null(ms_checks_get_difficulty(checks));
    assert_false(ms_checks_is_busy(checks));
}

typedef struct {
    gint started, released, freed;
} Gate;

static gpointer wait_at_gate(gpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
    Gate *gate = input;
    g_atomic_int_set(&gate->started, TRUE);
    while (!g_atomic_int_get(&gate->released))
        g_usleep(1000);
    return gate;
}

static void count_freeing(gpointer gate)
{
    g_atomic_int_inc(&((Gate *)gate)->freed);
}

static void refuse(gpointer result G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    fail_msg("a cancelled job was delivered");
}

TEST(cancelling_waits_for_nothing_and_frees_the_late_result)
{
    static const MsJobKind kind = {wait_at_gate, count_freeing, count_freeing};
    Gate gate = {0};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    ms_job_start(&kind, &gate, cancellable, refuse, NULL);
    run_until(g_atomic_int_get(&gate.started));
    g_cancellable_cancel(cancellable);
    g_atomic_int_set(&gate.released, TRUE);
    run_until(g_atomic_int_get(&gate.freed) == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_for_an_older_edit_is_never_shown),
        cmocka_unit_test(the_target_is_judged_as_the_command_judges_it),
        cmocka_unit_test(each_verdict_has_its_words),
        cmocka_unit_test(a_verdict_says_that_a_win_rate_is_coming),
        cmocka_unit_test(only_all_or_none_rounds_to_100_or_0),
        cmocka_unit_test(without_a_document_there_is_no_result),
        cmocka_unit_test(cancelling_waits_for_nothing_and_frees_the_late_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
