/* What the format errors of any text must be like. */
#include "fuzz/findings.h"

#include <glib.h>

static void check_finding(const MsFinding *finding, const MsSource *source)
{
    g_assert_true(finding->code <= MS_CODE_TOO_LARGE || finding->code == MS_CODE_BAD_KIT);
    g_assert_true(g_utf8_validate(finding->message, -1, NULL));
    for (const char *at = finding->message; *at; at = g_utf8_next_char(at))
        g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));

    size_t length;
    g_assert_nonnull(ms_source_line(source, finding->line, &length));
    g_assert_cmpint(finding->column, >=, 1);
    g_assert_cmpint(finding->column, <=, length + 1);
}

void check_format_errors(const MsFindings *findings, const MsSource *source)
{
    g_assert_cmpint(findings->count, <=, MS_MAX_FORMAT_ERRORS + 1);
    for (int i = 0; i < findings->count; i++)
        check_finding(&findings->items[i], source);
}
