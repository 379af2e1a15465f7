/* The win rates of an earlier run of analyze. */
#include "baseline.h"

#include <cJSON.h>

#include "console.h"
#include "files/contents.h"
#include "pairing.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

enum {
    MOST_MEBIBYTES = 128, /* about 10,000 levels with every bot */
    MOST_BYTES = MOST_MEBIBYTES << 20,
    MOST_PARSED_BYTES = 1 << 20, /* at a time, since a tree is up to fifty times as large */
};

typedef struct {
    MsBot bot; /* the one that played */
    int64_t games, wins;
} Games;

typedef struct {
    MsPackEntry entry; /* first, so that the two share their address */
    int bot_count;
    Games bots[];
} Measured;

struct Baseline {
    GPtrArray *levels;      /* of Measured */
    GHashTable *matches;    /* the same, by the path of the run's level that each is */
    int measured, compared; /* of the run's difficulties */
};

static void free_measured(gpointer data)
{
    Measured *measured = data;
    g_free(measured->entry.path);
    g_free(measured->entry.id);
    g_free(measured);
}

static bool read_count(const cJSON *object, const char *key, int64_t most, int64_t *count)
{
    double value = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    bool fits = value >= 0 && value <= (double)most;
    *count = fits ? (int64_t)value : 0;
    return fits;
}

/* It passes over a bot that only a later release knows. */
static bool read_bots(const cJSON *bots, Measured *measured)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, bots) {
        const char *key = cJSON_HasObjectItem(item, "playedBy") ? "playedBy" : "bot";
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(item, key));
        Games *counts = &measured->bots[measured->bot_count];
        if (!name || !read_count(item, "games", INT32_MAX, &counts->games) ||
            !read_count(item, "wins", counts->games, &counts->wins))
            return false;
        measured->bot_count += ms_bot_parse(name, &counts->bot);
    }
    return cJSON_IsArray(bots);
}

static bool read_level(Baseline *baseline, const cJSON *level)
{
    const char *path = cJSON_GetStringValue(cJSON_GetObjectItem(level, "path"));
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(level, "id"));
    const cJSON *bots = cJSON_GetObjectItem(level, "bots");
    g_autofree Measured *measured =
        g_malloc0(sizeof *measured + cJSON_GetArraySize(bots) * sizeof(Games));
    if (!path || !read_bots(bots, measured))
        return false;
    measured->entry = (MsPackEntry){.path = g_strdup(path), .id = g_strdup(id ? id : path)};
    g_ptr_array_add(baseline->levels, g_steal_pointer(&measured));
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
    g_autoptr(Baseline) baseline = g_new0(Baseline, 1);
    baseline->levels = g_ptr_array_new_with_free_func(free_measured);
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
    g_clear_pointer(&baseline->matches, g_hash_table_unref);
    g_ptr_array_unref(baseline->levels);
    g_free(baseline);
}

void baseline_match(Baseline *baseline, const Run *run)
{
    const char *path = run->arguments->baseline;
    g_autofree char *folder = g_path_get_dirname(path);
    baseline->matches = pair_levels(run->entries, baseline->levels, folder);
    if (g_hash_table_size(baseline->matches) == 0)
        complain("warning: no level matches one in the baseline %s, so nothing is compared", path);
}

Comparison baseline_compare(const Baseline *baseline, const Result *result,
                            const MsDifficulty *difficulty)
{
    const Measured *measured = g_hash_table_lookup(baseline->matches, result->path);
    for (int i = 0; measured && i < measured->bot_count; i++) {
        const Games *earlier = &measured->bots[i];
        if (earlier->bot == difficulty->bot)
            return (Comparison){
                ms_rate(difficulty->kit, difficulty->whose, earlier->wins, earlier->games),
                ms_rates_differ(difficulty->wins, difficulty->games, earlier->wins, earlier->games),
            };
    }
    return (Comparison){0};
}

void baseline_count(Baseline *baseline, const Result *result)
{
    if (g_hash_table_contains(baseline->matches, result->path))
        baseline->measured += result->bot_count;
    for (int i = 0; i < result->bot_count; i++)
        baseline->compared += result->comparisons[i].rate.games > 0;
}

void baseline_warn_if_unused(const Baseline *baseline, const char *path)
{
    if (baseline->measured > 0 && baseline->compared == 0)
        complain("warning: the baseline %s has no games of the same bot, so nothing is compared",
                 path);
}
