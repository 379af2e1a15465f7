/* Any bytes give either findings that can be shown, or a level that survives a save. */
#include "format/source.h"
#include "format/writer.h"
#include "fuzz/findings.h"
#include "fuzz/fuzz.h"
#include "support/levels.h"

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
    check_format_errors(&findings, source);
    if (level)
        check_round_trip(level);
    ms_source_free(source);
    return 0;
}
