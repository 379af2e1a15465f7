/* What is said about a level without playing it. */
#include "reference/falling_model.h"
#include "support/testing.h"
#include "wells.h"

static MsFindings check(const MsLevel *level)
{
    MsFindings findings = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
    if (rules) {
        rules->mode->inspect(rules, level, &findings);
        rules->mode->refute(rules, level, &findings);
    }
    return findings;
}

/* `expected` has a line for each finding. */
static void assert_findings(const MsLevel *level, const char *expected)
{
    g_auto(MsFindings) findings = check(level);
    g_autoptr(GString) text = g_string_new("");
    for (const MsFinding *item = findings.items; item && item < findings.items + findings.count;
         item++)
        g_string_append_printf(text, "%s at %s: %s\n", ms_code_name(item->code), item->place,
                               item->message);
    assert_string_equal(text->str, expected);
}

static MsLevel *level_asking(const char *picture, int pieces, MsThing goal, int count)
{
    MsLevel *level = well_level(picture, NULL);
    level->moves = pieces;
    level->goals[MS_THING_LINES] = 0;
    level->goals[goal] = count;
    return level;
}

TEST(each_full_row_is_an_initial_match)
{
    g_autoptr(MsLevel) level = well_level(".... xxxx #### #xx#", NULL);
    assert_findings(level, "initial-match at board/cells: a2, b2, c2 and d2: the row is full "
                           "before the first piece lands\n"
                           "initial-match at board/cells: b4 and c4: the row is full before the "
                           "first piece lands\n");
}

TEST(a_walled_in_cell_is_dead_unless_a_brick_can_come_down_into_it)
{
    g_autoptr(MsLevel) level = level_asking(".... ##.. .#.. .#..", 9, MS_THING_LINES, 1);
    assert_findings(level, "dead-cell at board/cells: a3 and a4: no piece can ever fill these "
                           "cells, so no row with one of them ever clears\n");
    ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){0, 2}, ms_tile(MS_THING_BRICK));
    assert_findings(level, "");
}

TEST(more_bricks_than_are_painted_are_refuted)
{
    g_autoptr(MsLevel) level = level_asking(".... .... .... xxx.", 9, MS_THING_BRICK, 4);
    assert_findings(level,
                    "unsolvable at goals/brick: the goal asks for 4 bricks, but the well has 3\n");
    level->goals[MS_THING_BRICK] = 3;
    assert_findings(level, "");
}

TEST(bricks_in_a_row_that_cannot_be_filled_are_refuted)
{
    g_autoptr(MsLevel) level = level_asking(".... .... ##.. .#x.", 9, MS_THING_BRICK, MS_GOAL_ALL);
    assert_findings(level, "dead-cell at board/cells: a4: no piece can ever fill this cell, so its "
                           "row never clears\n"
                           "unsolvable at goals/brick: c4: the goal needs this brick, but it never "
                           "gets into a row that can be filled\n");
}

TEST(a_well_with_no_open_row_is_refuted)
{
    g_autoptr(MsLevel) level = level_asking("#### #### #### ####", 9, MS_THING_SCORE, 1);
    assert_findings(level, "unsolvable at goals/score: no row of the well can ever be filled\n");
}

static void assert_most(const char *picture, int pieces, MsThing goal, int most)
{
    g_autoptr(MsLevel) level = level_asking(picture, pieces, goal, most);
    assert_findings(level, "");
    level->goals[goal]++;
    g_autofree char *expected = g_strdup_printf(
        "unsolvable at goals/%s: the goal “%s” asks for %d, but %d pieces are enough for at most "
        "%d\n",
        ms_thing_name(goal), ms_thing_info(NULL, goal)->title, most + 1, pieces, most);
    assert_findings(level, expected);
}

TEST(too_few_pieces_are_refuted)
{
    assert_most("...... ...... ...... ......", 8, MS_THING_LINES, 5);
    assert_most("...... ...... ...... ......", 8, MS_THING_SCORE, 900);
    assert_most("x..... x..... x..... xxxxx.", 2, MS_THING_LINES, 2);
    assert_most("x..... x..... x..... xxxxx.", 2, MS_THING_BRICK, 6);
    assert_most("...... ...... #....# #x...#", 3, MS_THING_LINES, 3);
}

TEST(a_timed_level_has_no_limit_on_pieces)
{
    g_autoptr(MsLevel) level = level_asking(".... .... .... ....", 0, MS_THING_LINES, 500);
    level->seconds = MS_MIN_SECONDS;
    assert_findings(level, "");
}

TEST(no_level_that_can_be_won_is_refuted)
{
    int refuted = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        g_autoptr(MsLevel) level = random_small_well_level(seed);
        g_auto(MsFindings) findings = check(level);
        if (ms_findings_count_errors(&findings) == 0)
            continue;
        FallingModel model = falling_model_start(level, seed);
        assert_false(falling_model_can_win(&model));
        refuted++;
    }
    assert_true(refuted > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_full_row_is_an_initial_match),
        cmocka_unit_test(a_walled_in_cell_is_dead_unless_a_brick_can_come_down_into_it),
        cmocka_unit_test(more_bricks_than_are_painted_are_refuted),
        cmocka_unit_test(bricks_in_a_row_that_cannot_be_filled_are_refuted),
        cmocka_unit_test(a_well_with_no_open_row_is_refuted),
        cmocka_unit_test(too_few_pieces_are_refuted),
        cmocka_unit_test(a_timed_level_has_no_limit_on_pieces),
        cmocka_unit_test(no_level_that_can_be_won_is_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
