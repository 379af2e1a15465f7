/* Sorts people's attempts by the level that they were made on. */
#include "records/sorting.h"

/* For each id and each stamp, a GPtrArray of the MsNamedLevel that have it. */
typedef struct {
    GHashTable *by_id, *by_stamp;
} Lookup;

static GHashTable *new_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_ptr_array_unref);
}

static void enter(GHashTable *table, const char *key, const MsNamedLevel *level)
{
    GPtrArray *levels = g_hash_table_lookup(table, key);
    if (!levels) {
        levels = g_ptr_array_new();
        g_hash_table_insert(table, g_strdup(key), levels);
    }
    g_ptr_array_add(levels, (gpointer)level);
}

/* The level on which the attempt could be made today, or NULL. */
static const MsNamedLevel *find_unchanged(const Lookup *lookup, const MsAttempt *attempt)
{
    const GPtrArray *alike = g_hash_table_lookup(lookup->by_stamp, attempt->stamp.text);
    const MsNamedLevel *found = NULL;
    for (guint i = 0; alike && i < alike->len; i++) {
        const MsNamedLevel *named = alike->pdata[i];
        if (ms_level_allows_seed(named->level, attempt->seed) &&
            (!found || g_str_equal(named->id, attempt->level)))
            found = named;
    }
    return found;
}

static const MsNamedLevel *find_by_id(const Lookup *lookup, const MsAttempt *attempt)
{
    const GPtrArray *levels = g_hash_table_lookup(lookup->by_id, attempt->level);
    return levels ? levels->pdata[0] : NULL;
}

static void add_unchanged(MsLevelAttempts *attempts, MsAttempt *attempt, const MsLevel *level,
                          bool boosted)
{
    if (!ms_attempt_replays(attempt, level)) {
        g_ptr_array_add(attempts->broken, ms_attempt_ref(attempt));
        return;
    }
    g_ptr_array_add(attempts->current, ms_attempt_ref(attempt));
    attempts->wins += attempt->result == MS_ATTEMPT_WON;
    attempts->quits += attempt->result == MS_ATTEMPT_QUIT;
    attempts->boosted_wins += attempt->result == MS_ATTEMPT_WON && boosted;
}

static void sort_attempt(MsSortedAttempts *sorted, const MsNamedLevel *levels, const Lookup *lookup,
                         MsAttempt *attempt)
{
    MsAttemptCounts counts = ms_attempt_count(attempt);
    if (attempt->result == MS_ATTEMPT_QUIT && counts.moves == 0)
        return;
    const MsNamedLevel *unchanged = find_unchanged(lookup, attempt);
    const MsNamedLevel *namesake = find_by_id(lookup, attempt);
    if (unchanged)
        add_unchanged(&sorted->levels[unchanged - levels], attempt, unchanged->level,
                      counts.boosters > 0);
    else if (namesake)
        g_ptr_array_add(sorted->levels[namesake - levels].changed, ms_attempt_ref(attempt));
    else
        g_ptr_array_add(sorted->unmatched, ms_attempt_ref(attempt));
}

MsSortedAttempts *ms_records_sort(const GPtrArray *records, const MsNamedLevel *levels, int count)
{
    MsSortedAttempts *sorted = g_new(MsSortedAttempts, 1);
    *sorted = (MsSortedAttempts){count, g_new0(MsLevelAttempts, count), ms_records_new()};
    g_autoptr(GHashTable) by_id = new_table();
    g_autoptr(GHashTable) by_stamp = new_table();
    for (int i = 0; i < count; i++) {
        sorted->levels[i] = (MsLevelAttempts){
            .current = ms_records_new(), .changed = ms_records_new(), .broken = ms_records_new()};
        enter(by_id, levels[i].id, &levels[i]);
        if (levels[i].level)
            enter(by_stamp, ms_level_stamp(levels[i].level).text, &levels[i]);
    }
    for (guint i = 0; i < records->len; i++)
        sort_attempt(sorted, levels, &(Lookup){by_id, by_stamp}, records->pdata[i]);
    return sorted;
}

void ms_sorted_attempts_free(MsSortedAttempts *sorted)
{
    if (!sorted)
        return;
    for (int i = 0; i < sorted->count; i++) {
        g_ptr_array_unref(sorted->levels[i].current);
        g_ptr_array_unref(sorted->levels[i].changed);
        g_ptr_array_unref(sorted->levels[i].broken);
    }
    g_free(sorted->levels);
    g_ptr_array_unref(sorted->unmatched);
    g_free(sorted);
}
