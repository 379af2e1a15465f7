/* Diagnosing a level, and measuring its edits. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "explain/remedy.h"
#include "files/level_file.h"
#include "support/levels.h"
#include "support/random_level.h"

static const MsExplainOptions casual = {.bot = MS_BOT_CASUAL};

TEST(the_share_of_luck_is_that_of_the_variance_between_seeds)
{
    MsSeedResult all_luck[] = {{1, 50, 50}, {2, 50, 0}};
    MsSeedResult no_luck[] = {{1, 50, 25}, {2, 50, 25}};
    MsSeedResult never_won[] = {{1, 50, 0}, {2, 50, 0}};
    /* The rates vary by 0.3², and a win at even odds by 0.5². */
    MsSeedResult some_luck[] = {{1, 100000, 20000}, {2, 100000, 80000}};
    assert_float_equal(ms_share_between_seeds(all_luck, 2), 1, 0);
    assert_float_equal(ms_share_between_seeds(no_luck, 2), 0, 0);
    assert_float_equal(ms_share_between_seeds(never_won, 2), 0, 0);
    assert_float_equal(ms_share_between_seeds(some_luck, 2), 0.36, 0.0001);
}

TEST(a_prediction_allows_for_the_noise_of_both_measurements)
{
    /* 2.576 * sqrt(0.25 / 3000 + 0.25 / 1000) is 0.047. */
    MsInterval interval = ms_prediction_interval(1500, 3000, 1000);
    assert_float_equal(interval.low, 0.453, 0.001);
    assert_float_equal(interval.high, 0.547, 0.001);
    assert_true(ms_prediction_interval(0, 3000, 1000).low == 0);
    assert_true(ms_prediction_interval(3000, 3000, 1000).high == 1);
}

TEST(a_forced_loss_gives_exact_figures)
{
    g_autoptr(MsLevel) level = test_level(
        "{'version': 1, 'width': 6, 'height': 1, 'moves': 3, 'seeds': [4], 'goals': {'jelly': "
        "'all'}, 'rules': {'refill': false, 'deadlock': 'lose'}, 'board': {'cells': ['rrgrby'], "
        "'floor': ['1....1']}}");
    g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &casual, NULL);
    const MsLosses *losses = &diagnosis->losses;
    assert_int_equal(losses->count, MS_TARGET_GAMES);
    assert_int_equal(losses->stuck.games, MS_TARGET_GAMES);
    assert_int_equal(losses->cells[0][0].first_cleared, 1);
    assert_int_equal(losses->cells[0][0].left, 0);
    assert_int_equal(losses->cells[0][5].first_cleared, 0);
    assert_int_equal(losses->cells[0][5].left, MS_TARGET_GAMES);
    assert_int_equal(losses->typical_seed, 4);
    assert_int_equal(g_strv_length(losses->typical_words), 1);

    g_auto(GStrv) sentences = ms_diagnosis_sentences(diagnosis);
    assert_string_equal(sentences[0], "The casual bot wins 0% (0–1%).");
    assert_string_equal(sentences[1],
                        "No legal move is left in 100% of the lost games, typically after move 1.");
    assert_string_equal(sentences[2],
                        "Every lost game falls short of the goal “Jelly”, typically by 1.");
    assert_string_equal(sentences[3], "“Jelly” is still on f1 in 100% of the lost games.");
}

static char *explain(const char *json, MsBot bot)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &(MsExplainOptions){.bot = bot}, NULL);
    g_auto(GStrv) sentences = ms_diagnosis_sentences(diagnosis);
    return g_strjoinv("\n", sentences);
}

#define SMALL "{'version': 1, 'width': 5, 'height': 5, 'colors': 4, "

TEST(a_timed_level_is_told_of_in_time)
{
    g_autofree char *hard = explain(SMALL "'seconds': 5, 'goals': {'red': 9}}", MS_BOT_CASUAL);
    g_autofree char *easy = explain(SMALL "'seconds': 21, 'goals': {'score': 1}}", MS_BOT_CASUAL);
    assert_non_null(strstr(hard, "Time for two more moves would win"));
    assert_non_null(strstr(easy, "a win leaves 90% of the time to spare."));
    assert_null(strstr(easy, "Luck"));
}

TEST(a_forecast_says_whose_games_it_rests_on)
{
    g_autofree char *text =
        explain(SMALL "'moves': 2, 'goals': {'score': 1}, 'kit': {'calibration': "
                      "{'bot': 'greedy', 'slope': 1, 'offset': -4.5951, 'spread': 0.5}}}",
                MS_BOT_FORECAST);
    assert_true(g_str_has_prefix(text, "Players are forecast to win 50% ("));
    assert_non_null(strstr(text, "\nThat rests on the greedy bot, which wins 100%."));
}

