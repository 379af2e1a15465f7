/* The findings of a validation, and the cells that they name. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "support/levels.h"

#define FIVE_BY_FIVE "'version': 1, 'width': 5, 'height': 5, 'moves': 20, "
#define ONE_ROW "'version': 1, 'width': 4, 'height': 1, 'moves': 9, "

/* Each finding as "code", or as "code(cells)", with spaces between them. */
static void expect(const char *json, const char *expected)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = 20000});
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < validation->findings.count; i++) {
        const MsFinding *finding = &validation->findings.items[i];
        g_autofree char *cells = ms_cell_set_describe(&finding->cells);
        g_string_append_printf(found, "%s%s", i > 0 ? " " : "", ms_code_name(finding->code));
        if (*cells)
            g_string_append_printf(found, "(%s)", cells);
    }
    assert_string_equal(found->str, expected);
}

TEST(a_plain_level_has_no_findings)
{
    expect("{" FIVE_BY_FIVE "'goals': {'red': 9}}", "");
}

TEST(layers_portals_and_drops_must_agree_with_the_cells)
{
    expect("{" ONE_ROW "'goals': {'red': 3}, 'board': {'cells': ['#1*_'], 'specials': ['..-.'], "
           "'floor': ['~...'], 'locks': ['.1.1'], 'spawners': ['vv..'], 'exits': ['v...']}, "
           "'portals': [{'from': 'b1', 'to': 'a1'}], "
           "'drops': [{'piece': 'stone', 'every': 1, 'at': ['b1', 'c1']}]}",
           "layer-conflict(c1) layer-conflict(a1) layer-conflict(b1 and d1) layer-conflict(a1) "
           "layer-conflict(a1) layer-conflict(a1) layer-conflict(c1)");
}

TEST(initial_matches_come_in_reading_order)
{
    expect(
        "{" FIVE_BY_FIVE "'goals': {'red': 3}, "
        "'board': {'cells': ['..rrr', 'ggg..', '.....', 'yyy..', '.....']}}",
        "initial-match(c1, d1 and e1) initial-match(a2, b2 and c2) initial-match(a4, b4 and c4)");
}

TEST(a_loop_through_two_portals_is_one_finding)
{
    expect("{'version': 1, 'width': 4, 'height': 2, 'moves': 9, 'goals': {'red': 3}, 'portals': "
           "[{'from': 'a2', 'to': 'b1'}, {'from': 'b2', 'to': 'a1'}, {'from': 'd1', 'to': 'd1'}]}",
           "portal-loop(a1, b1, a2 and b2) portal-loop(d1)");
}

TEST(a_painted_board_without_a_move_has_no_opening)
{
    expect("{" ONE_ROW "'goals': {'red': 3}, 'board': {'cells': ['rgrg']}}", "no-opening-move");
    expect("{" ONE_ROW "'goals': {'red': 3}, 'board': {'cells': ['....'], 'locks': ['.11.']}}",
           "no-opening-move");
}

TEST(goals_beyond_their_supply_are_refuted)
{
    expect("{" FIVE_BY_FIVE "'goals': {'white': 1, 'jelly': 1, 'moss': 1, 'carpet': 1}}",
           "unsolvable unsolvable unsolvable unsolvable");
    expect("{" FIVE_BY_FIVE "'goals': {'red': 26}, 'rules': {'refill': false, 'specials': false}}",
           "unsolvable");
    expect("{" FIVE_BY_FIVE "'goals': {'bomb': 1}, 'rules': {'specials': false}}", "unsolvable");
    expect("{" FIVE_BY_FIVE "'goals': {'stone': 'all'}, 'drops': [{'piece': 'stone', 'every': 9}]}",
           "unsolvable");
    expect("{" FIVE_BY_FIVE "'goals': {'cargo': 2}, 'drops': [{'piece': 'cargo', 'every': 10}]}",
           "unsolvable");
}

TEST(a_refuted_carpet_goal_is_counted_as_the_level_writes_it)
{
    g_autoptr(MsLevel) level =
        test_level("{" ONE_ROW "'goals': {'carpet': 5}, 'board': {'floor': ['~~..']}}");
    g_autoptr(MsValidation) validation = ms_validate(level, &(MsValidationOptions){.budget = 1});
    assert_int_equal(validation->findings.count, 1);
    assert_string_equal(validation->findings.items[0].message,
                        "the goal “Carpet” needs 5, but the level can give at most 4");
}

TEST(supply_that_play_creates_is_not_refuted)
{
    /* Four whites make a white blaster, which is the fifth. */
    expect("{'version': 1, 'width': 4, 'height': 2, 'moves': 2, 'goals': {'white': 5}, 'rules': "
           "{'refill': false}, 'board': {'cells': ['g*wy', 'wwbw']}}",
           "");
    /* A prism turns the other red into a second bomb. */
    expect("{" ONE_ROW "'goals': {'bomb': 2}, 'rules': {'specials': false}, "
           "'board': {'cells': ['*rgr'], 'specials': ['.+..']}}",
           "");
}

