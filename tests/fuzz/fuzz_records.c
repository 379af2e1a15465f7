/* Any bytes, as records, give format errors, or attempts that can be joined and sorted. */
#include "format/json.h"
#include "fuzz/findings.h"
#include "fuzz/fuzz.h"
#include "records/sorting.h"
#include "support/levels.h"

static const char *const levels[] = {
    "{'version': 1, 'width': 5, 'height': 5, 'colors': 4, 'seconds': 20, 'goals': {'red': 60},"
    " 'boosters': {'hint': 2, 'hammer': 2, 'shuffle': 1}}",
    "{'version': 1, 'mode': 'falling', 'width': 5, 'height': 6, 'moves': 3, 'goals': {'lines': 3}}",
};

/* No fuzzer guesses a digest, so an attempt whose stamp starts with 0 or 1 gets that level's. */
static void check_sorting(GPtrArray *records)
{
    g_autoptr(MsLevel) swap = test_level(levels[0]), falling = test_level(levels[1]);
    const MsNamedLevel named[] = {{"swap", swap}, {"falling", falling}};
    guint counted = 0;
    for (guint i = 0; i < records->len; i++) {
        MsAttempt *attempt = records->pdata[i];
        int level = attempt->stamp.text[0] - '0';
        if (level < MS_LENGTH(named))
            attempt->stamp = ms_level_stamp(named[level].level);
        counted += attempt->result != MS_ATTEMPT_QUIT || ms_attempt_count(attempt).moves > 0;
    }
    g_autoptr(MsSortedAttempts) sorted = ms_records_sort(records, named, MS_LENGTH(named));
    for (int i = 0; i < sorted->count; i++) {
        const MsLevelAttempts *attempts = &sorted->levels[i];
        g_assert_cmpint(attempts->wins + attempts->quits, <=, attempts->current->len);
        counted -= attempts->current->len + attempts->changed->len + attempts->broken->len;
    }
    g_assert_cmpuint(counted, ==, sorted->unmatched->len);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_auto(MsFindings) findings = {0};
    g_autoptr(GPtrArray) records = ms_records_parse(text, &findings);
    g_assert_true((records == NULL) == (findings.count > 0));
    MsSource *source = ms_source_new((const char *)data, size);
    check_format_errors(&findings, source);
    ms_source_free(source);
    if (records) {
        g_autoptr(GPtrArray) joined = ms_records_new();
        g_assert_cmpint(ms_records_merge(joined, records), ==, records->len);
        g_assert_cmpint(ms_records_merge(joined, records), ==, 0);
        check_sorting(records);
    }
    return 0;
}
