/* Advice: each kind, the nearest level that gets none, and that the bound on scores holds. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "bots/bots.h"
#include "falling/wells.h"
#include "support/levels.h"
#include "support/random_level.h"

#define SIZE "'version': 1, 'width': 4, 'height': 4, 'seeds': [1], "
#define SWAP SIZE "'moves': 20, 'goals': {'red': 3}, "
#define FALLING SIZE "'mode': 'falling', 'moves': 4, 'goals': {'lines': 1}, "
#define LAYER(name, row) "'board': {'" name "': ['" row "', '....', '....', '....']}"

/* Each piece of advice as "code@place", with spaces between them. None may be among the findings.
 */
static void expect(const char *keys, const char *expected)
{
    g_autofree char *json = g_strdup_printf("{%s}", keys);
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsValidation) validation = ms_validate(level, &(MsValidationOptions){.budget = 999});
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < validation->advice.count; i++) {
        const MsFinding *item = &validation->advice.items[i];
        g_string_append_printf(found, "%s%s@%s", i > 0 ? " " : "", ms_code_name(item->code),
                               item->place);
    }
    assert_string_equal(found->str, expected);
    assert_true(validation->proof_count > 0);
    for (int i = 0; i < validation->findings.count; i++)
        assert_false(ms_code_is_advice(validation->findings.items[i].code));
}

TEST(floors_and_cargo_want_a_goal)
{
    expect(SWAP LAYER("floor", ".2.."), "missing-goal@board/floor");
    expect(SWAP LAYER("floor", ".~.."), "missing-goal@board/floor");
    expect(SWAP LAYER("cells", ".@.."), "missing-goal@board/cells");
    expect(SWAP "'drops': [{'piece': 'cargo', 'every': 2}]", "missing-goal@drops/0");
    expect(SWAP LAYER("cells", "1ms."), "");
    expect(SIZE "'moves': 9, 'goals': {'jelly': 1}, " LAYER("floor", ".2.."), "");
    expect(SIZE "'moves': 9, 'goals': {'carpet': 3}, " LAYER("floor", "~2.."), "");
}

#define KIT(things) "'kit': {'things': {" things "}}, 'legend': {'a': {'thing': 'a'}}, "

TEST(a_kit_s_things_want_a_goal_unless_they_do_something)
{
    expect(SWAP KIT("'a': {'layer': 'floor'}") LAYER("floor", ".a.."), "missing-goal@board/floor");
    expect(SWAP KIT("'a': {'hitBy': ['exit'], 'can': ['fall']}") LAYER("cells", ".a.."),
           "missing-goal@board/cells");
    expect(SWAP KIT("'a': {'layer': 'floor', 'can': ['match']}") LAYER("floor", ".a.."), "");
    expect(SWAP KIT("'a': {'layer': 'floor', 'onBreak': [{'put': 'bomb'}]}") LAYER("floor", ".a.."),
           "");
    expect(SWAP KIT("'a': {'hitBy': ['clear:jelly']}") "'board': {'cells': ['a...', '....', "
                                                       "'....', '....'], 'floor': ['.1..', '....', "
                                                       "'....', '....']}",
           "");
    expect(
        SWAP KIT("'a': {'layer': 'buried'}") "'board': {'buried': ['a...', '....', '....', "
                                             "'....'], 'floor': ['1...', '....', '....', '....']}",
        "missing-goal@board/buried");
}

TEST(only_a_level_s_own_rules_and_points_must_have_a_use)
{
    expect(SWAP "'rules': {'specials': false, 'fire': 'touch', 'bombTwice': true}",
           "no-effect@rules/fire no-effect@rules/bombTwice");
    expect(SWAP "'rules': {'fire': 'touch', 'bombRadius': 2}", "");
    expect(SWAP "'rules': {'loopSlides': true}", "no-effect@rules/loopSlides");
    expect(SWAP "'points': {'hit': 5, 'exit': 5, 'moveLeft': 5, 'secondLeft': 5}",
           "no-effect@points/hit no-effect@points/exit no-effect@points/secondLeft");
    expect(SWAP "'points': {'hit': 5}, " LAYER("cells", "1..."), "");
    expect(SWAP "'kit': {'rules': {'speedUp': true}, 'points': {'secondLeft': 5}}", "");
    expect(FALLING "'sequence': 'IIIII', 'rules': {'bag': true}", "no-effect@rules/bag");
    expect(FALLING "'rules': {'bag': true}", "");
}

