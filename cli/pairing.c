/* Pairs the levels of two runs.
 *
 * An earlier path that leads to a present level's very file is that level. The others may come from
 * another checkout, or from a pack that has moved, and are paired by the *tails* of their paths:
 *
 *     earlier   /builds/17/levels/forest/01.json
 *     present    /home/ada/levels/forest/01.json
 *                          `-- a tail of 3 --'
 *
 * Long tails go first. A tail holds at least the level's whole id, and pairs nothing where two
 * levels of one run share it. */
#include "pairing.h"

#include <stdlib.h>

#include "files/level_file.h"

typedef struct {
    const MsPackEntry *entry;
    char *path; /* absolute, and valid UTF-8 as the paths in JSON are */
    int names_in_id;
    bool paired;
} Level;

typedef struct {
    GArray *present, *earlier; /* of Level */
    GHashTable *pairs;
    GHashTable *copies; /* what is_copy said of two folders */
} Pairing;

static int count_names(const char *path)
{
    int names = *path != '/';
    for (; *path; path++)
        names += *path == '/';
    return names;
}

/* The last few names of a path, starting at the slash before them. NULL where the path has
 * fewer. */
static const char *tail_of(const char *path, int names)
{
    for (const char *at = path + strlen(path); at > path;)
        if (*--at == '/' && --names == 0)
            return at;
    return NULL;
}

static void clear_level(gpointer level)
{
    g_free(((Level *)level)->path);
}

static char *absolute_path(const char *path, const char *other_folder)
{
    g_autofree char *elsewhere = g_build_filename(other_folder, path, NULL);
    bool is_elsewhere = !g_path_is_absolute(path) && !g_file_test(path, G_FILE_TEST_EXISTS) &&
                        g_file_test(elsewhere, G_FILE_TEST_EXISTS);
    g_autofree char *absolute = g_canonicalize_filename(is_elsewhere ? elsewhere : path, NULL);
    return g_utf8_make_valid(absolute, -1);
}

static GArray *list_levels(const GPtrArray *entries, const char *other_folder)
{
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(Level));
    g_array_set_clear_func(levels, clear_level);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        Level level = {.entry = entry,
                       .path = absolute_path(entry->path, other_folder),
                       .names_in_id = count_names(entry->id)};
        g_array_append_val(levels, level);
    }
    return levels;
}

static void pair(Pairing *pairing, Level *present, Level *earlier)
{
    g_hash_table_insert(pairing->pairs, present->entry->path, (gpointer)earlier->entry);
    present->paired = earlier->paired = true;
}

static char *real_path_of(const Level *level)
{
    g_autofree char *real = realpath(level->entry->path, NULL);
    if (!real)
        real = realpath(level->path, NULL);
    return g_utf8_make_valid(real ? real : level->path, -1);
}

static void pair_same_files(Pairing *pairing)
{
    g_autoptr(GHashTable) by_file = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < pairing->present->len; i++) {
        Level *present = &g_array_index(pairing->present, Level, i);
        g_hash_table_insert(by_file, real_path_of(present), present);
    }
    for (guint i = 0; i < pairing->earlier->len; i++) {
        Level *earlier = &g_array_index(pairing->earlier, Level, i);
        g_autofree char *file = real_path_of(earlier);
        Level *present = g_hash_table_lookup(by_file, file);
        if (present)
            pair(pairing, present, earlier);
    }
}

static bool are_alike(const char *path, const char *other_path)
{
    g_autoptr(MsLevelFile) a = ms_level_file_load(path, NULL);
    g_autoptr(MsLevelFile) b = ms_level_file_load(other_path, NULL);
    if (!a || !b || !a->level || !b->level)
        return false;
    const char *name = a->level->name;
    return (name && *name && g_strcmp0(name, b->level->name) == 0) ||
           ms_levels_equal(a->level, b->level);
}

