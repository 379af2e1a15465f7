/* The keys of a level that come with kits: how they are read, refused and written. */
#include "format/refusals.h"
#include "format/writer.h"
#include "support/testing.h"

#define KIT                                                                                 \
    "'kit': {'rules': {'fire': 'touch', 'bag': true}, 'things': {'vase': {'hp': 2, 'can': " \
    "['fall']}, 'box': {'color': 'painted'}, 'pie': {'size': [2, 2], 'color': 'each'}, "    \
    "'shell': {'layer': 'buried', 'size': 'any'}, 'well': {'hp': 'endless'}}}, "
#define KITTED SWAP KIT

static void expect_written(const MsLevel *level, const char *part, bool wanted)
{
    g_autofree char *written = ms_level_write(level);
    g_autofree char *text = test_json(part);
    if ((strstr(written, text) != NULL) != wanted)
        fail_msg("%s\nis %s\n%s", text, wanted ? "not in" : "in", written);
}

static MsTile tile_at(const MsLevel *level, MsLayer layer, int x, int y)
{
    return ms_board_get(&level->board, layer, (MsCell){x, y});
}

TEST(symbols_stand_for_tiles_in_either_case)
{
    g_autoptr(MsLevel) level =
        test_level(KITTED "'legend': {'A': {'thing': 'vase'}, '糖': {'thing': 'box', 'color': "
                          "'blue'}, 'd': {'thing': 'vase', 'hp': 1}}, "
                          "'board': {'cells': ['糖aA', 'd..']}}");
    assert_int_equal(tile_at(level, MS_LAYER_CELLS, 0, 0).colors, ms_color_bit(MS_THING_BLUE));
    assert_int_equal(tile_at(level, MS_LAYER_CELLS, 1, 0).thing, ms_thing_find(level->kit, "vase"));
    assert_int_equal(tile_at(level, MS_LAYER_CELLS, 2, 0).depth, 2);
    assert_int_equal(tile_at(level, MS_LAYER_CELLS, 0, 1).depth, 1);
    expect_written(level, "'糖aa'", true);
}

TEST(an_entry_that_no_cell_used_is_kept_and_an_erased_one_is_not)
{
    g_autoptr(MsLevel) level =
        test_level(KITTED "'legend': {'a': {'thing': 'vase'}, 'z': {'thing': 'well'}}, "
                          "'board': {'cells': ['a..', '...']}}");
    ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){0, 0}, ms_tile(MS_THING_DEALT));
    expect_written(level, "'legend': {\n    'z': {'thing': 'well'}\n  }", true);
}

TEST(a_big_thing_has_a_tile_on_each_cell_and_leaves_other_layers_free)
{
    g_autoptr(MsLevel) level = test_level(
        KITTED "'big': [{'thing': 'shell', 'at': 'a2', 'size': [3, 1]}, {'thing': 'pie', 'at': "
               "'b1', 'size': [2, 2], 'colors': ['blue', 'red']}]}");
    MsTile last = tile_at(level, MS_LAYER_CELLS, 2, 1);
    assert_true(last.x == 1 && last.y == 1 && last.width == 2);
    assert_int_equal(last.colors, ms_color_bit(MS_THING_RED) | ms_color_bit(MS_THING_BLUE));
    assert_int_equal(tile_at(level, MS_LAYER_BURIED, 2, 1).x, 2);
    expect_written(level,
                   "    {'thing': 'pie', 'at': 'b1', 'colors': ['red', 'blue']},\n"
                   "    {'thing': 'shell', 'at': 'a2', 'size': [3, 1]}\n  ]\n}",
                   true);
}

TEST(the_rules_of_a_level_win_over_those_of_its_kit_and_stay)
{
    g_autoptr(MsLevel) inheriting = test_level(KITTED "'name': ''}");
    assert_true(inheriting->options.fire_on_touch);
    assert_false(inheriting->options.bag);
    expect_written(inheriting, "\n  'rules'", false);

    g_autoptr(MsLevel) own = test_level(KITTED "'rules': {'fire': 'match', 'refill': true}}");
    assert_false(own->options.fire_on_touch);
    expect_written(own, "\n  'rules': {\n    'refill': true,\n    'fire': 'match'\n", true);

    g_autoptr(MsLevel) falling = test_level(FALLING KIT "'name': ''}");
    assert_true(falling->options.bag && !falling->options.fire_on_touch);
}