TEST(walls_spawns_and_drops_by_piece_must_have_a_use)
{
    expect(SWAP LAYER("walls", "...|"), "no-effect@board/walls");
    expect(SWAP LAYER("walls", ".|._"), "");
    expect(SWAP "'rules': {'refill': false}, 'spawns': [{'at': ['a1'], 'first': 'r'}]",
           "no-effect@spawns");
    expect(SWAP "'drops': [{'piece': 'stone', 'atLeast': 3, 'atOnce': 2}]", "no-effect@drops/0");
    expect(SWAP "'drops': [{'piece': 'stone', 'atLeast': 2, 'atOnce': 3}]", "");
}

TEST(a_level_can_ignore_advice)
{
    g_autoptr(MsLevel) level = test_level("{" SWAP LAYER("floor", ".2..") "}");
    level->ignored = ms_code_bit(MS_CODE_MISSING_GOAL);
    g_autoptr(MsValidation) validation = ms_validate(level, &(MsValidationOptions){.budget = 999});
    assert_int_equal(validation->advice.count + validation->findings.count, 0);
}

TEST(a_star_must_be_in_reach_and_not_come_free)
{
    expect(SWAP "'stars': [1000, 2000, 900000000]", "unreachable-star@stars/2");
    expect(SWAP "'stars': [900000000]", "");
    expect(SIZE "'seconds': 9, 'goals': {'red': 3}, 'stars': [1, 900000000]", "");
    expect(SIZE
           "'seconds': 9, 'goals': {'red': 3}, 'stars': [1, 90000], 'rules': {'refill': false}",
           "unreachable-star@stars/1");
    /* Four lines at once, and the bonus for four pieces. */
    expect(FALLING "'stars': [1, 1200, 1201]", "unreachable-star@stars/2");
    expect(SIZE "'moves': 9, 'goals': {'score': 50}, 'stars': [10, 50, 51]", "no-effect@stars/1");
}

TEST(a_drop_must_come_due_and_have_a_refill)
{
    expect(SWAP "'drops': [{'piece': 'bomb', 'every': 50}]", "unused-drop@drops/0");
    expect(SWAP "'drops': [{'piece': 'bomb', 'every': 19}, {'piece': 'row', 'every': 20}]",
           "unused-drop@drops/1");
    expect(SIZE "'seconds': 5, 'goals': {'red': 3}, 'drops': [{'piece': 'bomb', 'every': 50}]", "");
    expect(SWAP "'drops': [{'piece': 'bomb', 'every': 1}], 'rules': {'refill': false}",
           "unused-drop@drops/0");
    expect(SWAP "'drops': [{'piece': 'bomb', 'every': 1}], " LAYER("spawners", "...."),
           "unused-drop@drops/0");
}

TEST(a_drop_s_caps_must_be_in_reach)
{
    expect(SWAP "'drops': [{'piece': 'stone', 'every': 5, 'total': 4}]", "no-effect@drops/0");
    expect(SWAP "'drops': [{'piece': 'stone', 'every': 5, 'atOnce': 4}]", "no-effect@drops/0");
    expect(SWAP "'drops': [{'piece': 'stone', 'every': 5, 'total': 3, 'atOnce': 3}]", "");
    expect(SWAP "'drops': [{'piece': 'bomb', 'every': 5, 'atOnce': 4}]", "");
}

