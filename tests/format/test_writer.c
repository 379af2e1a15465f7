/* The canonical form, and that nothing is lost between writing and reading. */
#include "format/any_level.h"
#include "format/likeness.h"
#include "format/refusals.h"
#include "format/writer.h"
#include "source_root.h"
#include "support/testing.h"

static void expect_canonical(const char *path)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(MsLevel) level = ms_level_read(text, strlen(text), NULL);
    assert_non_null(level);
    g_autofree char *written = ms_level_write(level);
    assert_string_equal(written, text);
}

static void expect_written(const char *json, const char *part)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_autofree char *written = ms_level_write(level);
    g_autofree char *wanted = test_json(part);
    if (!strstr(written, wanted))
        fail_msg("%s\nis not in\n%s", wanted, written);
}

TEST(a_canonical_file_keeps_its_bytes)
{
    expect_canonical(MS_SOURCE_ROOT "/tests/format/canonical/swap.json");
    expect_canonical(MS_SOURCE_ROOT "/tests/format/canonical/falling.json");
}

TEST(defaults_are_left_out_but_colors_is_not)
{
    expect_written(SWAP "'mode': 'swap', 'notes': '', 'stars': [], 'boosters': {'hint': 0}, "
                        "'rules': {'refill': true}, 'board': {'floor': ['...', '...']}}",
                   "{\n  'version': 1,\n  'width': 3,\n  'height': 2,\n  'colors': 5,\n"
                   "  'moves': 9,\n  'goals': {\n    'red': 1\n  }\n}\n");
    expect_written(FALLING "'fallMs': 800, 'sequence': ''}", "'height': 4,\n  'moves': 9");
}

TEST(what_differs_from_absence_is_kept)
{
    expect_written(SWAP "'board': {'spawners': ['...', '...']}}", "'spawners': [\n      '...',");
    expect_written(SWAP "'name': ''}", "'name': '',");
    expect_written(SWAP "'meta': { }}", "'meta': {}\n");
}

TEST(colors_is_a_number_only_for_even_weights_on_the_first)
{
    expect_written(SWAP "'colors': {'green': 1, 'red': 1}}", "'colors': 2,");
    expect_written(SWAP "'colors': {'green': 2, 'red': 2}}", "{\n    'red': 2,\n    'green': 2\n");
    expect_written(SWAP "'colors': {'blue': 1, 'red': 1}}", "{\n    'red': 1,\n    'blue': 1\n");
}

TEST(sets_get_one_order)
{
    expect_written(SWAP "'solutions': {'10': '', '9': ''}}", "'9': '',\n    '10': ''");
    expect_written(SWAP "'ignore': ['dead-cell', 'starved-cell', 'dead-cell']}",
                   "['starved-cell', 'dead-cell']");
    expect_written(SWAP "'drops': [{'at': ['a2', 'c1'], 'every': 1, 'piece': 'row'}]}",
                   "{'piece': 'row', 'every': 1, 'at': ['c1', 'a2']}");
}

TEST(meta_is_laid_out_whatever_its_white_space)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 3, 3);
    level->meta = test_json(" {\r\n'b' : [ 1 ,\t'x y' ] , 'a':{ } }\n");
    g_autofree char *written = ms_level_write(level);
    g_autofree char *wanted = test_json("'meta': {\n    'b': [1, 'x y'],\n    'a': {}\n  }\n}\n");
    assert_true(g_str_has_suffix(written, wanted));
}

TEST(any_level_comes_back_the_same)
{
    for (uint32_t seed = 0; seed < 1000; seed++) {
        g_autoptr(MsLevel) level = any_level(seed);
        g_autofree char *text = ms_level_write(level);
        g_autoptr(MsLevel) back = ms_level_read(text, strlen(text), NULL);
        if (!back || !test_levels_equal(level, back) || !same_kit_keys(level, back))
            fail_msg("seed %u does not come back from\n%s", seed, text);
        g_autofree char *again = ms_level_write(back);
        assert_string_equal(again, text);
    }
}

static int count_changed_lines(const char *before, const MsLevel *level)
{
    g_autofree char *after = ms_level_write(level);
    g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
    g_auto(GStrv) new_lines = g_strsplit(after, "\n", -1);
    assert_int_equal(g_strv_length(old_lines), g_strv_length(new_lines));
    int changed = 0;
    for (int i = 0; old_lines[i]; i++)
        changed += strcmp(old_lines[i], new_lines[i]) != 0;
    return changed;
}

TEST(painting_one_cell_changes_one_line_and_reverting_none)
{
    g_autoptr(MsLevel) level = test_level(SWAP "'board': {'cells': ['#..', '.r.']}}");
    g_autofree char *before = ms_level_write(level);
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile old = ms_board_get(&level->board, MS_LAYER_CELLS, cell);
        ms_board_set(&level->board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_MOSS));
        assert_int_equal(count_changed_lines(before, level), 1);
        ms_board_set(&level->board, MS_LAYER_CELLS, cell, old);
        assert_int_equal(count_changed_lines(before, level), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canonical_file_keeps_its_bytes),
        cmocka_unit_test(defaults_are_left_out_but_colors_is_not),
        cmocka_unit_test(what_differs_from_absence_is_kept),
        cmocka_unit_test(colors_is_a_number_only_for_even_weights_on_the_first),
        cmocka_unit_test(sets_get_one_order),
        cmocka_unit_test(meta_is_laid_out_whatever_its_white_space),
        cmocka_unit_test(any_level_comes_back_the_same),
        cmocka_unit_test(painting_one_cell_changes_one_line_and_reverting_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
