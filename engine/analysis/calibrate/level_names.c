/* Finds levels by name. The ways to name one are tried from the strictest to the loosest, and the
 * first that fits any level decides. */
#include "analysis/calibrate/level_names.h"

#include <inttypes.h>

#include "core/ascii.h"
#include "files/csv.h"

#define DIGITS "0123456789"

typedef enum {
    BY_ID,     /* to the letter. The other keys are folded. */
    BY_NAME,   /* its "name", or any end of its path */
    BY_FOLDER, /* its id after its pack's folder, which ends its path in any other checkout */
    BY_NUMBER, /* the one number in a file's name, as in "level-07" */
    WAY_COUNT
} Way;

struct MsLevelNames {
    GHashTable *levels[WAY_COUNT]; /* a GArray of numbers for each key */
    int count;
    /* Beside "06" and "08", the number 7 means a level that is missing, and not "boss-7". */
    bool has_bare_numbers;
};

MsLevelNames *ms_level_names_new(void)
{
    MsLevelNames *names = g_new0(MsLevelNames, 1);
    for (int way = 0; way < WAY_COUNT; way++)
        names->levels[way] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return names;
}

void ms_level_names_free(MsLevelNames *names)
{
    for (int way = 0; way < WAY_COUNT; way++)
        g_hash_table_unref(names->levels[way]);
    g_free(names);
}

/* "Forest\07.JSON" becomes "forest/7". */
static char *fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *small = g_utf8_casefold(valid, -1);
    char *folded = g_utf8_normalize(small, -1, G_NORMALIZE_ALL), *end = folded;
    for (const char *at = g_strdelimit(g_strstrip(folded), "\\", '/'); *at; at++) {
        bool leads = end == folded || !g_ascii_isdigit(end[-1]);
        if (!(leads && at[0] == '0' && g_ascii_isdigit(at[1])))
            *end++ = *at;
    }
    *end = '\0';
    if (g_str_has_suffix(folded, ".json"))
        *strrchr(folded, '.') = '\0';
    return folded;
}

/* The path without its first folder, or NULL. */
static const char *next_end(const char *path)
{
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}

static void enter(MsLevelNames *names, Way way, const char *key)
{
    if (!*key)
        return;
    GArray *levels = g_hash_table_lookup(names->levels[way], key);
    if (!levels) {
        levels = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(names->levels[way], g_strdup(key), levels);
    }
    if (levels->len == 0 || g_array_index(levels, int, levels->len - 1) != names->count)
        g_array_append_val(levels, names->count);
}

static void enter_number(MsLevelNames *names, const char *file_name)
{
    const char *start = file_name + strcspn(file_name, DIGITS);
    g_autofree char *number = g_strndup(start, strspn(start, DIGITS));
    if (!strpbrk(start + strlen(number), DIGITS))
        enter(names, BY_NUMBER, number);
    names->has_bare_numbers |= g_str_equal(number, file_name);
}

static void enter_path(MsLevelNames *names, const char *path, const char *id)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folded = fold(absolute), *folded_id = fold(id);
    for (const char *end = folded; end; end = next_end(end)) {
        enter(names, BY_NAME, end);
        if (!next_end(end))
            enter_number(names, end);
        else if (g_str_equal(next_end(end), folded_id))
            enter(names, BY_FOLDER, end);
    }
}

void ms_level_names_add(MsLevelNames *names, const char *id, const char *path, const char *name)
{
    g_autofree char *folded_name = fold(name ? name : "");
    enter(names, BY_ID, id);
    enter(names, BY_NAME, folded_name);
    enter_path(names, path, id);
    names->count++;
}

static const GArray *find_path(const MsLevelNames *names, const char *path)
{
    while (g_str_has_prefix(path, "./") || g_str_has_prefix(path, "../"))
        path = next_end(path);
    const GArray *found = g_hash_table_lookup(names->levels[BY_NAME], path);
    for (const char *end = path; end && !found; end = next_end(end))
        found = g_hash_table_lookup(names->levels[BY_FOLDER], end);
    return found;
}

static const char *skip_word_for_level(const char *text)
{
    static const char *const words[] = {"level", "lvl", "lv", "l", "stage", "#"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        const char *rest = ms_skip_prefix(text, words[i]);
        if (rest)
            return rest + strspn(rest, " _-#");
    }
    return text;
}

/* "7", "7.0" or "Level 7", but not "7.000", which may as well be 7000. */
static const GArray *find_number(const MsLevelNames *names, const char *text)
{
    int64_t with_point = -1, with_comma = -1;
    text = skip_word_for_level(text);
    if (ms_csv_read_count(text, '.', &with_point) == ms_csv_read_count(text, ',', &with_comma) &&
        (with_point < 0 || with_point != with_comma))
        return NULL;
    g_autofree char *number = g_strdup_printf("%" PRId64, MAX(with_point, with_comma));
    const GArray *found = g_hash_table_lookup(names->levels[BY_NAME], number);
    return found || names->has_bare_numbers ? found
                                            : g_hash_table_lookup(names->levels[BY_NUMBER], number);
}

const GArray *ms_level_names_find(const MsLevelNames *names, const char *text)
{
    const GArray *found = g_hash_table_lookup(names->levels[BY_ID], text);
    if (found)
        return found;
    g_autofree char *folded = fold(text);
    found = find_path(names, folded);
    return found ? found : find_number(names, text);
}
