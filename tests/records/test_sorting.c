/* Which level an attempt belongs to, and how it counts. */
#include "export/pack.h"
#include "files/level_file.h"
#include "files/pack.h"
#include "format/writer.h"
#include "records/sorting.h"
#include "source_root.h"
#include "support/levels.h"
#include "support/testing.h"

/* Swapping c1 and c2 wins at once. */
#define LEVEL(keys)                                                          \
    "{'version': 1, 'width': 4, 'height': 3, 'goals': {'red': 3}, " keys "," \
    "'boosters': {'hint': 1, 'hammer': 1}, 'board': {'cells': ['rrgb', 'gbry', 'bygo']}}"

static void add(GPtrArray *records, const char *id, const MsLevel *level, const char *moves,
                MsAttemptResult result)
{
    MsAttempt *attempt = ms_attempt_new();
    *attempt = (MsAttempt){.level = g_strdup(id),
                           .stamp = ms_level_stamp(level),
                           .seed = 1,
                           .moves = g_strdup(moves),
                           .result = result};
    g_ptr_array_add(records, attempt);
}

TEST(each_attempt_is_replayed_and_counted)
{
    g_autoptr(MsLevel) level = test_level(LEVEL("'seconds': 10"));
    g_autoptr(GPtrArray) records = ms_records_new();
    add(records, "1", level, "wait:900 c1-c2", MS_ATTEMPT_WON);
    add(records, "1", level, "hint c1-c2", MS_ATTEMPT_WON);
    add(records, "1", level, "wait:10000", MS_ATTEMPT_LOST);
    add(records, "1", level, "hammer:d3", MS_ATTEMPT_QUIT);

    add(records, "1", level, "", MS_ATTEMPT_QUIT);
    add(records, "1", level, "wait:500 hint", MS_ATTEMPT_QUIT);

    add(records, "1", level, "c1-c2", MS_ATTEMPT_LOST);
    add(records, "1", level, "", MS_ATTEMPT_WON);
    add(records, "1", level, "hint hint c1-c2", MS_ATTEMPT_WON);
    add(records, "1", level, "gift:seconds:5 c1-c2", MS_ATTEMPT_WON);
    add(records, "1", level, "c1-c2 c1-c2", MS_ATTEMPT_WON);

    g_autoptr(MsSortedAttempts) sorted = ms_records_sort(records, &(MsNamedLevel){"1", level}, 1);
    const MsLevelAttempts *attempts = &sorted->levels[0];
    assert_int_equal(attempts->current->len, 4);
    assert_int_equal(attempts->wins, 2);
    assert_int_equal(attempts->boosted_wins, 1);
    assert_int_equal(attempts->quits, 1);
    assert_int_equal(attempts->broken->len, 5);
    assert_int_equal(attempts->changed->len + sorted->unmatched->len, 0);
    assert_int_equal(ms_attempt_turns(attempts->current->pdata[0]), 1);
}

/* Where a win on "1" goes among two levels: each has C if it counts it, A if it sets it apart. */
static void expect_sorting(MsNamedLevel first, MsNamedLevel second, const char *expected)
{
    g_autoptr(MsLevel) played = test_level(LEVEL("'moves': 5"));
    g_autoptr(GPtrArray) records = ms_records_new();
    add(records, "1", played, "c1-c2", MS_ATTEMPT_WON);
    g_autoptr(MsSortedAttempts) sorted =
        ms_records_sort(records, (MsNamedLevel[]){first, second}, 2);
    char found[] = "--";
    for (int i = 0; i < 2; i++)
        if (sorted->levels[i].current->len + sorted->levels[i].changed->len > 0)
            found[i] = sorted->levels[i].wins > 0 ? 'C' : 'A';
    assert_string_equal(found, expected);
    assert_int_equal(sorted->unmatched->len, g_str_equal(expected, "--"));
}

TEST(an_attempt_follows_how_a_level_plays_and_then_its_id)
{
    g_autoptr(MsLevel) same = test_level(LEVEL("'moves': 5, 'name': 'New', 'seeds': [2, 1]"));
    g_autoptr(MsLevel) longer = test_level(LEVEL("'moves': 6"));
    g_autoptr(MsLevel) reseeded = test_level(LEVEL("'moves': 5, 'seeds': [2]"));
    expect_sorting((MsNamedLevel){"0", same}, (MsNamedLevel){"1", same}, "-C");
    expect_sorting((MsNamedLevel){"1", same}, (MsNamedLevel){"2", same}, "C-");
    expect_sorting((MsNamedLevel){"1", longer}, (MsNamedLevel){"2", same}, "-C");
    expect_sorting((MsNamedLevel){"0", longer}, (MsNamedLevel){"1", longer}, "-A");
    expect_sorting((MsNamedLevel){"1", reseeded}, (MsNamedLevel){"2", longer}, "A-");
    expect_sorting((MsNamedLevel){"1", NULL}, (MsNamedLevel){"2", longer}, "A-");
    expect_sorting((MsNamedLevel){"2", NULL}, (MsNamedLevel){"3", longer}, "--");
}

TEST(every_sample_keeps_its_stamp_when_it_is_exported)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(MS_SOURCE_ROOT "/levels", NULL);
    g_autoptr(MsExportPack) pack = ms_export_pack_new("");
    assert_true(entries->len > 0);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        ms_export_pack_add(pack, entry->id, NULL, file->level);
        g_autofree char *text = ms_level_write(((MsExportLevel *)pack->levels->pdata[i])->level);
        g_autoptr(MsLevel) shipped = ms_level_read(text, strlen(text), NULL);
        assert_string_equal(ms_level_stamp(shipped).text, ms_level_stamp(file->level).text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attempt_is_replayed_and_counted),
        cmocka_unit_test(an_attempt_follows_how_a_level_plays_and_then_its_id),
        cmocka_unit_test(every_sample_keeps_its_stamp_when_it_is_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
