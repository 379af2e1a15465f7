/* The clipboard's text, as the editor writes it and as people copy it. */
#include "core/random.h"
#include "editor/document/clipboard.h"
#include "sketch.h"
#include "support/random_level.h"

static void assert_reads(const char *text, const char *sketch)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    if (!ms_clip_parse(text, MS_MODE_SWAP, &clip, &error))
        fail_msg("%s: %s", text, error->message);
    g_autofree char *actual = sketch_of_clip(&clip, MS_MODE_SWAP);
    assert_string_equal(actual, sketch);
}

static void assert_refused(const char *text, MsMode mode, const char *message)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    assert_false(ms_clip_parse(text, mode, &clip, &error));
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
    assert_true(ms_clip_parse("\"floor\": [\"~~\"]", MS_MODE_SWAP, &clip, NULL));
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
        {"r\tred", "Line 1: a field holds more than one symbol."},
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
    return ms_clip_write(clip, level->mode);
}

TEST(every_board_survives_the_clipboard)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        g_autoptr(MsLevel) level = random_level(seed);
        MsClip copied, read;
        g_autofree char *text = copy_all(level, &copied);
        assert_true(ms_clip_parse(text, level->mode, &read, NULL));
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
        if (ms_clip_parse(text, level->mode, &clip, &error)) {
            ms_level_paste(level, &clip, at("b2"));
            accepted++;
        } else {
            assert_true(g_utf8_validate(error->message, -1, NULL));
        }
    }
    assert_in_range(accepted, 100, 1900);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
