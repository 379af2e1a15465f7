/* What a level's text means, however it is spelled, and where its values stand. */
#include "format/refusals.h"
#include "format/source.h"
#include "support/testing.h"

static void expect_same(const char *clean, const char *variant)
{
    g_autoptr(MsLevel) a = test_level(clean);
    g_autoptr(MsLevel) b = test_level(variant);
    assert_true(test_levels_equal(a, b));
}

static void expect_tile(const MsLevel *level, MsLayer layer, MsCell cell, MsThing thing, int depth)
{
    assert_int_equal(ms_board_get(&level->board, layer, cell).thing, thing);
    assert_int_equal(ms_board_get(&level->board, layer, cell).depth, depth);
}

TEST(absent_keys_have_their_defaults)
{
    expect_same(BARE "'moves': 9, 'goals': {'red': 1}}",
                SWAP "'mode': 'swap', 'colors': 5, 'stars': [], 'ignore': [], 'solutions': {}, "
                     "'boosters': {'hint': 0}, 'portals': [], 'drops': [], 'notes': '', 'rules': "
                     "{'specials': true, 'refill': true, 'speedUp': false, 'match': 'lines', "
                     "'deadlock': 'shuffle'}, 'board': {'cells': ['...', '...']}}");
    expect_same(FALLING "'board': {}}",
                FALLING "'fallMs': 800, 'sequence': '', 'shapes': "
                        "{'I': 1, 'O': 1, 'T': 1, 'S': 1, 'Z': 1, 'J': 1, 'L': 1}}");
}

TEST(null_is_absent)
{
    expect_same(SWAP "'colors': 2}",
                SWAP "'$schema': null, 'mode': null, 'name': null, 'seconds': null, 'seeds': null, "
                     "'target': null, 'meta': null, 'fallMs': null, 'solutions': {'1': null}, "
                     "'colors': {'red': 1, 'green': 1, 'blue': null}, 'rules': {'refill': null}, "
                     "'board': {'cells': null, 'spawners': null}}");
}

TEST(marks_line_ends_and_key_order_make_no_difference)
{
    expect_same(SWAP "'meta': {'a': [1, 2]}}",
                "\xEF\xBB\xBF\r\n{\t'meta' : {\r\n'a':[ 1,\r2 ]},\r\n'goals':{'red':1},\r'moves':9,"
                "\n'height':2,'width':3,'version':1}\r\n\r\n");
}

TEST(letter_case_makes_no_difference)
{
    expect_same(BARE "'moves': 9, 'goals': {'crate': 'all'}, 'rules': {'match': 'connected'}, "
                     "'drops': [{'piece': 'bomb', 'every': 1, 'atOnce': 1, 'at': ['b1']}], "
                     "'solutions': {'1': 'a1-b1'}, 'ignore': ['dead-cell'], "
                     "'board': {'cells': ['rsm', '...'], 'exits': ['...', 'v..']}}",
                BARE "'MOVES': 9, 'Goals': {'Crate': 'ALL'}, 'Rules': {'Match': 'Connected'}, "
                     "'Drops': [{'Piece': 'BOMB', 'Every': 1, 'atonce': 1, 'AT': ['B1']}], "
                     "'Solutions': {'1': 'A1-B1'}, 'Ignore': ['Dead-Cell'], 'Mode': 'SWAP', "
                     "'Board': {'Cells': ['RSM', '...'], 'EXITS': ['...', 'V..']}}");
    expect_same(FALLING "'sequence': 'IOT', 'shapes': {'I': 2}}",
                FALLING "'sequence': 'iOt', 'shapes': {'i': 2}}");
}

TEST(a_whole_number_may_be_spelled_in_any_way)
{
    const char *twenties[] = {
        "20.0",   "2e1",     "2E+1",
        "200e-1", "0.020e3", "20.0000000000000000000000000000000000000000000000000000000000000000"};
    for (int i = 0; i < MS_LENGTH(twenties); i++) {
        g_autofree char *text = g_strconcat(SWAP "'seeds': [-0.0, ", twenties[i], "]}", NULL);
        expect_same(SWAP "'seeds': [0, 20]}", text);
    }
}

TEST(escapes_are_decoded)
{
    g_autoptr(MsLevel) level =
        test_level(SWAP "'n\\u0061me': '\\u00e9\\ud83c\\uDF6C\\/\\n\\\\u0000'}");
    assert_string_equal(ms_level_name(level), "é🍬/\n\\u0000");
}

TEST(the_text_needs_no_terminator)
{
    g_autofree char *text = test_json(SWAP "'name': 'x'}");
    g_autofree char *exact = g_memdup2(text, strlen(text));
    g_autoptr(MsLevel) level = ms_level_read(exact, strlen(text), NULL);
    assert_non_null(level);
    assert_null(ms_level_read(exact, strlen(text) - 1, NULL));
}

