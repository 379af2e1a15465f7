/* The table of things, against what the level format promises. */
#include "support/levels.h"
#include "support/testing.h"

static void expect_symbols(MsMode mode, MsLayer layer, const char *expected)
{
    g_autoptr(GString) symbols = g_string_new(NULL);
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        MsTile tile;
        if (!ms_tile_parse(mode, layer, (char)byte, &tile))
            continue;
        assert_int_equal(ms_tile_symbol(mode, layer, tile), g_ascii_tolower((char)byte));
        if (!g_ascii_isupper(byte))
            g_string_append_c(symbols, (char)byte);
    }
    assert_string_equal(symbols->str, expected);
}

static void expect_names(MsMode mode, MsTrait trait, const char *expected)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        if (ms_thing_in_mode(thing, mode) && ms_thing_has(NULL, thing, trait))
            g_string_append_printf(names, "%s ", ms_thing_name(thing));
    assert_string_equal(g_strchomp(names->str), expected);
}

TEST(each_layer_has_its_symbols)
{
    expect_symbols(MS_MODE_SWAP, MS_LAYER_CELLS, "#*.12345:@_bcgmoprswy");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_SPECIALS, "%+-.|");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_BURIED, ".");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_WALLS, "+._|");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_GRAVITY, ".<>^");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_FLOOR, ".123~");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_LOCKS, ".123");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_SPAWNERS, ".v");
    expect_symbols(MS_MODE_SWAP, MS_LAYER_EXITS, ".v");
    expect_symbols(MS_MODE_FALLING, MS_LAYER_CELLS, "#.x");
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        assert_int_equal(ms_layer_in_mode(layer, MS_MODE_FALLING), layer == MS_LAYER_CELLS);
}

TEST(goals_and_drops_take_these_things)
{
    expect_names(MS_MODE_SWAP, MS_TRAIT_GOAL,
                 "score red green blue yellow purple orange cyan white crate jelly lock stone moss "
                 "cargo carpet row column bomb prism homing");
    expect_names(MS_MODE_SWAP, MS_TRAIT_GOAL_ALL, "crate jelly lock stone moss cargo carpet");
    expect_names(
        MS_MODE_SWAP, MS_TRAIT_DROPS,
        "red green blue yellow purple orange cyan white stone cargo row column bomb prism homing");
    expect_names(MS_MODE_FALLING, MS_TRAIT_GOAL, "score lines brick");
    expect_names(MS_MODE_FALLING, MS_TRAIT_GOAL_ALL, "brick");
}

TEST(every_thing_has_its_own_name_and_words_for_people)
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++) {
        assert_non_null(ms_thing_info(NULL, thing)->title);
        assert_non_null(ms_thing_info(NULL, thing)->help);
        for (int other = 0; other < thing; other++)
            assert_string_not_equal(ms_thing_name(thing), ms_thing_name(other));
    }
    assert_null(ms_thing_name((MsThing)MS_BUILT_IN_COUNT));
    assert_null(ms_thing_name((MsThing)-1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_has_its_symbols),
        cmocka_unit_test(goals_and_drops_take_these_things),
        cmocka_unit_test(every_thing_has_its_own_name_and_words_for_people),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
