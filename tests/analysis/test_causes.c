/* Findings name the true cause, and a reason for `unsolvable` rests on a rule. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "support/levels.h"

#define HEAD "'version': 1, 'seeds': [1], 'moves': 20, "
#define WALLED                                                                                  \
    HEAD "'width': 5, 'height': 7, 'board': {'spawners': ['vvvvv', '.....', '.....', '.....', " \
         "'vvvvv', '.....', '.....'], "
#define POCKET HEAD "'width': 4, 'height': 2, 'colors': 3, 'goals': {'red': 3}, "

/* The messages of the findings with that code, a line each, must match the pattern. */
static void expect(const char *json, MsCode code, const char *pattern)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsValidation) validation = ms_validate(level, &(MsValidationOptions){.budget = 99});
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < validation->findings.count; i++)
        if (validation->findings.items[i].code == code)
            g_string_append_printf(found, "%s\n", validation->findings.items[i].message);
    if (!g_pattern_match_simple(pattern, found->str))
        fail_msg("expected “%s”, but got “%s”", pattern, found->str);
}

TEST(cargo_that_can_reach_no_exit_is_unsolvable)
{
    expect("{" HEAD
           "'width': 7, 'height': 7, 'goals': {'cargo': 1}, 'board': {'cells': ['...@...', "
           "'.......', '.......', '.......', '#######', '.......', '.......'], 'spawners': "
           "['vvvvvvv', '.......', '.......', '.......', '.......', 'vvvvvvv', '.......']}}",
           MS_CODE_UNSOLVABLE, "d1: the goal needs “Cargo” from here, but it can reach no exit;*");
    expect("{" WALLED "'cells': ['.....', '.....', '.....', '#####', '.....', '.....', '.....']}, "
           "'goals': {'cargo': 1}, 'drops': [{'piece': 'cargo', 'every': 2, 'at': ['b1']}]}",
           MS_CODE_UNSOLVABLE, "b1: *no exit*");
    /* No line can lie in its pit, so no swap lifts it out. */
    expect("{" POCKET "'board': {'cells': ['....', '#@##'], 'exits': ['v...', '....']}}",
           MS_CODE_UNSOLVABLE, "");
    expect("{" HEAD "'width': 4, 'height': 2, 'goals': {'cargo': 1}, "
           "'board': {'cells': ['....', '#@##'], 'exits': ['v...', '....']}}",
           MS_CODE_UNSOLVABLE, "b2: *no exit*");
}

TEST(cargo_is_not_refuted_while_enough_of_it_has_a_way)
{
    static const char *const levels[] = {
        "'..@..', '.....', '.....', '#####', '..@..', '.....', '.....']}",
        "'..@..', '.....', '.....', '####:', '.....', '.....', '.....']}",
        "'..@..', '.....', '....#', '####.', '....#', '.....', '.....']}",
        ("'..@..', '.....', '.....', '#####', '.....', '.....', '.....']}, "
         "'portals': [{'from': 'a3', 'to': 'a6'}]"),
        ("'.....', '.....', '.....', '#####', '.....', '.....', '.....']}, "
         "'drops': [{'piece': 'cargo', 'every': 2}]"),
    };
    for (int i = 0; i < MS_LENGTH(levels); i++) {
        g_autofree char *json =
            g_strdup_printf("{" WALLED "'cells': [%s, 'goals': {'cargo': 1}}", levels[i]);
        expect(json, MS_CODE_UNSOLVABLE, "");
    }
}

TEST(a_thing_without_a_rule_is_never_refuted)
{
    for (int mode = 0; mode < MS_MODE_COUNT; mode++) {
        g_autoptr(MsLevel) level = ms_level_new_starter(mode, 8, 8);
        g_auto(MsDeals) deals;
        assert_true(ms_deals_init(&deals, level, NULL, NULL));
        for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
            if (!ms_thing_has(NULL, thing, MS_TRAIT_GOAL) || !ms_thing_in_mode(thing, mode))
                assert_true(deals.rules->mode->supply(deals.rules, level, thing) == MS_NO_BOUND);
    }
}

TEST(a_cell_that_matches_reach_from_beside_is_not_dead)
{
    expect("{" POCKET "'board': {'cells': ['rrgr', '#1##']}}", MS_CODE_DEAD_CELL, "");
    expect("{" POCKET "'board': {'cells': ['rrgr', '#m#s']}}", MS_CODE_DEAD_CELL, "");
    expect("{" POCKET "'rules': {'match': 'connected'}, 'board': {'cells': ['rrgr', '#..#']}}",
           MS_CODE_DEAD_CELL, "");
    expect("{" POCKET "'board': {'cells': ['rrgr', '#.#1']}}", MS_CODE_DEAD_CELL, "b2: *");
    expect("{" POCKET "'board': {'cells': ['rrgr', '#1##'], 'floor': ['....', '.1..']}}",
           MS_CODE_DEAD_CELL, "b2: *");
    expect("{" HEAD "'width': 6, 'height': 1, 'goals': {'red': 3}, 'board': {'cells': ['rrgr#1']}}",
           MS_CODE_DEAD_CELL, "f1: *");
}

TEST(a_portal_that_starves_cells_is_named)
{
    expect("{" HEAD "'width': 5, 'height': 5, 'colors': 4, 'goals': {'red': 10}, 'portals': "
           "[{'from': 'e4', 'to': 'e5'}, {'from': 'a5', 'to': 'b1'}], 'board': {'cells': ['._...', "
           "'.#...', '._...', '.....', '.....'], 'spawners': ['v.vvv', '.....', '.....', '.....', "
           "'.....']}}",
           MS_CODE_STARVED_CELL,
           "b3 and b4: no new piece may slide here, *from a5 to b1*spawner\n");
    expect("{" HEAD "'width': 5, 'height': 4, 'goals': {'red': 10}, 'portals': [{'from': 'a1', "
           "'to': 'c2'}], 'board': {'cells': ['.#...', ':#...', '.####', '.#..#']}}",
           MS_CODE_STARVED_CELL,
           "a3 and a4: *the portal from a1 to c2 takes them away;*\nc4 and d4: *into a gap\n");
}

TEST(a_board_with_room_but_no_move_is_to_be_repainted)
{
    expect("{" HEAD "'width': 4, 'height': 3, 'colors': 4, 'goals': {'red': 3}, "
           "'board': {'cells': ['rgby', 'byrg', 'rgby']}}",
           MS_CODE_NO_OPENING_MOVE, "*repaint a piece*");
    expect("{" POCKET "'board': {'cells': ['rg.b', '####']}}", MS_CODE_NO_OPENING_MOVE,
           "*repaint a piece*");
    expect("{" POCKET "'board': {'cells': ['rgb1', '####']}}", MS_CODE_NO_OPENING_MOVE,
           "*leave room*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cargo_that_can_reach_no_exit_is_unsolvable),
        cmocka_unit_test(cargo_is_not_refuted_while_enough_of_it_has_a_way),
        cmocka_unit_test(a_thing_without_a_rule_is_never_refuted),
        cmocka_unit_test(a_cell_that_matches_reach_from_beside_is_not_dead),
        cmocka_unit_test(a_portal_that_starves_cells_is_named),
        cmocka_unit_test(a_board_with_room_but_no_move_is_to_be_repainted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
