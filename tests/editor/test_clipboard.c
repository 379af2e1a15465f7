/* The clipboard's text, as the editor writes it and as people copy it. */
#include "core/random.h"
#include "editor/document/clipboard.h"
#include "sketch.h"
#include "support/random_level.h"

/* A level without a kit, to paste into. It is kept for all tests. */
static const MsLevel *plain(MsMode mode)
{
    static MsLevel *levels[MS_MODE_COUNT];
    if (!levels[mode])
        levels[mode] = ms_level_new_starter(mode, 4, 4);
    return levels[mode];
}

static void assert_reads(const char *text, const char *sketch)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    MsForeignValues foreign;
    if (!ms_clip_parse(text, plain(MS_MODE_SWAP), &clip, &foreign, &error))
        fail_msg("%s: %s", text, error->message);
    assert_int_equal(foreign.count, 0);
    g_autofree char *actual = sketch_of_clip(&clip, plain(MS_MODE_SWAP));
    assert_string_equal(actual, sketch);
}

static void assert_refused(const char *text, MsMode mode, const char *message)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    assert_false(ms_clip_parse(text, plain(mode), &clip, &(MsForeignValues){0}, &error));
    assert_string_equal(error->message, message);
}

TEST(a_grid_reads_the_same_from_wherever_it_was_copied)
{
    static const char *const texts[] = {
        "#r.\n.2:",
        "\uFEFF#R.\r\n.2:\r\n\r\n",
        "#r.\r.2:\r",
        "```text\n    #r.  \n\t.2:\n```\n",
        "# r .\n. 2 :\n",
        "#\tr\t\r\n\t2\t:\r\n",
        "#,r,\n,2,:\n",
        "#;r;.\n.;2;:\n",
        "\"#\",\"r\",\"\"\n\"\",\"2\",\":\"\n",
        "      \"#r.\",\n      \".2:\"\n",
        "[\"#r.\", \".2:\"]",
        "\"board\": {\n\t\"cells\": [\n\t\t\"#r.\",\n\t\t\".2:\"\n\t]\n},",
        "[\"#\",\"r\",\".\"],\r\n[\".\",\"2\",\":\"],\r\n",
        "[[\"#\", \"r\", \"\"], [\"\", 2, \":\"]]",
        "[\n\t['#', 'r', '.',],\n\t['.', '2', ':',],\n]",
        "[\n [\n  \"#\",\n  \"r\",\n  \".\"\n ],\n [\n  \".\",\n  2,\n  \":\"\n ]\n]",
        "\"grid\":\t[[\"#\", \"r\", \".\"], [\".\", \"2\", \":\"]]",
        "#,r,.,\n.,2,:,\n",
        "\"#\";\"r\";\n;2;\":\"\r\n",
        "\"#r.\",\n\".2:\",\n",
        "Cells:\n#r.\n.2:\n",
        ("{\"version\": 1, \"width\": 3, \"height\": 2, \"moves\": 1, \"goals\": {\"red\": 1},"
         "\"board\": {\"cells\": [\"#r.\", \".2:\"]}}"),
    };
    for (int i = 0; i < MS_LENGTH(texts); i++)
        assert_reads(texts[i], "#r./.2:");
}

TEST(blank_rows_of_a_spreadsheet_count)
{
    assert_reads("r\t\n\t\n\tg\n", "r./../.g");
    assert_reads("r,\n,\n,g\n", "r./../.g");
}

TEST(a_layer_by_itself_replaces_only_that_layer)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r#/locks/1.");
    MsClip clip;
    assert_true(ms_clip_parse("\"floor\": [\"~~\"]", plain(MS_MODE_SWAP), &clip,
                              &(MsForeignValues){0}, NULL));
    ms_level_paste(level, &clip, at("a1"));
    assert_sketch(level, "cells/r#/floor/~./locks/1.");
}

TEST(an_error_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "The clipboard holds no grid of symbols."},
        {"..\n.…", "Line 2: “…” is not a symbol of this level’s cells layer."},
        {"..\n.\xff", "Line 2: “\uFFFD” is not a symbol of this level’s cells layer."},
        {"...\n..", "Line 2: this row is 2 wide, but the first is 3."},
        {".................", "Line 1: a board has at most 16 columns and 16 rows."},
        {"floor\n1\t12", "Line 2: a field holds more than one symbol."},
        {"1,2,3,\n1,2,\n1,2,3", "Line 2: this row is 2 wide, but the first is 3."},
        {"[[1, 2],\n [1]]", "Line 2: this row is 1 wide, but the first is 2."},
        {"\"cells\": [\n\"..\",\n\"...\"]", "Line 3: this row is 3 wide, but the first is 2."},
        {"Well, this is a sentence that somebody copied by mistake",
         "Line 1: a table can have up to 64 different values, all of them short."},
        {"\"rg", "Line 1: a quotation mark is missing."},
        {"\"moves\": 3", "Line 1: copy either the whole level file or only rows of its board."},
        {"..\nportals\na1-c1", "Line 3: a portal is two cells of the grid, such as c6-f1."},
        {"..\n..\nfloor\n11", "The floor layer has fewer rows than another."},
    };
    for (int i = 0; i < MS_LENGTH(cases); i++)
        assert_refused(cases[i][0], MS_MODE_SWAP, cases[i][1]);
    assert_refused("xr", MS_MODE_FALLING,
                   "Line 1: “r” is not a symbol of this level’s cells layer.");
}

