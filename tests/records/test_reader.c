/* Reading files of records, and joining them. */
#include "files/kind.h"
#include "records/records.h"
#include "support/levels.h"
#include "support/testing.h"

#define ATTEMPT                                                                                 \
    "{'level': 'forest/03', 'stamp': '0123456789abcdef0123456789abcdef', 'seed': 4294967295,\n" \
    "'moves': 'c4-d4 wait:1500 hint hammer:a1', 'result': 'quit', 'milliseconds': 41200,\n"     \
    "'started': '1970-01-01T01:00:02.5+01:00'}"
#define RECORDS(attempts) "{'version': 1, 'kind': 'records', 'attempts': [\n" attempts "]}"

/* Reads the text with the first `old` replaced. */
static GPtrArray *parse(const char *json, const char *old, const char *new, MsFindings *findings)
{
    g_autoptr(GString) changed = g_string_new(json);
    assert_true(!old || g_string_replace(changed, old, new, 1) == 1);
    g_autofree char *text = test_json(changed->str);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return ms_records_parse(bytes, findings);
}

TEST(every_key_is_read_and_unknown_ones_are_skipped)
{
    g_autoptr(GPtrArray) records =
        parse("\xEF\xBB\xBF" RECORDS(ATTEMPT), "'seed'", "'later': {'a': [1]}, 'Seed'", NULL);
    assert_int_equal(records->len, 1);
    const MsAttempt *attempt = records->pdata[0];
    assert_string_equal(attempt->level, "forest/03");
    assert_string_equal(attempt->stamp.text, "0123456789abcdef0123456789abcdef");
    assert_int_equal(attempt->seed, UINT32_MAX);
    assert_int_equal(attempt->result, MS_ATTEMPT_QUIT);
    assert_int_equal(attempt->milliseconds, 41200);
    assert_int_equal(attempt->started, 2500000);
    assert_int_equal(ms_attempt_count(attempt).moves, 2);
    assert_int_equal(ms_attempt_count(attempt).boosters, 2);
}

TEST(a_fault_has_its_place_and_cause)
{
    static const struct {
        const char *old, *new;
        MsCode code;
        int line, column;
        const char *cause;
    } faults[] = {
        {"1,", "2,", MS_CODE_NEWER_VERSION, 1, 13, "upgrade"},
        {"'records'", "'kit'", MS_CODE_BAD_VALUE, 1, 1, "no file of records"},
        {"{", "level,wins", MS_CODE_BAD_VALUE, 1, 1, "no file of records"},
        {"'attempts'", "'tries'", MS_CODE_BAD_VALUE, 1, 1, "\"attempts\" is missing"},
        {"[", "[7,", MS_CODE_BAD_VALUE, 1, 48, "an object"},
        {"'forest/03'", "null", MS_CODE_BAD_VALUE, 2, 11, "text"},
        {"/03", "\\u0000", MS_CODE_BAD_VALUE, 2, 18, "\\u0000"},
        {"abcdef'", "'", MS_CODE_BAD_VALUE, 2, 33, "32 hexadecimal"},
        {"4294967295", "4294967296", MS_CODE_BAD_VALUE, 2, 77, "whole number"},
        {"'moves'", "'seed': 1, 'moves'", MS_CODE_DUPLICATE_KEY, 3, 1, "repeated"},
        {"'quit'", "'drawn'", MS_CODE_BAD_VALUE, 3, 54, "lost"},
        {"+01:00", "", MS_CODE_BAD_VALUE, 4, 12, "a time such as"},
        {"]}", "", MS_CODE_BAD_JSON, 4, 42, "cut short"},
        {"]}", "]}\n{}", MS_CODE_BAD_JSON, 5, 1, "records have already ended"},
    };
    for (int i = 0; i < MS_LENGTH(faults); i++) {
        g_auto(MsFindings) findings = {0};
        assert_null(parse(RECORDS(ATTEMPT), faults[i].old, faults[i].new, &findings));
        assert_int_equal(findings.count, 1);
        const MsFinding *found = &findings.items[0];
        if (found->code != faults[i].code || found->line != faults[i].line ||
            found->column != faults[i].column || !strstr(found->message, faults[i].cause))
            fail_msg("%s gives %d:%d: %s", faults[i].new, found->line, found->column,
                     found->message);
    }
}