TEST(portals_and_exits_must_have_a_use)
{
    expect(SWAP "'portals': [{'from': 'a1', 'to': 'a3'}, {'from': 'b1', 'to': 'b2'}]",
           "no-effect@portals/1");
    expect(SWAP "'portals': [{'from': 'a1', 'to': 'a3'}], "
                "'board': {'cells': ['....', ':...', '....', '....']}",
           "no-effect@portals/0");
    expect(SWAP LAYER("exits", "v..."), "no-effect@board/exits");
    expect(SIZE
           "'moves': 9, 'goals': {'cargo': 1}, 'drops': [{'piece': 'cargo', 'every': 1}], " LAYER(
               "exits", "v..."),
           "");
}

TEST(a_rule_must_fit_the_limit)
{
    expect(SWAP "'rules': {'speedUp': true}", "no-effect@rules/speedUp");
    expect(SIZE "'seconds': 60, 'goals': {'red': 3}, 'rules': {'speedUp': true}",
           "no-effect@rules/speedUp");
    expect(SIZE "'seconds': 61, 'goals': {'red': 3}, 'rules': {'speedUp': true}", "");
    expect(SIZE "'moves': 1, 'goals': {'red': 3}, 'rules': {'deadlock': 'lose'}",
           "no-effect@rules/deadlock");
    expect(SIZE "'moves': 1, 'goals': {'red': 3}, 'rules': {'deadlock': 'lose'}, "
                "'boosters': {'hammer': 1}",
           "");
}

TEST(a_sequence_and_shapes_must_come_within_the_limit)
{
    expect(FALLING "'sequence': 'IIIIII'", "no-effect@sequence");
    expect(FALLING "'sequence': 'IIIII'", "");
    expect(FALLING "'sequence': 'IIIII', 'shapes': {'O': 1}", "no-effect@shapes");
    expect(FALLING "'sequence': 'IIII', 'shapes': {'O': 1}", "");
}

TEST(a_target_and_a_solution_must_be_able_to_matter)
{
    expect(SWAP "'target': {'winRate': [0, 100]}", "no-effect@target");
    expect(SWAP "'target': {'winRate': [1, 100]}", "");
    expect(SWAP "'solutions': {'1': 'a1-b1', '2': 'a1-b1'}", "no-effect@solutions/2");
}

TEST(no_game_scores_more_than_the_supply)
{
    int bounded = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        g_autoptr(MsLevel) level = seed % 3 ? random_level(seed) : random_well_level(seed);
        g_auto(MsDeals) deals;
        if (!ms_deals_init(&deals, level, &seed, NULL))
            continue;
        int64_t most = deals.rules->mode->supply(deals.rules, level, MS_THING_SCORE);
        bounded += most != MS_NO_BOUND;
        MsPosition *game = &deals.starts[0];
        for (MsMind mind = {.random = {seed}};
             most != MS_NO_BOUND && ms_position_keep_pace(game);) {
            int choices;
            MsOutcome outcome;
            /* A win would add its bonus. */
            game->state.left[0] = MS_MAX_GOAL;
            MsMove move = ms_bot_choose(MS_BOT_CASUAL, game, &mind, &choices);
            deals.rules->mode->play(&game->state, move, &outcome);
            assert_true(game->state.score <= most);
        }
    }
    assert_true(bounded > 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_and_cargo_want_a_goal),
        cmocka_unit_test(a_kit_s_things_want_a_goal_unless_they_do_something),
        cmocka_unit_test(only_a_level_s_own_rules_and_points_must_have_a_use),
        cmocka_unit_test(walls_spawns_and_drops_by_piece_must_have_a_use),
        cmocka_unit_test(a_level_can_ignore_advice),
        cmocka_unit_test(a_star_must_be_in_reach_and_not_come_free),
        cmocka_unit_test(a_drop_must_come_due_and_have_a_refill),
        cmocka_unit_test(a_drop_s_caps_must_be_in_reach),
        cmocka_unit_test(portals_and_exits_must_have_a_use),
        cmocka_unit_test(a_rule_must_fit_the_limit),
        cmocka_unit_test(a_sequence_and_shapes_must_come_within_the_limit),
        cmocka_unit_test(a_target_and_a_solution_must_be_able_to_matter),
        cmocka_unit_test(no_game_scores_more_than_the_supply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
