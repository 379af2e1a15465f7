/* Joins files of records, so that each attempt counts once. */
#include <inttypes.h>

#include "records/records.h"

/* What is known of an attempt when it begins. Testers in one room can share all of it. */
static char *describe_start(const MsAttempt *attempt)
{
    return g_strdup_printf("%s %" PRIu32 " %" PRId64, attempt->stamp.text, attempt->seed,
                           attempt->started);
}

/* A wait at the end is left out, since it grows as the game goes on. */
static bool moves_lead_to(const MsAttempt *earlier, const MsAttempt *later)
{
    g_auto(GStrv) first = ms_attempt_words(earlier);
    g_auto(GStrv) whole = ms_attempt_words(later);
    int same = 0;
    while (first[same] && g_strcmp0(first[same], whole[same]) == 0)
        same++;
    return !first[same] || (ms_word_is_wait(first[same]) && !first[same + 1]);
}

/* For two attempts with the same start: whether `later` is `earlier`, or goes on from it. The page
 * saves an unfinished game as a quit, and a tester may take it up again afterwards. */
static bool includes(const MsAttempt *later, const MsAttempt *earlier)
{
    if (earlier->result == MS_ATTEMPT_QUIT)
        return earlier->milliseconds <= later->milliseconds && moves_lead_to(earlier, later);
    return earlier->result == later->result && earlier->milliseconds == later->milliseconds &&
           g_str_equal(earlier->moves, later->moves);
}

/* For each start, a GArray with the places in `records` of the attempts that have it. */
static GHashTable *find_places(const GPtrArray *records)
{
    GHashTable *table =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < records->len; i++) {
        g_autofree char *start = describe_start(records->pdata[i]);
        if (!g_hash_table_contains(table, start))
            g_hash_table_insert(table, g_strdup(start), g_array_new(FALSE, FALSE, sizeof i));
        g_array_append_val(g_hash_table_lookup(table, start), i);
    }
    return table;
}

/* Says whether the attempt was news. `places`, which may be NULL, are of those with its start. */
static bool merge_attempt(GPtrArray *records, const GArray *places, const MsAttempt *attempt)
{
    gpointer *unfinished = NULL;
    for (guint i = 0; places && i < places->len; i++) {
        gpointer *known = &records->pdata[g_array_index(places, guint, i)];
        if (includes(*known, attempt))
            return false;
        unfinished = includes(attempt, *known) ? known : unfinished;
    }
    if (unfinished) {
        ms_attempt_unref(*unfinished);
        *unfinished = ms_attempt_ref(attempt);
    } else {
        g_ptr_array_add(records, ms_attempt_ref(attempt));
    }
    return true;
}

int ms_records_merge(GPtrArray *records, const GPtrArray *file)
{
    g_autoptr(GHashTable) places = find_places(records);
    int added = 0;
    for (guint i = 0; i < file->len; i++) {
        g_autofree char *start = describe_start(file->pdata[i]);
        added += merge_attempt(records, g_hash_table_lookup(places, start), file->pdata[i]);
    }
    return added;
}
