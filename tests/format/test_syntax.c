/* Text that is not JSON, not UTF-8, or too much. */
#include "format/refusals.h"
#include "format/source.h"
#include "support/testing.h"

static void expect_bad_bytes(const char *text, size_t length, int line, int column,
                             const char *message_part)
{
    g_auto(MsFindings) findings = refuse(text, length);
    assert_int_equal(findings.count, 1);
    expect_finding(&findings.items[0], MS_CODE_BAD_JSON, line, column, message_part);
}

#define EXPECT_BAD_BYTES(literal, ...) expect_bad_bytes(literal, sizeof(literal) - 1, __VA_ARGS__)

TEST(what_people_type_or_paste_is_named)
{
    static const Refusal refusals[] = {
        {"{'a': 1^,}", "trailing comma before }"},
        {"{'a': [1, 2^, ]}", "trailing comma before ]"},
        {"^// cellar", "no comments"},
        {"{'a': 1, ^/* easy */ 'b': 2}", "no comments"},
        {"{'a': 1 ^# easy", "no comments"},
        {"{} ^// end", "no comments"},
        {"^```json", "code fence"},
        {"{} ^```", "code fence"},
        {"^Here is your level: {}", "starts with {"},
        {"{^“version”: 1}", "curly quotes"},
        {"{'name': ^‘x’}", "curly quotes"},
        {"{'a': 1^，'b': 2}", "full-width"},
        {"{'a': 1, ^<<<<<<< HEAD", "merge conflict"},
        {"{'a':^\u00A0 1}", "U+00A0"},
        {"{^version: 1}", "key in double quotes"},
        {"{'a' ^= 1}", "colon is missing"},
        {"{'a': 1 ^'b': 2}", "comma or a closing }"},
        {"{'a': [1^}", "comma or a closing ]"},
        {"{'a': ^}", "value is missing"},
        {"{'a': [1,^,2]}", "value is missing"},
        {"{'a': ^True}", "True is not a JSON value"},
        {"{'a': ^NaN}", "NaN is not a JSON value"},
        {"{'a': ^all}", "text in double quotes"},
        {"{'a': ^nulls}", "nulls is not"},
        {"{'a': [1^", "ends too early"},
        {"{'a': ^'open", "not closed"},
    };
    expect_refusals(MS_CODE_BAD_JSON, refusals, MS_LENGTH(refusals));
    EXPECT_BAD_BYTES("{'version': 1}", 1, 2, "single quotes");
}

TEST(what_cjson_would_pass_is_refused)
{
    static const Refusal refusals[] = {
        {"{} ^garbage", "already ended"},
        {"{}^}", "bracket too many"},
        {"{'a': ^007}", "007 is not a JSON number"},
        {"{'a': ^1.}", "1. is not"},
        {"{'a': ^-.5}", "-.5 is not"},
        {"{'a': ^1e}", "1e is not"},
        {"{'a': ^0x10}", "0x10 is not"},
        {"{'a': ^'two\nlines'}", "line break as \\n"},
        {"{'a': 'a^\ttab'}", "\\u0009"},
        {"{'a': 'x^\\uZZZZ'}", "no such escape"},
        {"{'a': 'x^\\u12'}", "no such escape"},
        {"{'a': 'C:^\\levels'}", "backslash as \\\\"},
        {"{'a': '^\\", "no such escape"},
        {"{'a': '^\\ud83c'}", "surrogate"},
        {"{'a': '^\\udf6c\\ud83c'}", "surrogate"},
        {"{^\f}", "U+000C"},
    };
    expect_refusals(MS_CODE_BAD_JSON, refusals, MS_LENGTH(refusals));
    EXPECT_BAD_BYTES("{}  \0{", 1, 5, "U+0000");
}

TEST(an_empty_file_is_named)
{
    expect_bad_bytes(NULL, 0, 1, 1, "empty");
    EXPECT_BAD_BYTES("\xEF\xBB\xBF \r\n", 1, 1, "empty");
}

TEST(other_encodings_are_named)
{
    EXPECT_BAD_BYTES("\xFF\xFE{\0}\0", 1, 1, "UTF-16");
    EXPECT_BAD_BYTES("\xFE\xFF\0{\0}", 1, 1, "UTF-16");
    EXPECT_BAD_BYTES("{\0}\0", 1, 1, "UTF-16");
    EXPECT_BAD_BYTES("{\n\"é\": \"Caf\xE9\"}", 2, 10, "not UTF-8 (byte 0xE9)");

    /* Overlong, a surrogate, beyond Unicode, a stray continuation, and cut short. */
    const char *wrong[] = {"\"\xC0\xAF", "\"\xED\xA0\x80", "\"\xF4\x90\x80\x80", "\"\x80",
                           "\"\xE7\xB3"};
    for (int i = 0; i < MS_LENGTH(wrong); i++)
        expect_bad_bytes(wrong[i], strlen(wrong[i]), 1, 2, "not UTF-8");
}