TEST(a_chance_is_exact_in_hundredths)
{
    g_autoptr(MsLevel) level =
        test_level(SWAP "'drops': [{'piece': 'red', 'chance': 0.07}, {'piece': 'red', 'chance': "
                        "1.250e1}, {'piece': 'red', 'chance': 100.00}]}");
    assert_int_equal(level->drops[0].chance, 7);
    assert_int_equal(level->drops[1].chance, 1250);
    expect_written(level, "0.07},\n    {'piece': 'red', 'chance': 12.5},\n", true);
    expect_written(level, "'chance': 100}", true);
}

TEST(a_kit_by_path_needs_the_other_function)
{
    static const Refusal refusals[] = {
        {BARE
         "'moves': 9, 'kit': ^'a.json', 'goals': {'vase': 1}, 'legend': {'a': {'thing': 'vase'}}, "
         "'drops': [{'piece': 'vase', 'every': 1}], 'board': {'cells': ['a..', '...']}}",
         "ms_level_read_with_kit"},
    };
    expect_refusals(MS_CODE_BAD_KIT, refusals, MS_LENGTH(refusals));
}

TEST(the_key_kit_is_checked)
{
    static const Refusal refusals[] = {
        {SWAP "'kit': ^7}", "the path of a kit"},
        {SWAP "'kit': ^''}", "the path of a kit"},
        {"^{'kind': 'kit', 'version': 1}", "a kit, not a level"},
        {BARE "'moves': 9, 'goals': {'vase': 1}, 'kit': {'things': {'vase': {'hp': ^0}}}}",
         "from 1 to 99"},
        {BARE KIT "'moves': 9, 'goals': {'well': ^'all'}}", "cannot be 'all'"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(the_legend_is_checked)
{
    static const Refusal refusals[] = {
        {KITTED "'legend': {^'s': {'thing': 'vase'}}}", "cannot be a symbol"},
        {KITTED "'legend': {^'X': {'thing': 'vase'}}}", "cannot be a symbol"},
        {KITTED "'legend': {^' ': {'thing': 'vase'}}}", "cannot be a symbol"},
        {KITTED "'legend': {^',': {'thing': 'vase'}}}", "cannot be a symbol"},
        {KITTED "'legend': {^'ad': {'thing': 'vase'}}}", "one character"},
        {KITTED "'legend': {^'': {'thing': 'vase'}}}", "one character"},
        {KITTED "'legend': {'a': {'thing': ^'crate'}}}", "cannot be 'crate'"},
        {KITTED "'legend': {'a': {'thing': ^'pie'}}}", "list it in 'big'"},
        {KITTED "'legend': {'a': {'thing': 'vase', 'hp': ^3}}}", "from 1 to 2"},
        {KITTED "'legend': {'a': ^{'thing': 'box'}}}", "add 'color'"},
        {KITTED "'legend': {'a': {'thing': 'vase', ^'color': 'red'}}}", "takes no 'color'"},
        {KITTED "'legend': {'a': {'thing': ^'vaze'}}, 'board': {'cells': ['a..', '...']}}",
         "did you mean 'vase'?"},
        {KITTED "'legend': {'a': {'thing': 'vase'}}, 'board': {'floor': ['.^a.', '...']}}",
         "belongs in the layer 'cells'"},
        {KITTED "'board': {'cells': ['.^a.', '...']}}", "is not in 'legend'"},
        {SWAP "'legend': {'a': {'thing': ^'vase'}}}", "add 'kit'"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(big_things_are_checked)
{
    static const Refusal refusals[] = {
        {KITTED "'big': [{'thing': ^'vase', 'at': 'a1'}]}", "a symbol in 'legend'"},
        {KITTED "'big': [{'thing': 'pie', 'at': ^'c1'}]}", "leaves the board"},
        {KITTED "'big': [{'thing': 'pie', 'at': ^'d1'}]}", "outside the board"},
        {KITTED "'big': [{'thing': 'pie', 'at': 'a1'}, {'thing': 'pie', 'at': ^'b1'}]}",
         "overlaps 'pie' on b1"},
        {KITTED "'big': [^{'thing': 'shell', 'at': 'a1'}]}", "add 'size'"},
        {KITTED "'big': [{'thing': 'pie', 'at': 'a1', 'size': ^[1, 2]}]}", "the size [2, 2]"},
        {KITTED "'big': [{'thing': 'shell', 'at': 'a1', 'size': [1, 1], ^'colors': []}]}",
         "is 'each'"},
        {KITTED "'big': [{'thing': 'pie', 'at': ^'a1'}], 'board': {'cells': ['...', '.#.']}}",
         "lies on b2"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(drops_are_checked)
{
    static const Refusal refusals[] = {
        {KITTED "'drops': [^{'piece': 'vase'}]}", "when it comes"},
        {KITTED "'drops': [{'piece': 'vase', 'every': 1, ^'nth': 2}]}", "not both"},
        {KITTED "'drops': [{'piece': ^'pie', 'every': 1}]}", "cannot drop"},
        {KITTED "'drops': [{'piece': 'vase', 'nth': 1, ^'color': 'red'}]}", "takes no 'color'"},
        {KITTED "'drops': [{'piece': 'prism', 'nth': 1, ^'color': 'red'}]}", "takes no 'color'"},
        {KITTED "'drops': [{'piece': 'vase', 'chance': ^0}]}", "0.01 to 100"},
        {KITTED "'drops': [{'piece': 'vase', 'chance': ^100.01}]}", "0.01 to 100"},
        {KITTED "'drops': [{'piece': 'vase', 'chance': ^0.125}]}", "2 decimals"},
        {KITTED "'drops': [{'piece': 'vase', 'chance': ^'5%'}]}", "without quotes"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(spawns_and_the_tutorial_are_checked)
{
    static const Refusal refusals[] = {
        {SWAP "'spawns': [{'at': ['a1']}, {'at': ['b1', ^'a1']}]}", "earlier item"},
        {SWAP "'spawns': [{'at': ['a1'], 'colors': ^{}}]}", "at least one colour"},
        {SWAP "'spawns': [{'at': ['a1'], 'first': 'rG^s'}]}", "not a colour"},
        {SWAP "'tutorial': [{'move': ^'a1-b2'}]}", "next to each other"},
        {SWAP "'tutorial': [{'move': ^'a1-a1'}]}", "next to each other"},
        {SWAP "'tutorial': [{'move': ^'shuffle'}]}", "next to each other"},
        {SWAP "'tutorial': [{'move': ^'c1-d1'}]}", "d1 is outside"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(keys_of_the_other_mode_are_refused)
{
    static const Refusal refusals[] = {
        {SWAP "'rules': {^'bag': true}}", "'falling'"},
        {FALLING "^'rules': {'refill': false}}", "'swap'"},
        {FALLING "'rules': {'bag': true, ^'refill': false}}", "'swap'"},
        {FALLING "'points': {^'piece': 1}}", "'swap'"},
        {FALLING "^'legend': {}}", "'swap'"},
    };
    expect_refusals(MS_CODE_UNKNOWN_KEY, refusals, MS_LENGTH(refusals));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_stand_for_tiles_in_either_case),
        cmocka_unit_test(an_entry_that_no_cell_used_is_kept_and_an_erased_one_is_not),
        cmocka_unit_test(a_big_thing_has_a_tile_on_each_cell_and_leaves_other_layers_free),
        cmocka_unit_test(the_rules_of_a_level_win_over_those_of_its_kit_and_stay),
        cmocka_unit_test(a_chance_is_exact_in_hundredths),
        cmocka_unit_test(a_kit_by_path_needs_the_other_function),
        cmocka_unit_test(the_key_kit_is_checked),
        cmocka_unit_test(the_legend_is_checked),
        cmocka_unit_test(big_things_are_checked),
        cmocka_unit_test(drops_are_checked),
        cmocka_unit_test(spawns_and_the_tutorial_are_checked),
        cmocka_unit_test(keys_of_the_other_mode_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
