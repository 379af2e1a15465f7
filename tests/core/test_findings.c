/* Findings and their codes. */
#include "support/levels.h"
#include "support/testing.h"

TEST(codes_are_spelled_and_ranked_as_released)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        g_string_append_printf(names, "%s%s%s ", ms_code_name(code),
                               ms_code_is_warning(code) ? "?" : "",
                               ms_code_is_advice(code) ? "~" : "");
    assert_string_equal(
        names->str, "bad-json bad-value unknown-key duplicate-key newer-version too-large "
                    "layer-conflict portal-loop initial-match no-opening-move cannot-deal "
                    "unsolvable unproven off-target bad-kit bad-field too-many-things "
                    "gravity-loop tutorial-illegal bad-save changed-level no-calibration "
                    "starved-cell? unsettled-start? "
                    "runaway-cascade? dead-cell? stale-solution? duplicate-level? "
                    "goal-already-met? missing-art? missing-goal~ unreachable-star~ unused-drop~ "
                    "no-effect~ ");
}

TEST(the_public_list_answers_for_any_index)
{
    MsFindings *findings = ms_findings_new();
    assert_null(ms_level_read("\n [", 3, findings));
    assert_int_equal(ms_findings_count(findings), 1);
    assert_string_equal(ms_findings_code(findings, 0), "bad-json");
    assert_non_null(strstr(ms_findings_message(findings, 0), "ends too early"));
    assert_int_equal(ms_findings_line(findings, 0), 2);
    assert_int_equal(ms_findings_column(findings, 0), 3);
    for (int outside = -1; outside <= 1; outside += 2) {
        assert_null(ms_findings_code(findings, outside));
        assert_null(ms_findings_message(findings, outside));
        assert_int_equal(ms_findings_line(findings, outside), 0);
        assert_int_equal(ms_findings_column(findings, outside), 0);
    }
    ms_findings_free(findings);
    ms_findings_free(NULL);
}

TEST(a_finding_about_cells_names_them)
{
    g_auto(MsFindings) findings = {0};
    MsCellSet cells = {0};
    ms_cell_set_add(&cells, (MsCell){2, 3});
    ms_findings_add_cells(&findings, MS_CODE_DEAD_CELL, "board/cells", &cells, "100% dead");
    assert_string_equal(findings.items[0].message, "c4: 100% dead");
    assert_string_equal(findings.items[0].place, "board/cells");
    assert_memory_equal(&findings.items[0].cells, &cells, sizeof cells);
}

TEST(moving_and_removing_keep_the_order)
{
    g_auto(MsFindings) target = {0};
    MsFindings source = {0};
    ms_findings_add(&target, MS_CODE_UNPROVEN, "", "first");
    for (int i = 0; i < 9; i++)
        ms_findings_add(&source, i % 3 ? MS_CODE_DEAD_CELL : MS_CODE_STARVED_CELL, "", "%d", i);
    ms_findings_move(&target, &source);
    assert_int_equal(source.count, 0);
    ms_findings_add(&target, MS_CODE_NO_EFFECT, "", "advice");
    assert_int_equal(ms_findings_count_errors(&target), 1);

    ms_findings_remove(&target, ms_code_bit(MS_CODE_DEAD_CELL) | ms_code_bit(MS_CODE_NO_EFFECT));
    ms_findings_add(&target, MS_CODE_UNPROVEN, "", "last");
    const char *kept[] = {"first", "0", "3", "6", "last"};
    assert_int_equal(target.count, MS_LENGTH(kept));
    for (int i = 0; i < MS_LENGTH(kept); i++)
        assert_string_equal(target.items[i].message, kept[i]);

    ms_findings_move(NULL, &target);
    assert_int_equal(target.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_are_spelled_and_ranked_as_released),
        cmocka_unit_test(the_public_list_answers_for_any_index),
        cmocka_unit_test(a_finding_about_cells_names_them),
        cmocka_unit_test(moving_and_removing_keep_the_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
