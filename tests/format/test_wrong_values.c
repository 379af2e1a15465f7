/* Sound JSON that is not a level. */
#include "format/refusals.h"
#include "support/testing.h"

#define MOVES BARE "'goals': {'red': 1}, 'moves': "
#define GOALS BARE "'moves': 9, 'goals': "
#define AIMS "'moves': 9, 'goals': {'score': 1}, "

TEST(a_level_is_an_object_with_its_required_keys)
{
    static const Refusal refusals[] = {
        {"^[1]", "no Matchsmith level, which is an object"},
        {"^null", "no Matchsmith level"},
        {"^{" AIMS "'width': 3, 'height': 2}", "'version' is missing"},
        {"^{" AIMS "'version': 1, 'height': 2}", "'width' is missing"},
        {"{" AIMS "'version': 1, 'width': 3, 'height': ^null}", "'height' is missing"},
        {"^" BARE "'moves': 9}", "'goals' is missing"},
        {"^" MOVES "null}", "add 'moves' or 'seconds'"},
        {SWAP "'seconds': ^60}", "not both"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(only_version_1_is_read)
{
    static const Refusal newer[] = {
        {"{" AIMS "'width': 3, 'height': 2, 'version': ^2}", "upgrade"},
    };
    expect_refusals(MS_CODE_NEWER_VERSION, newer, MS_LENGTH(newer));
    static const Refusal refusals[] = {
        {"{" AIMS "'width': 3, 'height': 2, 'version': ^0}", "the number 1"},
        {"{" AIMS "'width': 3, 'height': 2, 'version': ^'1'}", "without quotes"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(numbers_are_whole_and_within_their_limits)
{
    static const Refusal refusals[] = {
        {MOVES "^0}", "'moves' must be a whole number from 1 to 999, not 0"},
        {MOVES "^1000}", "not 1000"},
        {MOVES "^-20}", "not -20"},
        {MOVES "^20.5}", "not 20.5"},
        {MOVES "^20.00000000000000000001}", "whole"},
        {MOVES "^4294967316}", "not 4294967316"},
        {MOVES "^18446744073709551636}", "whole"},
        {MOVES "^1e99999999999999999999}", "whole"},
        {MOVES "^1e-99999999999999999999}", "whole"},
        {MOVES "^true}", "not true"},
        {MOVES "^{}}", "not an object"},
        {MOVES "^'20'}", "remove the quotes around '20'"},
        {BARE "'goals': {'red': 1}, 'seconds': ^4}", "from 5 to 3600"},
        {"{" AIMS "'version': 1, 'width': 3, 'height': ^17}", "from 1 to 16"},
        {"{" AIMS "'version': 1, 'mode': 'falling', 'width': ^3, 'height': 32}", "from 4 to 16"},
        {FALLING "'fallMs': ^49}", "from 50 to 5000"},
        {SWAP "'boosters': {'hint': ^100}}", "from 0 to 99"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(goals_have_a_count_or_all)
{
    static const Refusal refusals[] = {
        {GOALS "^{}}", "at least one goal"},
        {GOALS "^{'red': null}}", "at least one goal"},
        {GOALS "^['red']}", "must be an object"},
        {GOALS "{'red': ^0}}", "from 1 to 1000000000"},
        {GOALS "{'crate': ^-1}}", "from 1 to 1000000000"},
        {GOALS "{'red': ^'all'}}", "'red' cannot be 'all'"},
        {GOALS "{'crate': ^'every'}}", "a count or 'all'"},
        {GOALS "{'crate': ^'5'}}", "remove the quotes"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(seeds_stars_target_solutions_and_ignore_are_checked)
{
    static const Refusal refusals[] = {
        {SWAP "'seeds': ^42}", "must be a list"},
        {SWAP "'seeds': ^[]}", "at least 1 item"},
        {SWAP "'seeds': [1, ^4294967296]}", "each item of 'seeds' must be"},
        {SWAP "'seeds': [^null]}", "not null"},
        {SWAP "'seeds': [7, 8, ^7.0]}", "seed 7 is repeated"},
        {SWAP "'stars': ^[1, 2, 3, 4]}", "has 4 items, but may have only 3"},
        {SWAP "'stars': [5, ^5]}", "must rise"},
        {SWAP "'target': ^{}}", "'winRate' is missing"},
        {SWAP "'target': {'winRate': ^50}}", "such as [40, 60]"},
        {SWAP "'target': {'winRate': [^0.4, 60]}}", "from 0 to 100"},
        {SWAP "'target': {'winRate': ^[60, 40]}}", "must have its low end first; write [40, 60]"},
        {SWAP "'solutions': {^'first': ''}}", "are seeds"},
        {SWAP "'solutions': {^'007': ''}}", "are seeds"},
        {SWAP "'solutions': {^'4294967296': ''}}", "are seeds"},
        {SWAP "'solutions': {'1': ^['a1-b1']}}", "must be text"},
        {SWAP "'ignore': [^'unsolvable']}", "choose from: starved-cell, "},
        {SWAP "'meta': ^[]}", "must be an object"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(the_keys_of_each_mode_are_checked)
{
    static const Refusal refusals[] = {
        {SWAP "'colors': ^9}", "from 2 to 8"},
        {SWAP "'colors': ^['red', 'blue']}", "not a list"},
        {SWAP "'colors': ^{'red': 1}}", "at least two colours"},
        {SWAP "'colors': {'red': 1, 'blue': ^0}}", "from 1 to 1000"},
        {SWAP "'rules': {'refill': ^'false'}}", "true or false"},
        {SWAP "'rules': {'match': ^'blob'}}", "choose from: lines, connected"},
        {FALLING "'shapes': ^{}}", "at least one shape"},
        {FALLING "'sequence': 'IO^Ü'}", "'Ü' is not a shape"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(portals_and_drops_are_checked)
{
    static const Refusal refusals[] = {
        {SWAP "'portals': [^'a1']}", "each item of 'portals' must be an object"},
        {SWAP "'portals': [^{'from': 'a1'}]}", "'to' is missing"},
        {SWAP "'portals': [{'from': ^'a1x', 'to': 'b1'}]}", "name of a cell"},
        {SWAP "'portals': [{'from': 'a1', 'to': ^'z99'}]}", "last cell is c2"},
        {SWAP "'portals': [{'from': 'a2', 'to': 'b1'}, {'from': 'c2', 'to': ^'B1'}]}",
         "already has b1 as its 'to'"},
        {SWAP "'drops': [{'piece': ^'crate', 'every': 1}]}", "stone, cargo, row"},
        {SWAP "'drops': [^{'piece': 'cargo'}]}", "add 'every'"},
        {SWAP "'drops': [{'piece': 'cargo', 'every': 1, 'total': ^0}]}", "from 1 to 1000000"},
        {SWAP "'drops': [{'piece': 'cargo', 'every': 1, 'at': ^[]}]}", "at least 1"},
        {SWAP "'drops': [{'piece': 'cargo', 'every': 1, 'at': [^'a3']}]}", "outside the board"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(layers_have_the_boards_size_and_their_own_symbols)
{
    static const Refusal refusals[] = {
        {SWAP "'board': ^['...', '...']}", "{'cells': [...]}"},
        {SWAP "'board': {'cells': ^['...']}}", "has 1 row, but the height is 2"},
        {SWAP "'board': {'cells': ^['...', '...', '...']}}", "has 3 rows"},
        {SWAP "'board': {'floor': ['...', ^'..']}}", "row 2 of 'floor' has 2 symbols"},
        {SWAP "'board': {'floor': [^'....', '...']}}", "4 symbols, but the width is 3"},
        {SWAP "'board': {'cells': ['...', ^111]}}", "must be text"},
        {SWAP "'board': {'cells': ['...', '\\u0023^!!']}}", "'!' is not a symbol"},
        {SWAP "'board': {'cells': ['.^….', '...']}}", "'…' is not a symbol"},
        {SWAP "'board': {'cells': ['.^~.', '...']}}", "belongs in the layer 'floor'"},
        {SWAP "'board': {'locks': ['..^4', '...']}}", "which takes: . 1 2 3"},
        {FALLING "'board': {'cells': ['....', '....', '....', '.^_..']}}", "takes: # . x"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(text_is_limited_in_characters_and_holds_no_zero)
{
    static const Refusal refusals[] = {
        {SWAP "'name': ^7}", "must be text"},
        {SWAP "'name': 'a\\\\^\\u0000b'}", "cannot hold \\u0000"},
        {SWAP "'name^\\u0000x': 'a'}", "cannot hold \\u0000"},
        {SWAP "'meta': {'a': '^\\u0000'}}", "cannot hold \\u0000"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));

    g_autoptr(GString) name = g_string_new(NULL);
    for (int i = 0; i < MS_MAX_NAME; i++)
        g_string_append(name, "糖");
    g_autofree char *longest = g_strconcat(SWAP "'name': '", name->str, "'}", NULL);
    g_autofree char *longer = g_strconcat(SWAP "'name': ^'x", name->str, "'}", NULL);
    ms_level_free(test_level(longest));
    expect_refusals(MS_CODE_BAD_VALUE, &(Refusal){longer, "has 201 characters"}, 1);
}

TEST(an_unknown_key_gets_the_nearest_known_one)
{
    static const Refusal refusals[] = {
        {SWAP "^'colours': 4}", "did you mean 'colors'? Your game"},
        {SWAP "^'seed': 4}", "did you mean 'seeds'"},
        {SWAP "^'nmae': null}", "did you mean 'name'"},
        {SWAP "^'moveLimit': 4}", "did you mean 'moves'"},
        {SWAP "^'author': 'me'}", "goes in 'meta'"},
        {SWAP "'rules': {^'speed_up': true}}", "did you mean 'speedUp'"},
        {SWAP "'boosters': {^'rocket': 1}}", "the keys here are hint, shuffle, hammer, swap."},
        {GOALS "{^'crates': 1}}", "did you mean 'crate'"},
        {GOALS "{^'spawner': 1}}", "unknown key"},
    };
    expect_refusals(MS_CODE_UNKNOWN_KEY, refusals, MS_LENGTH(refusals));
}

TEST(a_key_of_the_other_mode_is_named)
{
    static const Refusal refusals[] = {
        {SWAP "^'fallMs': 500}", "only for levels with 'mode': 'falling'"},
        {GOALS "{^'lines': 1}}", "only for levels with 'mode': 'falling'"},
        {FALLING "^'colors': 4}", "only for levels with 'mode': 'swap'"},
        {FALLING "'board': {^'floor': []}}", "only for levels with 'mode': 'swap'"},
    };
    expect_refusals(MS_CODE_UNKNOWN_KEY, refusals, MS_LENGTH(refusals));
}

TEST(a_repeated_key_is_refused_at_its_second_use)
{
    static const Refusal refusals[] = {
        {SWAP "^'moves': 9}", "'moves' is repeated"},
        {SWAP "'name': null, ^'NAME': 'x'}", "'NAME' is repeated"},
        {GOALS "{'red': 1, ^'r\\u0065d': 2}}", "is repeated"},
        {SWAP "'solutions': {'1': '', '0': '', ^'1': ''}}", "'1' is repeated"},
        {SWAP "'meta': {'a': [{'k': 1, 'K': 2, ^'k': 3}]}}", "'k' is repeated"},
    };
    expect_refusals(MS_CODE_DUPLICATE_KEY, refusals, MS_LENGTH(refusals));
}

TEST(a_wrong_mode_or_size_causes_no_other_error)
{
    static const Refusal refusals[] = {
        {"{'version': 1, 'mode': ^'fall', 'width': 2, 'height': 20, 'moves': 9, 'fallMs': 50, "
         "'goals': {'lines': 1}}",
         "choose from: swap, falling"},
        {"{" AIMS "'version': 1, 'mode': ^1, 'width': 2, 'height': 1, 'board': {'cells': ['xr']}}",
         "cannot be 1"},
        {"{" AIMS "'version': 1, 'width': ^'3', 'height': 1, 'board': {'cells': ['...']}, "
         "'portals': [{'from': 'c1', 'to': 'a1'}]}",
         "remove the quotes"},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(quoted_text_is_short_and_safe_to_print)
{
    static const Refusal refusals[] = {
        {SWAP "^'\\u001b[2J\xC2\x9B\x7F\u2028%n': 1}", "'\\u001b[2J\\u009b\\u007f\\u2028%n'"},
        {SWAP "^'a_key_that_is_far_too_long_to_be_quote糖糖糖': 1}", "to_be_quote糖…;"},
    };
    expect_refusals(MS_CODE_UNKNOWN_KEY, refusals, MS_LENGTH(refusals));
}

TEST(all_wrong_values_come_in_one_run_in_the_order_of_the_text)
{
    g_autofree char *text = test_json("{'board': {'cells': ['.?', '.']},\n"
                                      " 'goals': {'red': '5', 'red': 1},\n"
                                      " 'name': '\\u0000', 'mvoes': 1, 'moves': 0,\n"
                                      " 'width': 2, 'height': 2, 'version': 3}");
    g_auto(MsFindings) findings = refuse(text, strlen(text));
    assert_int_equal(findings.count, 8);
    expect_finding(&findings.items[0], MS_CODE_BAD_VALUE, 1, 24, "not a symbol");
    expect_finding(&findings.items[1], MS_CODE_BAD_VALUE, 1, 28, "1 symbol,");
    expect_finding(&findings.items[2], MS_CODE_BAD_VALUE, 2, 19, "quotes");
    expect_finding(&findings.items[3], MS_CODE_DUPLICATE_KEY, 2, 24, "repeated");
    expect_finding(&findings.items[4], MS_CODE_BAD_VALUE, 3, 11, "u0000");
    expect_finding(&findings.items[5], MS_CODE_UNKNOWN_KEY, 3, 20, "moves");
    expect_finding(&findings.items[6], MS_CODE_BAD_VALUE, 3, 41, "from 1 to 999");
    expect_finding(&findings.items[7], MS_CODE_NEWER_VERSION, 4, 38, "version 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_an_object_with_its_required_keys),
        cmocka_unit_test(only_version_1_is_read),
        cmocka_unit_test(numbers_are_whole_and_within_their_limits),
        cmocka_unit_test(goals_have_a_count_or_all),
        cmocka_unit_test(seeds_stars_target_solutions_and_ignore_are_checked),
        cmocka_unit_test(the_keys_of_each_mode_are_checked),
        cmocka_unit_test(portals_and_drops_are_checked),
        cmocka_unit_test(layers_have_the_boards_size_and_their_own_symbols),
        cmocka_unit_test(text_is_limited_in_characters_and_holds_no_zero),
        cmocka_unit_test(an_unknown_key_gets_the_nearest_known_one),
        cmocka_unit_test(a_key_of_the_other_mode_is_named),
        cmocka_unit_test(a_repeated_key_is_refused_at_its_second_use),
        cmocka_unit_test(a_wrong_mode_or_size_causes_no_other_error),
        cmocka_unit_test(quoted_text_is_short_and_safe_to_print),
        cmocka_unit_test(all_wrong_values_come_in_one_run_in_the_order_of_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