/* Whether `folder` can be the pack that was measured under another name. If the measured levels
 * are gone, it can. If they are still there, or stand beside it as "forest" does beside "cave",
 * it is another pack, unless the two share a level or a level's name. */
static bool is_copy(const Pairing *pairing, const char *folder, const char *measured)
{
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *name = g_path_get_basename(measured);
    g_autofree char *beside = g_build_filename(parent, name, NULL);
    bool any_left = false;
    for (guint i = 0; i < pairing->earlier->len; i++) {
        const char *path = g_array_index(pairing->earlier, Level, i).path;
        if (!g_str_has_prefix(path, measured) || path[strlen(measured)] != '/')
            continue;
        const char *within = path + strlen(measured);
        g_autofree char *neighbour = g_strconcat(beside, within, NULL);
        g_autofree char *copy = g_strconcat(folder, within, NULL);
        const char *original = g_file_test(path, G_FILE_TEST_EXISTS) ? path : neighbour;
        any_left |= g_file_test(original, G_FILE_TEST_EXISTS);
        if (are_alike(original, copy))
            return true;
    }
    return !any_left;
}

/* A tail that is more than the id has the pack's own name in it, which is proof enough. */
static bool is_same_pack(Pairing *pairing, const Level *present, const Level *earlier, int names)
{
    if (names > earlier->names_in_id)
        return true;
    size_t tail = strlen(tail_of(present->path, names));
    g_autofree char *folder = g_strndup(present->path, strlen(present->path) - tail);
    g_autofree char *measured = g_strndup(earlier->path, strlen(earlier->path) - tail);
    g_autofree char *both = g_strconcat(folder, "//", measured, NULL);
    if (!g_hash_table_contains(pairing->copies, both))
        g_hash_table_insert(pairing->copies, g_strdup(both),
                            is_copy(pairing, folder, measured) ? pairing : NULL);
    return g_hash_table_lookup(pairing->copies, both) != NULL;
}

/* A tail that several files share has NULL. */
static GHashTable *index_by_tail(GArray *levels, int names)
{
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < levels->len; i++) {
        Level *level = &g_array_index(levels, Level, i);
        const char *tail = tail_of(level->path, names);
        if (!tail || names < level->names_in_id)
            continue;
        const Level *first = g_hash_table_lookup(table, tail);
        if (!first || !g_str_equal(first->path, level->path))
            g_hash_table_insert(table, (gpointer)tail,
                                g_hash_table_contains(table, tail) ? NULL : level);
    }
    return table;
}

static void pair_by_tails(Pairing *pairing, int names)
{
    g_autoptr(GHashTable) present_by_tail = index_by_tail(pairing->present, names);
    g_autoptr(GHashTable) earlier_by_tail = index_by_tail(pairing->earlier, names);
    GHashTableIter tails;
    g_hash_table_iter_init(&tails, present_by_tail);
    for (gpointer tail, value; g_hash_table_iter_next(&tails, &tail, &value);) {
        Level *present = value, *earlier = g_hash_table_lookup(earlier_by_tail, tail);
        if (present && earlier && !present->paired && !earlier->paired &&
            is_same_pack(pairing, present, earlier, names))
            pair(pairing, present, earlier);
    }
}

GHashTable *pair_levels(const GPtrArray *present, const GPtrArray *earlier, const char *folder)
{
    g_autoptr(GArray) present_levels = list_levels(present, ".");
    g_autoptr(GArray) earlier_levels = list_levels(earlier, folder);
    g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Pairing pairing = {present_levels, earlier_levels, g_hash_table_new(g_str_hash, g_str_equal),
                       copies};
    pair_same_files(&pairing);

    int longest = 0;
    for (guint i = 0; i < present_levels->len; i++)
        longest = MAX(longest, count_names(g_array_index(present_levels, Level, i).path));
    for (int names = longest; names > 0; names--)
        pair_by_tails(&pairing, names);
    return pairing.pairs;
}
