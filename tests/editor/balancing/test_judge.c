/* The judge: what it shows of the open level is always about the level as it now stands. */
#include "support/testing.h"

#include "../desk.h"
#include "editor/judge/jobs.h"
#include "editor/judge/judge.h"
#include "editor/judge/standing.h"
#include "support/levels.h"

#define SMALL "'version': 1, 'width': 5, 'height': 5, 'seeds': [1], 'moves': 4, "

static MsJudge *start_judge(const char *json)
{
    g_autoptr(MsDocument) document = ms_document_new(test_level(json));
    MsJudge *judge = ms_judge_new(NULL);
    ms_judge_set_document(judge, document);
    return judge;
}

static MsJudge *finish_judge(const char *json)
{
    MsJudge *judge = start_judge(json);
    run_until(!ms_judge_is_busy(judge));
    return judge;
}

/* Each edit has a seed of its own, by which its results can be told. */
static void assert_current(MsJudge *judge, int *results)
{
    const MsLevel *level = ms_judge_get_level(judge);
    const MsValidation *validation = ms_judge_get_validation(judge);
    const MsDifficulty *difficulty = ms_judge_get_difficulty(judge);
    if (validation)
        assert_int_equal(validation->proofs[0].seed, level->seeds[0]);
    if (difficulty)
        assert_int_equal(difficulty->seeds[0].seed, level->seeds[0]);
    *results += validation || difficulty;
}

static void set_seed(MsJudge *judge, uint32_t seed)
{
    MsLevel *level = ms_level_copy(ms_judge_get_level(judge));
    level->seeds[0] = seed;
    ms_document_commit(ms_judge_get_document(judge), level, NULL);
}

TEST(a_result_for_an_older_edit_is_never_shown)
{
    g_autoptr(MsJudge) judge = start_judge("{" SMALL "'goals': {'score': 30}}");
    int results = 0;
    g_signal_connect(judge, "validated", G_CALLBACK(assert_current), &results);
    g_signal_connect(judge, "measured", G_CALLBACK(assert_current), &results);
    for (uint32_t seed = 2; seed < 40; seed++) {
        /* Each edit comes with a finished result waiting to be delivered. */
        while (!g_main_context_pending(NULL))
            g_usleep(200);
        set_seed(judge, seed);
        assert_null(ms_judge_get_validation(judge));
        assert_null(ms_judge_get_difficulty(judge));
        g_main_context_iteration(NULL, FALSE);
    }
    run_until(!ms_judge_is_busy(judge));
    assert_true(results >= 3);
    assert_int_equal(ms_judge_get_difficulty(judge)->games, MS_TARGET_GAMES);
}

static void assert_agrees_with_the_command(const char *json, MsStanding standing)
{
    g_autoptr(MsJudge) judge = finish_judge(json);
    const MsValidation *live = ms_judge_get_validation(judge);
    g_autoptr(MsValidation) whole =
        ms_validate(ms_judge_get_level(judge), &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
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
    g_autoptr(MsJudge) judge = finish_judge(json);
    const MsValidation *validation = ms_judge_get_validation(judge);
    g_autofree char *verdict = ms_standing_describe(ms_judge_get_level(judge)->mode, validation);
    g_autofree char *rate =
        ms_standing_describe_rate(validation, ms_judge_get_difficulty(judge), false);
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
    g_autoptr(MsJudge) judge = finish_judge("{" SMALL "'goals': {'score': 30}}");
    const MsValidation *validation = ms_judge_get_validation(judge);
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
    g_autoptr(MsJudge) judge = finish_judge("{" SMALL "'goals': {'score': 30}}");
    g_autoptr(MsDocument) earlier = g_object_ref(ms_judge_get_document(judge));
    ms_judge_set_document(judge, NULL);
    set_moves(earlier, 5);
    assert_null(ms_judge_get_validation(judge));
    assert_null(ms_judge_get_difficulty(judge));
    assert_false(ms_judge_is_busy(judge));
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