TEST(a_file_may_be_far_larger_than_a_level)
{
    size_t room = MS_MAX_RECORDS_SIZE - strlen(RECORDS(ATTEMPT));
    g_autofree char *spaces = g_strnfill(room + 2, ' ');
    g_auto(MsFindings) findings = {0};
    g_autoptr(GPtrArray) records = parse(RECORDS(ATTEMPT), " ", spaces + 1, &findings);
    assert_non_null(records);
    assert_null(parse(RECORDS(ATTEMPT), " ", spaces, &findings));
    assert_int_equal(findings.items[0].code, MS_CODE_TOO_LARGE);
}

TEST(an_attempt_in_two_files_counts_once)
{
    g_autoptr(GPtrArray) earlier = parse(RECORDS(ATTEMPT), NULL, NULL, NULL);
    g_autoptr(GPtrArray) later = parse(RECORDS(ATTEMPT "," ATTEMPT), ":02.5", ":03", NULL);
    g_autoptr(GPtrArray) records = ms_records_new();
    assert_int_equal(ms_records_merge(records, earlier), 1);
    assert_int_equal(ms_records_merge(records, later), 1);
    assert_int_equal(ms_records_merge(records, earlier), 0);
    assert_ptr_equal(records->pdata[1], later->pdata[0]);
}

TEST(a_game_that_was_taken_up_again_replaces_its_quit)
{
    g_autoptr(GPtrArray) earlier = parse(RECORDS(ATTEMPT), NULL, NULL, NULL);
    g_autoptr(GPtrArray) later = parse(RECORDS(ATTEMPT), "'quit', 'milliseconds': 41200",
                                       "'won', 'milliseconds': 50000", NULL);
    g_autoptr(GPtrArray) records = ms_records_new();
    ms_records_merge(records, earlier);
    assert_int_equal(ms_records_merge(records, later), 1);
    assert_int_equal(ms_records_merge(records, earlier), 0);
    assert_int_equal(records->len, 1);
    assert_ptr_equal(records->pdata[0], later->pdata[0]);
}

TEST(testers_who_start_in_the_same_second_all_count)
{
    const char *quit = "c4-d4 wait:1500 hint hammer:a1', 'result': 'quit', 'milliseconds': 41200";
    const struct {
        const char *game;
        guint count;
    } files[] = {
        {"a1-a2 wait:200', 'result': 'quit', 'milliseconds': 200", 1},
        {"b1-b2', 'result': 'quit', 'milliseconds': 300", 2},
        {"c1-c2', 'result': 'won', 'milliseconds': 400", 3},
        {"a1-a2 wait:900 b1-b2', 'result': 'won', 'milliseconds': 900", 3},
    };
    g_autoptr(GPtrArray) records = ms_records_new();
    for (int i = 0; i < MS_LENGTH(files); i++) {
        g_autoptr(GPtrArray) file = parse(RECORDS(ATTEMPT), quit, files[i].game, NULL);
        assert_int_equal(ms_records_merge(records, file), 1);
        assert_int_equal(records->len, files[i].count);
    }
    assert_int_equal(((MsAttempt *)records->pdata[0])->result, MS_ATTEMPT_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read_and_unknown_ones_are_skipped),
        cmocka_unit_test(a_fault_has_its_place_and_cause),
        cmocka_unit_test(a_file_may_be_far_larger_than_a_level),
        cmocka_unit_test(an_attempt_in_two_files_counts_once),
        cmocka_unit_test(a_game_that_was_taken_up_again_replaces_its_quit),
        cmocka_unit_test(testers_who_start_in_the_same_second_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