TEST(symbols_become_tiles)
{
    g_autoptr(MsLevel) level = test_level(
        SWAP "'board': {'cells': ['_5@', ':w.'], 'specials': ['...', '.|+'], "
             "'floor': ['~3.', '...'], 'locks': ['..2', '...'], 'spawners': ['...', '...']}}");
    expect_tile(level, MS_LAYER_CELLS, (MsCell){0, 0}, MS_THING_NONE, 0);
    expect_tile(level, MS_LAYER_CELLS, (MsCell){1, 0}, MS_THING_CRATE, 5);
    expect_tile(level, MS_LAYER_CELLS, (MsCell){0, 1}, MS_THING_GAP, 1);
    expect_tile(level, MS_LAYER_CELLS, (MsCell){2, 1}, MS_THING_DEALT, 1);
    expect_tile(level, MS_LAYER_SPECIALS, (MsCell){1, 1}, MS_THING_COLUMN, 1);
    expect_tile(level, MS_LAYER_FLOOR, (MsCell){0, 0}, MS_THING_CARPET, 1);
    expect_tile(level, MS_LAYER_FLOOR, (MsCell){1, 0}, MS_THING_JELLY, 3);
    expect_tile(level, MS_LAYER_LOCKS, (MsCell){2, 0}, MS_THING_LOCK, 2);
    assert_true(level->painted_spawners);
    assert_false(level->painted_exits);
}

TEST(design_errors_are_read)
{
    g_autoptr(MsLevel) level =
        test_level(SWAP "'portals': [{'from': 'a2', 'to': 'a2'}], 'solutions': {'5': 'what?'}, "
                        "'board': {'cells': ['rrr', '#..'], 'floor': ['...', '1..']}}");
    assert_int_equal(level->portal_count, 1);
    assert_string_equal(ms_level_solution(level, 5), "what?");
    expect_tile(level, MS_LAYER_FLOOR, (MsCell){0, 1}, MS_THING_JELLY, 1);
}

static MsSource *read_source(const char *json)
{
    g_autofree char *text = test_json(json);
    MsSource *source;
    ms_level_free(ms_level_read_source(text, strlen(text), NULL, &source));
    return source;
}

TEST(places_are_located)
{
    static const struct {
        const char *place, *cell;
        int line, column;
    } cases[] = {
        {"goals/crate", NULL, 2, 26},
        {"goals/moss", NULL, 2, 10},
        {"seeds/1", NULL, 3, 14},
        {"seeds/2", NULL, 3, 10},
        {"solutions/42", NULL, 3, 39},
        {"portals/0", NULL, 4, 13},
        {"portals/0", "a1", 5, 22},
        {"board/floor", "c2", 6, 26},
        {"board/cells", "b1", 5, 23},
        {"board/exits", "a2", 5, 29},
        {"board/floor", NULL, 6, 10},
        {"colors", NULL, 1, 1},
        {"", NULL, 1, 1},
    };
    MsSource *source = read_source(BARE "'moves': 9, 'colors': null,\n"
                                        "'Goals': {      'CRATE': 1},\n"
                                        "'seeds': [1, 42], 'solutions': {'42': ''},\n"
                                        "'portals': [{'from': 'a1', 'to': 'b1'}],\n"
                                        "'board': {'cells': ['...', '...'],\n"
                                        "'floor': ['...', '\\u007e.1']}}");
    for (int i = 0; i < MS_LENGTH(cases); i++) {
        g_auto(MsFindings) findings = {0};
        MsFinding *finding = ms_findings_add(&findings, MS_CODE_DEAD_CELL, cases[i].place, "x");
        MsCell cell;
        if (cases[i].cell && ms_cell_parse(cases[i].cell, &cell))
            ms_cell_set_add(&finding->cells, cell);
        ms_source_locate(source, &findings);
        expect_finding(finding, MS_CODE_DEAD_CELL, cases[i].line, cases[i].column, "x");
    }
    ms_source_free(source);
}

TEST(a_source_without_a_level_has_lines_and_keeps_positions)
{
    MsSource *source = read_source("\xEF\xBB\xBFone\r\n\rthree");
    const char *lines[] = {"one", "", "three"};
    size_t length;
    for (int i = 0; i < MS_LENGTH(lines); i++) {
        const char *line = ms_source_line(source, i + 1, &length);
        assert_int_equal(length, strlen(lines[i]));
        assert_memory_equal(line, lines[i], length);
    }
    assert_null(ms_source_line(source, 0, &length));
    assert_null(ms_source_line(source, 4, &length));

    g_auto(MsFindings) findings = {0};
    ms_findings_add(&findings, MS_CODE_BAD_JSON, "goals", "x")->line = 3;
    ms_findings_add(&findings, MS_CODE_BAD_JSON, "goals", "x");
    ms_source_locate(source, &findings);
    assert_int_equal(findings.items[0].line, 3);
    assert_int_equal(findings.items[1].line, 1);
    ms_source_free(source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absent_keys_have_their_defaults),
        cmocka_unit_test(null_is_absent),
        cmocka_unit_test(marks_line_ends_and_key_order_make_no_difference),
        cmocka_unit_test(letter_case_makes_no_difference),
        cmocka_unit_test(a_whole_number_may_be_spelled_in_any_way),
        cmocka_unit_test(escapes_are_decoded),
        cmocka_unit_test(the_text_needs_no_terminator),
        cmocka_unit_test(symbols_become_tiles),
        cmocka_unit_test(design_errors_are_read),
        cmocka_unit_test(places_are_located),
        cmocka_unit_test(a_source_without_a_level_has_lines_and_keeps_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