TEST(warnings_name_their_cells_and_can_be_ignored)
{
    const char *board = "'board': {'cells': ['....', '...#', '.._#', '###.']}";
    g_autofree char *plain = g_strdup_printf(
        "{'version': 1, 'width': 4, 'height': 4, 'moves': 9, 'goals': {'score': 1}, %s}", board);
    expect(plain, "unsettled-start(c3) dead-cell(d4)");
    expect("{" FIVE_BY_FIVE "'goals': {'score': 1}, 'ignore': ['dead-cell'], 'board': {'cells': "
           "['.....', '.....', '.....', '#####', '.#.#.']}}",
           "starved-cell(a5, c5 and e5)");
}

TEST(a_goal_of_what_is_yet_to_be_put_needs_another_goal_beside_it)
{
#define NEST                                                                                 \
    "'kit': {'things': {'egg': {}, 'nest': {'onBreak': [{'put': "                            \
    "'egg'}]}}}, 'legend': {'n': {'thing': 'nest'}}, 'board': {'cells': ['.....', '.....', " \
    "'.....', "                                                                              \
    "'.....', '..n..']}}"
    expect("{" FIVE_BY_FIVE "'goals': {'egg': 'all', 'nest': 'all'}, " NEST, "");
    expect("{" FIVE_BY_FIVE "'goals': {'egg': 'all'}, " NEST, "goal-already-met");
}

TEST(a_goal_that_needs_no_move_is_a_warning)
{
    expect("{" FIVE_BY_FIVE "'goals': {'red': 3, 'jelly': 'all'}}", "goal-already-met");
    expect("{" FIVE_BY_FIVE "'mode': 'falling', 'goals': {'brick': 'all'}}", "goal-already-met");
    expect("{" ONE_ROW "'goals': {'carpet': 2}, 'board': {'floor': ['~~..']}}", "goal-already-met");
    expect("{" FIVE_BY_FIVE "'goals': {'stone': 'all'}, "
           "'drops': [{'piece': 'stone', 'every': 2, 'total': 1}]}",
           "");
}

TEST(two_colours_on_a_large_board_run_away)
{
    expect("{'version': 1, 'width': 12, 'height': 12, 'colors': 2, 'moves': 9, "
           "'goals': {'red': 9}}",
           "runaway-cascade");
}

TEST(every_stored_solution_is_replayed)
{
    expect("{" ONE_ROW "'seeds': [1], 'goals': {'red': 3}, 'board': {'cells': ['rrgr']}, "
           "'solutions': {'1': 'a1-b1', '2': 'c1-d1', '3': 'nonsense'}}",
           "stale-solution stale-solution");
}

TEST(a_target_is_judged_by_the_casual_bot)
{
    expect("{" ONE_ROW "'goals': {'red': 3}, 'board': {'cells': ['rrgr']}, "
           "'target': {'winRate': [40, 99]}}",
           "off-target");
    expect("{" ONE_ROW "'goals': {'red': 3}, 'board': {'cells': ['rrgr']}, "
           "'target': {'winRate': [100, 100]}}",
           "");
}

TEST(an_unproven_seed_says_how_close_the_search_came)
{
    g_autoptr(MsLevel) level =
        test_level("{" FIVE_BY_FIVE "'seeds': [8, 4], 'goals': {'red': 9999}}");
    g_autoptr(MsValidation) validation = ms_validate(level, &(MsValidationOptions){.budget = 999});
    const MsFinding *finding = &validation->findings.items[1];
    g_autofree char *left =
        g_strdup_printf("falls short of “Red” by %d;", validation->proofs[1].closest[0]);
    assert_int_equal(ms_validation_verdict(validation), MS_VERDICT_UNKNOWN);
    assert_int_equal(finding->code, MS_CODE_UNPROVEN);
    assert_string_equal(finding->place, "seeds/1");
    assert_non_null(strstr(finding->message, left));
}

TEST(a_timed_level_that_is_searched_in_vain_names_the_pace)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 5, 'height': 5, 'seeds': [1], 'seconds': 5, "
                   "'goals': {'red': 999, 'blue': 999}}");
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = 20000});
    assert_true(g_regex_match_simple("^seed 1 cannot be won in time at two seconds a move: .* "
                                     "falls short of “Red” by 9\\d\\d, “Blue” by 9\\d\\d$",
                                     validation->findings.items[0].message, 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_level_has_no_findings),
        cmocka_unit_test(layers_portals_and_drops_must_agree_with_the_cells),
        cmocka_unit_test(initial_matches_come_in_reading_order),
        cmocka_unit_test(a_loop_through_two_portals_is_one_finding),
        cmocka_unit_test(a_painted_board_without_a_move_has_no_opening),
        cmocka_unit_test(goals_beyond_their_supply_are_refuted),
        cmocka_unit_test(a_refuted_carpet_goal_is_counted_as_the_level_writes_it),
        cmocka_unit_test(supply_that_play_creates_is_not_refuted),
        cmocka_unit_test(warnings_name_their_cells_and_can_be_ignored),
        cmocka_unit_test(a_goal_of_what_is_yet_to_be_put_needs_another_goal_beside_it),
        cmocka_unit_test(a_goal_that_needs_no_move_is_a_warning),
        cmocka_unit_test(two_colours_on_a_large_board_run_away),
        cmocka_unit_test(every_stored_solution_is_replayed),
        cmocka_unit_test(a_target_is_judged_by_the_casual_bot),
        cmocka_unit_test(an_unproven_seed_says_how_close_the_search_came),
        cmocka_unit_test(a_timed_level_that_is_searched_in_vain_names_the_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