TEST(positions_count_characters_and_every_kind_of_line_end)
{
    EXPECT_BAD_BYTES("\xEF\xBB\xBF{?", 1, 2, "key");
    EXPECT_BAD_BYTES("{\n\r\n\r\t\"糖🍬\": ?", 4, 8, "value");
}

static char *nested_level(int depth)
{
    g_autofree char *opening = g_strnfill(depth - 2, '[');
    g_autofree char *closing = g_strnfill(depth - 2, ']');
    g_autofree char *text = g_strconcat(SWAP "'meta': {'a':\n", opening, closing, "}}", NULL);
    return test_json(text);
}

TEST(nesting_ends_at_64)
{
    g_autofree char *deepest = nested_level(64);
    ms_level_free(test_level(deepest));

    const int depths[] = {65, 500000};
    for (int i = 0; i < MS_LENGTH(depths); i++) {
        g_autofree char *text = nested_level(depths[i]);
        g_auto(MsFindings) findings = refuse(text, strlen(text));
        expect_finding(&findings.items[0], MS_CODE_TOO_LARGE, 2, 63, "nested deeper");
    }
}

TEST(size_ends_at_one_mebibyte)
{
    g_autofree char *level_text = test_json(SWAP "'name': 'x'}");
    g_autofree char *text = g_strdup_printf("%-*s", MS_MAX_FILE_SIZE + 1, level_text);
    g_autoptr(MsLevel) level = ms_level_read(text, MS_MAX_FILE_SIZE, NULL);
    assert_non_null(level);

    g_auto(MsFindings) findings = refuse(text, MS_MAX_FILE_SIZE + 1);
    expect_finding(&findings.items[0], MS_CODE_TOO_LARGE, 1, 1, "1 MiB");
}

/* Nearly 1 MiB, in which `before`, a falling number and `after` come again and again. */
static GString *flood(const char *start, const char *before, const char *after, const char *end)
{
    GString *text = g_string_new(start);
    for (int i = 999999; text->len < MS_MAX_FILE_SIZE - 100; i--)
        g_string_append_printf(text, "%s%d%s, ", before, i, after);
    g_strdelimit(g_string_append(text, end)->str, "'", '"');
    return text;
}

TEST(a_flood_of_errors_is_cut_short)
{
    const char *floods[][4] = {
        {SWAP, "'k", "': 1", "'name': ''}"},
        {SWAP, "'name': ", "", "'name': ''}"},
        {SWAP "'seeds': [", "'", "'", "1]}"},
        {SWAP "'ignore': [", "", "", "1]}"},
        {SWAP "'meta': {", "'a': ", "", "'b': 1}}"},
        {SWAP "'solutions': {", "'x", "': ''", "'1': ''}}"},
    };
    for (int i = 0; i < MS_LENGTH(floods); i++) {
        g_autoptr(GString) text = flood(floods[i][0], floods[i][1], floods[i][2], floods[i][3]);
        g_auto(MsFindings) findings = refuse(text->str, text->len);
        assert_int_equal(findings.count, MS_MAX_FORMAT_ERRORS + 1);
        assert_non_null(strstr(findings.items[MS_MAX_FORMAT_ERRORS].message, "not shown"));
    }
}

TEST(a_flood_of_solutions_in_falling_order_is_read)
{
    g_autoptr(GString) text = flood(SWAP "'solutions': {", "'", "': ''", "'1': 'a1-b1'}}");
    g_autoptr(MsLevel) level = test_level(text->str);
    assert_true(level->solution_count > 70000);
    assert_int_equal(level->solutions[0].seed, 1);
    assert_int_equal(level->solutions[level->solution_count - 1].seed, 999999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_people_type_or_paste_is_named),
        cmocka_unit_test(what_cjson_would_pass_is_refused),
        cmocka_unit_test(an_empty_file_is_named),
        cmocka_unit_test(other_encodings_are_named),
        cmocka_unit_test(positions_count_characters_and_every_kind_of_line_end),
        cmocka_unit_test(nesting_ends_at_64),
        cmocka_unit_test(size_ends_at_one_mebibyte),
        cmocka_unit_test(a_flood_of_errors_is_cut_short),
        cmocka_unit_test(a_flood_of_solutions_in_falling_order_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
