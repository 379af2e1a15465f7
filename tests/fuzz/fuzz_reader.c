/* Any bytes give either findings that can be shown, or a level that survives a save. */
#include "format/source.h"
#include "format/writer.h"
#include "fuzz/fuzz.h"
#include "support/levels.h"

static void check_finding(const MsFinding *finding, const MsSource *source)
{
    g_assert_cmpint(finding->code, <=, MS_CODE_TOO_LARGE);
    g_assert_true(g_utf8_validate(finding->message, -1, NULL));
    for (const char *at = finding->message; *at; at = g_utf8_next_char(at))
        g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));

    size_t length;
    g_assert_nonnull(ms_source_line(source, finding->line, &length));
    g_assert_cmpint(finding->column, >=, 1);
    g_assert_cmpint(finding->column, <=, length + 1);
}

static void check_round_trip(const MsLevel *level)
{
    g_autofree char *text = ms_level_write(level);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (strlen(text) > MS_MAX_FILE_SIZE)
        return;
    g_autoptr(MsLevel) back = ms_level_read(text, strlen(text), NULL);
    g_assert_true(back && test_levels_equal(level, back));
    g_autofree char *again = ms_level_write(back);
    g_assert_cmpstr(again, ==, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(MsFindings) findings = {0};
    MsSource *source;
    g_autoptr(MsLevel) level = ms_level_read_source((const char *)data, size, &findings, &source);
    g_assert_true((level != NULL) == (findings.count == 0));
    g_assert_cmpint(findings.count, <=, MS_MAX_FORMAT_ERRORS + 1);
    for (int i = 0; i < findings.count; i++)
        check_finding(&findings.items[i], source);
    if (level)
        check_round_trip(level);
    ms_source_free(source);
    return 0;
}
