/* The win rates of an earlier run of analyze. */
#include "baseline.h"

#include <cJSON.h>

#include "files/contents.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

enum {
    MOST_MEBIBYTES = 128, /* about 10,000 levels with every bot */
    MOST_BYTES = MOST_MEBIBYTES << 20,
    MOST_PARSED_BYTES = 1 << 20, /* at a time, since a tree is up to fifty times as large */
};

/* Both tables hold Comparison[MS_BOT_COUNT]. An id that several levels had holds no games. */
struct Baseline {
    GHashTable *by_path, *by_id;
};

static bool read_count(const cJSON *object, const char *key, int64_t most, int64_t *count)
{
    double value = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    bool fits = value >= 0 && value <= (double)most;
    *count = fits ? (int64_t)value : 0;
    return fits;
}

static bool read_bots(const cJSON *bots, Comparison earlier[MS_BOT_COUNT])
{
    const cJSON *item;
    cJSON_ArrayForEach (item, bots) {
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(item, "bot"));
        Comparison counts = {0};
        if (!name || !read_count(item, "games", INT32_MAX, &counts.games) ||
            !read_count(item, "wins", counts.games, &counts.wins))
            return false;
        for (int bot = 0; bot < MS_BOT_COUNT; bot++)
            if (g_str_equal(name, ms_bot_name(bot)))
                earlier[bot] = counts;
    }
    return cJSON_IsArray(bots);
}

static bool read_level(Baseline *baseline, const cJSON *level)
{
    const char *path = cJSON_GetStringValue(cJSON_GetObjectItem(level, "path"));
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(level, "id"));
    Comparison earlier[MS_BOT_COUNT] = {0};
    if (!path || !read_bots(cJSON_GetObjectItem(level, "bots"), earlier))
        return false;
    g_hash_table_insert(baseline->by_path, g_strdup(path), g_memdup2(earlier, sizeof earlier));
    if (!id)
        return true;
    if (g_hash_table_contains(baseline->by_id, id))
        memset(earlier, 0, sizeof earlier);
    g_hash_table_insert(baseline->by_id, g_strdup(id), g_memdup2(earlier, sizeof earlier));
    return true;
}

/* Steps past white space and then past `token`, if that is next. */
static bool take(const char **at, const char *token)
{
    *at += strspn(*at, " \t\r\n");
    bool found = strncmp(*at, token, strlen(token)) == 0;
    *at += found ? strlen(token) : 0;
    return found;
}

static cJSON *take_value(const char **at, const char *end)
{
    return cJSON_ParseWithLengthOpts(*at, MIN(end - *at, MOST_PARSED_BYTES), at, false);
}

static bool read_levels(Baseline *baseline, const char **at, const char *end)
{
    if (!take(at, "["))
        return false;
    for (bool first = true; !take(at, "]"); first = false) {
        g_autoptr(cJSON) level = first || take(at, ",") ? take_value(at, end) : NULL;
        if (!read_level(baseline, level))
            return false;
    }
    return true;
}

/* A level at a time, so that a large pack needs little memory and a wrong file is refused early. */
static bool read_output(Baseline *baseline, const char *at, const char *end)
{
    take(&at, "\xEF\xBB\xBF");
    if (!take(&at, "{") || !take(&at, "\"levels\"") || !take(&at, ":") ||
        !read_levels(baseline, &at, end) || end - at > MOST_PARSED_BYTES)
        return false;
    g_autofree char *rest = g_strconcat("{\"levels\":[]", at, NULL);
    g_autoptr(cJSON) summary = cJSON_ParseWithOpts(rest, NULL, true);
    return summary != NULL;
}

Baseline *baseline_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ms_file_read_start(path, MOST_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(Baseline) baseline = g_new(Baseline, 1);
    baseline->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    baseline->by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gsize length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length == MOST_BYTES)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    "%s is too large: a baseline must be under %d MiB", path, MOST_MEBIBYTES);
    else if (read_output(baseline, text, text + length))
        return g_steal_pointer(&baseline);
    else
        g_set_error(
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            "%s is not the output of one run of 'matchsmith analyze --format json', in UTF-8",
            path);
    return NULL;
}

void baseline_free(Baseline *baseline)
{
    g_hash_table_unref(baseline->by_path);
    g_hash_table_unref(baseline->by_id);
    g_free(baseline);
}

/* JSON holds only valid UTF-8. */
static const Comparison *look_up(GHashTable *table, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_hash_table_lookup(table, valid);
}

Comparison baseline_compare(const Baseline *baseline, const Result *result,
                            const MsDifficulty *difficulty)
{
    const Comparison *earlier = look_up(baseline->by_path, result->path);
    if (!earlier)
        earlier = look_up(baseline->by_id, result->id);
    Comparison comparison = earlier ? earlier[difficulty->bot] : (Comparison){0};
    comparison.changed =
        comparison.games > 0 &&
        ms_rates_differ(difficulty->wins, difficulty->games, comparison.wins, comparison.games);
    return comparison;
}