static char *copy_all(const MsLevel *level, MsClip *clip)
{
    MsArea whole = {0, 0, level->board.width, level->board.height};
    ms_level_copy_area(level, whole, MS_ALL_LAYERS, clip);
    return ms_clip_write(clip, level);
}

TEST(every_board_survives_the_clipboard)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        g_autoptr(MsLevel) level = random_level(seed);
        MsClip copied, read;
        g_autofree char *text = copy_all(level, &copied);
        assert_true(ms_clip_parse(text, level, &read, &(MsForeignValues){0}, NULL));
        assert_memory_equal(&read, &copied, sizeof read);
    }
}

TEST(damaged_text_gives_a_clip_that_pastes_or_an_error)
{
    static const char noise[] = "\n\r\t ,;:\"[]{}-.#rv19az\xe2\xff";
    MsRandom random = {1};
    int accepted = 0;
    for (uint32_t seed = 0; seed < 2000; seed++) {
        g_autoptr(MsLevel) level = random_small_level(seed);
        MsClip clip;
        g_autofree char *text = copy_all(level, &clip);
        text[ms_random_below(&random, (int)strlen(text))] =
            noise[ms_random_below(&random, sizeof noise)];

        g_autoptr(GError) error = NULL;
        if (ms_clip_parse(text, level, &clip, &(MsForeignValues){0}, &error)) {
            ms_level_paste(level, &clip, at("b2"));
            accepted++;
        } else {
            assert_true(g_utf8_validate(error->message, -1, NULL));
        }
    }
    assert_in_range(accepted, 100, 1900);
}

TEST(each_inner_array_is_a_row)
{
    assert_reads(
        "[\"r\",\"g\",\"b\",\"y\"],\n[\"g\",\"b\",\"y\",\"r\"],\n[\"b\",\"y\",\"r\",\"g\"]\n",
        "rgby/gbyr/byrg");
    assert_reads("[\"r\", \"g\"]", "rg");
    assert_reads("\"cells\": [\"r\", \"g\"]", "r/g");
}

/* `values` are those to be asked about. Each is answered with the next of `answers`, if any. */
static void assert_asks(const char *text, const char *values, const char *answers,
                        const char *sketch)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    MsForeignValues foreign;
    if (!ms_clip_parse(text, plain(MS_MODE_SWAP), &clip, &foreign, &error))
        fail_msg("%s: %s", text, error->message);
    g_autoptr(GString) asked = g_string_new(NULL);
    for (int i = 0; i < foreign.count; i++) {
        g_string_append_printf(asked, "%s%s", i ? " " : "", foreign.items[i].text);
        if (*answers)
            ms_tile_parse(MS_MODE_SWAP, MS_LAYER_CELLS, *answers++, &foreign.items[i].meaning);
    }
    assert_string_equal(asked->str, values);
    ms_foreign_paint(&foreign, &clip);
    g_autofree char *actual = sketch_of_clip(&clip, plain(MS_MODE_SWAP));
    assert_string_equal(actual, sketch);
}

TEST(a_table_of_digits_is_not_taken_for_crates)
{
    static const char commas[] = "2,2,2,2,2,\n2,1,1,1,2,\n2,2,2,2,2\n";
    assert_asks(commas, "1 2", ".#", "#####/#...#/#####");
    assert_asks(commas, "1 2", "", "...../...../.....");
    assert_asks("1\t\n\t2", "1 2", "rg", "r./.g");
    assert_reads("12\n21", "12/21");
}

TEST(a_table_of_numbers_reads_the_same_in_any_punctuation)
{
    static const char *const texts[] = {
        "10,9,-1\n9,9,10",
        "10, 9, -1,\r\n9, 9, 10,\r\n",
        "10;9;-1;\n9;9;10\n",
        "10\t9\t-1\r\n9\t9\t10\r\n",
        "10  9 -1\n 9  9 10\n",
        "\"10\",\"9\",\"-1\"\n\"9\",\"9\",\"10\"\n",
        "[[10,9,-1],[9,9,10]]",
        "[\n  [\n    10,\n    9,\n    -1\n  ],\n  [\n    9,\n    9,\n    10\n  ]\n]\n",
        "[[10  9 -1]\n [ 9  9 10]]",
        "{\n\t{10, 9, -1},\n\t{9, 9, 10},\n};",
        "\"data\": [\n  10, 9, -1,\n  9, 9, 10\n],",
    };
    for (int i = 0; i < MS_LENGTH(texts); i++)
        assert_asks(texts[i], "-1 9 10", "#rg", "gr#/rrg");
}

TEST(names_and_symbols_among_other_values_are_offered_as_themselves)
{
    assert_asks("Red,ice,#\njelly,,\"a, b\"", "# Red a, b ice jelly", "",
                "cells/r.#/.../floor/.../1..");
    assert_asks("[\"red\", \"blue\"]", "blue red", "", "rb");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_reads_the_same_from_wherever_it_was_copied),
        cmocka_unit_test(blank_rows_of_a_spreadsheet_count),
        cmocka_unit_test(a_layer_by_itself_replaces_only_that_layer),
        cmocka_unit_test(an_error_names_its_line_and_cause),
        cmocka_unit_test(every_board_survives_the_clipboard),
        cmocka_unit_test(damaged_text_gives_a_clip_that_pastes_or_an_error),
        cmocka_unit_test(each_inner_array_is_a_row),
        cmocka_unit_test(a_table_of_digits_is_not_taken_for_crates),
        cmocka_unit_test(a_table_of_numbers_reads_the_same_in_any_punctuation),
        cmocka_unit_test(names_and_symbols_among_other_values_are_offered_as_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
