/* Gathers what players did from tables and records. */
#include "analysis/calibrate/players.h"

#include "analysis/calibrate/table.h"
#include "analysis/deals.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/paths.h"
#include "records/sorting.h"

enum {
    MOST_TABLE_BYTES = 64 << 20
};

static void clear_level(gpointer data)
{
    MsPlayedLevel *played = data;
    g_free(played->id);
    g_free(played->path);
    ms_level_free(played->level);
}

static void clear_unmatched(gpointer data)
{
    MsUnmatched *unmatched = data;
    g_free(unmatched->file);
    g_free(unmatched->level);
    g_array_unref(unmatched->fitted);
}

MsPlayers *ms_players_new(void)
{
    MsPlayers *players = g_new(MsPlayers, 1);
    players->levels = g_array_new(FALSE, FALSE, sizeof(MsPlayedLevel));
    players->unmatched = g_array_new(FALSE, FALSE, sizeof(MsUnmatched));
    g_array_set_clear_func(players->levels, clear_level);
    g_array_set_clear_func(players->unmatched, clear_unmatched);
    return players;
}

void ms_players_free(MsPlayers *players)
{
    g_array_unref(players->levels);
    g_array_unref(players->unmatched);
    g_free(players);
}

void ms_players_add_level(MsPlayers *players, const char *id, const char *path,
                          const MsLevel *level, MsFindings *findings)
{
    MsPlayedLevel played = {.id = g_strdup(id), .path = g_strdup(path)};
    if (level) {
        g_auto(MsDeals) deals;
        if (ms_deals_init(&deals, level, NULL, findings))
            played.paced_moves = ms_rules_paced_moves(deals.rules);
        played.level = ms_level_copy(level);
    }
    g_array_append_val(players->levels, played);
}

/* `places` has the place in the list of each name that this file has had so far. */
static void add_unmatched(MsPlayers *players, GHashTable *places, const char *file,
                          const MsTableRow *row)
{
    if (!g_hash_table_contains(places, row->level)) {
        MsUnmatched first = {g_strdup(file), row->line, g_strdup(row->level), 0,
                             g_array_new(FALSE, FALSE, sizeof(int))};
        if (row->matches)
            g_array_append_vals(first.fitted, row->matches->data, row->matches->len);
        g_hash_table_insert(places, first.level, GUINT_TO_POINTER(players->unmatched->len));
        g_array_append_val(players->unmatched, first);
    }
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, row->level));
    g_array_index(players->unmatched, MsUnmatched, place).count++;
}

static bool add_table(MsPlayers *players, GBytes *text, const char *path, const MsLevelNames *names,
                      GError **error)
{
    if (g_bytes_get_size(text) > MOST_TABLE_BYTES)
        return ms_file_fail(error, MS_ACCESS_READ, path, G_IO_ERROR_INVALID_DATA,
                            "it is larger than 64 MiB; sum up each level in one row");
    g_autoptr(GArray) rows = ms_players_table_read(text, path, names, error);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; rows && i < rows->len; i++) {
        const MsTableRow *row = &g_array_index(rows, MsTableRow, i);
        if (!row->matches || row->matches->len > 1) {
            add_unmatched(players, places, path, row);
            continue;
        }
        MsPlayedLevel *played = ms_players_level(players, g_array_index(row->matches, int, 0));
        played->attempts += row->attempts;
        played->wins += row->wins;
    }
    return rows != NULL;
}

static void add_records(MsPlayers *players, const GPtrArray *records)
{
    int count = (int)players->levels->len;
    g_autofree MsNamedLevel *levels = g_new(MsNamedLevel, count);
    for (int i = 0; i < count; i++)
        levels[i] =
            (MsNamedLevel){ms_players_level(players, i)->id, ms_players_level(players, i)->level};
    g_autoptr(MsSortedAttempts) sorted = ms_records_sort(records, levels, count);
    for (int i = 0; i < count; i++) {
        MsPlayedLevel *played = ms_players_level(players, i);
        const MsLevelAttempts *attempts = &sorted->levels[i];
        played->attempts += attempts->current->len;
        played->wins += attempts->wins;
        played->set_apart += (int)(attempts->changed->len + attempts->broken->len);
    }
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sorted->unmatched->len; i++) {
        const MsAttempt *attempt = sorted->unmatched->pdata[i];
        add_unmatched(players, places, NULL, &(MsTableRow){.level = attempt->level});
    }
}

static bool is_json_object(GBytes *bytes)
{
    const char *text = g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "";
    return text[strspn(text, "\uFEFF \t\r\n")] == '{';
}

static bool load_file(MsPlayers *players, const char *path, const MsLevelNames *names,
                      GPtrArray *records, GError **error)
{
    g_autoptr(GBytes) text = ms_file_read_start(path, MOST_TABLE_BYTES + 1, error);
    if (!text || !is_json_object(text))
        return text && add_table(players, text, path, names, error);
    g_autoptr(GPtrArray) more = ms_records_load(path, error);
    if (more)
        ms_records_merge(records, more);
    return more != NULL;
}

bool ms_players_load(MsPlayers *players, const GPtrArray *paths, GError **error)
{
    g_autoptr(MsLevelNames) names = ms_level_names_new();
    for (int i = 0; i < (int)players->levels->len; i++) {
        const MsPlayedLevel *played = ms_players_level(players, i);
        ms_level_names_add(names, played->id, played->path,
                           played->level ? played->level->name : NULL);
    }
    g_autoptr(GPtrArray) records = ms_records_new();
    g_autoptr(GHashTable) loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++)
        if (g_hash_table_add(loaded, ms_path_real(paths->pdata[i])) &&
            !load_file(players, paths->pdata[i], names, records, error))
            return false;
    if (records->len > 0)
        add_records(players, records);
    return true;
}
