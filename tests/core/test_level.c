/* What a level and its board answer. */
#include "support/levels.h"
#include "support/testing.h"

#define LEVEL "{'version': 1, 'width': 3, 'height': 3, 'moves': 9, 'goals': {'crate': 'all'}, "

static void expect_cells(const MsBoard *board, MsThing thing, const char *names)
{
    MsCellSet cells = ms_board_find(board, thing);
    g_autofree char *found = ms_cell_set_describe(&cells);
    assert_string_equal(found, names);
}

static void expect_flow(const char *json, const char *spawners, const char *exits)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsBoard board;
    ms_level_full_board(level, &board);
    expect_cells(&board, MS_THING_SPAWNER, spawners);
    expect_cells(&board, MS_THING_EXIT, exits);
}

TEST(default_spawners_and_exits_are_at_the_open_ends_of_columns)
{
    expect_flow(LEVEL "'board': {'cells': ['1:#', '#.#', '.:#']}}", "a1 and b2", "b2 and a3");
}

TEST(a_portal_takes_the_place_of_a_default_spawner_and_exit)
{
    expect_flow(LEVEL "'portals': [{'from': 'a3', 'to': 'c1'}]}", "a1 and b1", "b3 and c3");
}

TEST(a_painted_layer_replaces_the_defaults_even_when_empty)
{
    expect_flow(LEVEL "'board': {'spawners': ['...', '.v.', '...'], "
                      "'exits': ['...', '...', '...']}}",
                "b2", "");
    expect_flow("{'version': 1, 'mode': 'falling', 'width': 4, 'height': 4, 'moves': 9, "
                "'goals': {'lines': 1}}",
                "", "");
}

TEST(each_layer_needs_the_right_thing_under_it)
{
    g_autoptr(MsLevel) level = test_level(LEVEL "'board': {'cells': ['.r*', 's1_', '#:@']}}");
    const char *supported[MS_LAYER_COUNT] = {"111111111", "110000000", "111111001",
                                             "111100001", "111111001", "111111001",
                                             "111111001", "111111111", "111111111"};
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &level->board)
            assert_int_equal(ms_board_supports(&level->board, level->kit, layer, cell),
                             supported[layer][3 * cell.y + cell.x] == '1');
    assert_false(ms_board_is_open(&level->board, (MsCell){3, 0}));
}

TEST(solutions_are_kept_by_rising_seed)
{
    g_autoptr(MsLevel) level = test_level(LEVEL "'solutions': {'5': 'five', '7': 'seven'}}");
    ms_level_set_solution(level, UINT32_MAX, "last");
    ms_level_set_solution(level, 0, "first");
    ms_level_set_solution(level, 7, NULL);
    ms_level_set_solution(level, 6, NULL);
    ms_level_set_solution(level, 5, ms_level_solution(level, 5));

    const char *moves[] = {"first", "five", "last"};
    assert_int_equal(level->solution_count, MS_LENGTH(moves));
    for (int i = 0; i < MS_LENGTH(moves); i++)
        assert_string_equal(level->solutions[i].moves, moves[i]);
    assert_null(ms_level_solution(level, 7));
}

TEST(a_copy_outlives_its_original)
{
    const char *json = LEVEL "'$schema': 's', 'name': 'n', 'notes': 'o', 'meta': {'a': 1}, "
                             "'solutions': {'1': 'a1-b1'}}";
    MsLevel *original = test_level(json);
    g_autoptr(MsLevel) copy = ms_level_copy(original);
    ms_level_free(original);
    g_autoptr(MsLevel) expected = test_level(json);
    assert_true(test_levels_equal(copy, expected));
}

TEST(the_public_questions_are_answered)
{
    g_autoptr(MsLevel) level =
        test_level(LEVEL "'meta': {'a': [1, 2]}, 'portals': [{'from': 'a3', 'to': 'c2'}]}");
    assert_int_equal(ms_level_mode(level), MS_MODE_SWAP);
    assert_int_equal(ms_level_width(level) * ms_level_height(level), 9);
    assert_null(ms_level_name(level));
    assert_string_equal(ms_level_meta(level), "{\"a\":[1,2]}");

    MsCell to;
    assert_false(ms_level_portal(level, 2, 1, &to.x, &to.y));
    assert_true(ms_level_portal(level, 0, 2, &to.x, &to.y));
    assert_true(ms_cell_equal(to, (MsCell){2, 1}));
}

TEST(a_play_takes_one_of_the_seeds_or_a_fresh_one)
{
    g_autoptr(MsLevel) seeded = test_level(LEVEL "'seeds': [7, 8]}");
    g_autoptr(MsLevel) unseeded = test_level(LEVEL "'seeds': null}");
    assert_int_equal(ms_level_pick_seed(seeded, 10), 7);
    assert_int_equal(ms_level_pick_seed(seeded, UINT32_MAX), 8);
    assert_int_equal(ms_level_pick_seed(unseeded, 10), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_spawners_and_exits_are_at_the_open_ends_of_columns),
        cmocka_unit_test(a_portal_takes_the_place_of_a_default_spawner_and_exit),
        cmocka_unit_test(a_painted_layer_replaces_the_defaults_even_when_empty),
        cmocka_unit_test(each_layer_needs_the_right_thing_under_it),
        cmocka_unit_test(solutions_are_kept_by_rising_seed),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(the_public_questions_are_answered),
        cmocka_unit_test(a_play_takes_one_of_the_seeds_or_a_fresh_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