TEST(no_sentence_gainsays_its_figures)
{
    g_autoptr(MsLevel) level =
        test_level(SMALL "'moves': 2, 'goals': {'score': 1}, 'seeds': [1, 2], "
                         "'target': {'winRate': [40, 60]}}");
    g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &casual, NULL);
    diagnosis->course = MS_COURSE_HOLD;
    diagnosis->difficulty->wins = MS_TARGET_GAMES * 39 / 100;
    diagnosis->luck = (MsLuck){.share = 0.014,
                               .seed_rates = {0.33, 0.45},
                               .worst_seed = 2,
                               .best_seed = 1,
                               .random_rate = 0.01,
                               .expert_rate = 0.15};
    g_auto(GStrv) sentences = ms_diagnosis_sentences(diagnosis);
    assert_true(g_str_has_suffix(sentences[0], "That is close enough to the target of 40–60%."));
    assert_true(g_str_has_suffix(sentences[2], "Seed 2 gives 33%, and seed 1 gives 45%."));
    assert_string_equal(sentences[3], "Even the expert bot wins only 15%, and random play 1%.");
}

static int count_findings(const MsLevel *level)
{
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.skip_target = true});
    ms_findings_remove(&validation->findings, ms_code_bit(MS_CODE_UNPROVEN));
    return validation->findings.count;
}

static void assert_typical_loss_is_lost(const MsDiagnosis *diagnosis)
{
    g_auto(MsDeals) deals;
    assert_true(ms_deals_init(&deals, diagnosis->level, &diagnosis->losses.typical_seed, NULL));
    for (GStrv word = diagnosis->losses.typical_words; *word; word++)
        assert_int_equal(ms_position_perform(deals.starts, *word, NULL), MS_PLAY_DONE);
    assert_true(deals.starts->state.status > MS_STATUS_WON);
}

TEST(any_level_gets_edits_that_change_it_and_add_no_fault)
{
    int edits = 0;
    for (uint32_t seed = 0; seed < test_scaled(12); seed++) {
        g_autoptr(MsLevel) level = random_small_kit_level(seed);
        g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &casual, NULL);
        if (!diagnosis)
            continue;
        if (diagnosis->losses.count > 0)
            assert_typical_loss_is_lost(diagnosis);
        g_strfreev(ms_diagnosis_sentences(diagnosis));
        g_autoptr(GPtrArray) remedies = ms_find_remedies(diagnosis, &casual);
        for (guint i = 0; i < remedies->len; i++, edits++) {
            const MsRemedy *remedy = remedies->pdata[i];
            g_autoptr(MsLevelFile) saved = ms_level_file_holding(remedy->level);
            assert_int_equal(saved->findings.count, 0);
            assert_false(ms_levels_equal(remedy->level, level));
            assert_true(count_findings(remedy->level) <= count_findings(level));
        }
    }
    assert_true(edits >= 5);
}

TEST(cancelled_work_gives_nothing)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 5, 'height': 5, 'moves': 3, 'goals': {'red': 6}}");
    g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &casual, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    MsExplainOptions cancelled = {.bot = MS_BOT_CASUAL, .cancellable = cancellable};
    MsTweak more_moves = {.kind = MS_TWEAK_LIMIT, .amount = 2};
    g_autoptr(MsRemedy) remedy = ms_remedy_try(diagnosis, &more_moves, &casual);
    assert_non_null(remedy);
    assert_null(ms_remedy_try(diagnosis, &more_moves, &cancelled));
    assert_null(ms_diagnose(level, &cancelled, NULL));
}

TEST(no_edit_goes_against_a_forecast_that_is_far_from_its_bot)
{
    static const struct {
        int goal, moves, more_moves;
        const char *target;
        MsCourse course;
    } cases[] = {{90, 2, 2, "[10, 20]", MS_COURSE_HARDER},
                 {1, 12, -2, "[80, 90]", MS_COURSE_EASIER}};
    const MsExplainOptions forecast = {.bot = MS_BOT_FORECAST};
    for (int i = 0; i < MS_LENGTH(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "{'version': 1, 'width': 5, 'height': 5, 'colors': 4, 'moves': %d, "
            "'goals': {'red': %d}, 'target': {'winRate': %s, 'bot': 'forecast'}, "
            "'kit': {'calibration': {'bot': 'casual', 'slope': 0.1, 'offset': 0, 'spread': 0}}}",
            cases[i].moves, cases[i].goal, cases[i].target);
        g_autoptr(MsLevel) level = test_level(text);
        g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &forecast, NULL);
        assert_int_equal(diagnosis->course, cases[i].course);
        MsTweak wrong_way = {.kind = MS_TWEAK_LIMIT, .amount = cases[i].more_moves};
        assert_null(ms_remedy_try(diagnosis, &wrong_way, &forecast));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_share_of_luck_is_that_of_the_variance_between_seeds),
        cmocka_unit_test(a_prediction_allows_for_the_noise_of_both_measurements),
        cmocka_unit_test(a_forced_loss_gives_exact_figures),
        cmocka_unit_test(a_timed_level_is_told_of_in_time),
        cmocka_unit_test(a_forecast_says_whose_games_it_rests_on),
        cmocka_unit_test(no_sentence_gainsays_its_figures),
        cmocka_unit_test(any_level_gets_edits_that_change_it_and_add_no_fault),
        cmocka_unit_test(cancelled_work_gives_nothing),
        cmocka_unit_test(no_edit_goes_against_a_forecast_that_is_far_from_its_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
