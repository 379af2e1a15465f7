/* Finds the levels and kits of a pack, in the order of play. */
#include "files/pack.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "files/errors.h"
#include "files/ignore.h"
#include "files/kind.h"
#include "files/order.h"
#include "files/paths.h"

#define EXTENSION ".json"

typedef struct {
    const char *root;
    const char *real_root; /* by which the rules know it, however it was typed */
    MsIgnore *ignore;
    GPtrArray *entries, *problems;
    GPtrArray *ordered_folders; /* those with an order file, each after the folders that hold it */
    GHashTable *visited;        /* folders, by device and inode */
    /* Folders still to list, as paths within the pack. Those behind a symlink come last, so a
     * folder that has two ways to it goes by its own name. */
    GQueue folders, linked_folders;
} Walk;

/* A folder's levels stay together, because its slash comes before every other character. */
static int rank(char character)
{
    return character == '/' ? 1 : character ? 1 + (guchar)g_ascii_tolower(character) : 0;
}

/* Compares the runs of digits by their values, however long they are, and steps past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *a_digits = *a + strspn(*a, "0"), *b_digits = *b + strspn(*b, "0");
    size_t a_length = strspn(a_digits, G_CSET_DIGITS), b_length = strspn(b_digits, G_CSET_DIGITS);
    *a = a_digits + a_length;
    *b = b_digits + b_length;
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return strncmp(a_digits, b_digits, a_length);
}

int ms_natural_compare(const char *a, const char *b)
{
    int order = 0;
    for (const char *left = a, *right = b; order == 0 && (*left || *right);) {
        if (g_ascii_isdigit(*left) && g_ascii_isdigit(*right))
            order = compare_numbers(&left, &right);
        else
            order = rank(*left++) - rank(*right++);
    }
    return order != 0 ? order : strcmp(a, b);
}

static int compare_entries(gconstpointer left, gconstpointer right)
{
    const MsPackEntry *a = *(MsPackEntry *const *)left, *b = *(MsPackEntry *const *)right;
    int order = ms_natural_compare(a->id, b->id);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return ms_natural_compare(*(char *const *)a, *(char *const *)b);
}

static void free_entry(gpointer data)
{
    MsPackEntry *entry = data;
    g_free(entry->path);
    g_free(entry->id);
    g_free(entry->episode);
    g_free(entry);
}

bool ms_has_level_extension(const char *path)
{
    size_t length = strlen(path);
    return length >= strlen(EXTENSION) &&
           g_ascii_strcasecmp(path + length - strlen(EXTENSION), EXTENSION) == 0;
}

char *ms_cut_level_extension(char *path)
{
    if (ms_has_level_extension(path))
        path[strlen(path) - strlen(EXTENSION)] = '\0';
    return path;
}

static void add_problem(GPtrArray *problems, GError *error)
{
    if (problems)
        g_ptr_array_add(problems, error);
    else
        g_error_free(error);
}

static void add_errno(Walk *walk, const char *path)
{
    GError *error = NULL;
    ms_file_fail_errno(&error, MS_ACCESS_READ, path);
    add_problem(walk->problems, error);
}

static void add_file(Walk *walk, const char *path, const char *within, const struct stat *status)
{
    GError *error = NULL;
    if (!ms_file_check_regular(status, MS_ACCESS_READ, path, &error)) {
        add_problem(walk->problems, error);
        return;
    }
    MsFileKind kind = ms_file_kind(path);
    if (kind != MS_FILE_LEVEL && kind != MS_FILE_KIT)
        return;
    MsPackEntry *entry = g_new0(MsPackEntry, 1);
    entry->path = g_strdup(path);
    entry->id = ms_cut_level_extension(g_strdup(within));
    entry->size = status->st_size;
    entry->is_kit = kind == MS_FILE_KIT;
    g_ptr_array_add(walk->entries, entry);
}

static void read_rules(MsIgnore *ignore, const char *folder, GPtrArray *problems)
{
    GError *error = NULL;
    if (!ms_ignore_read(ignore, folder, &error))
        add_problem(problems, error);
}

/* Reads the rules of each folder above a real path, from the top down. Returns the ignore file that
 * leaves out one of those folders, or NULL. */
static const char *read_rules_above(MsIgnore *ignore, const char *path, GPtrArray *problems)
{
    const char *file = NULL;
    for (const char *slash = path; slash && slash[1]; slash = strchr(slash + 1, '/')) {
        g_autofree char *folder = g_strndup(path, MAX(slash - path, 1));
        if (!file)
            file = ms_ignore_match(ignore, folder, true);
        read_rules(ignore, folder, problems);
    }
    return file;
}

static void visit(Walk *walk, const char *within)
{
    g_autofree char *path = g_build_filename(walk->root, within, NULL);
    g_autofree char *real_path = g_build_filename(walk->real_root, within, NULL);
    if (ms_ignore_match(walk->ignore, real_path, g_file_test(path, G_FILE_TEST_IS_DIR)))
        return;
    struct stat status;
    if (stat(path, &status) != 0) {
        /* A link that leads nowhere hides nothing, unless it is named as a level. */
        if (ms_has_level_extension(within) ||
            (errno != ENOENT && errno != ELOOP && errno != ENOTDIR))
            add_errno(walk, path);
    } else if (S_ISDIR(status.st_mode)) {
        bool linked = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        g_queue_push_tail(linked ? &walk->linked_folders : &walk->folders, g_strdup(within));
    } else if (ms_has_level_extension(within)) {
        add_file(walk, path, within, &status);
    }
}

/* What is not hidden, in natural order. Unlike GDir, this tells an error from the folder's end. */
static GPtrArray *list_names(Walk *walk, const char *path)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    DIR *folder = opendir(path);
    for (const struct dirent *item; folder && (errno = 0, item = readdir(folder));)
        if (item->d_name[0] != '.')
            g_ptr_array_add(names, g_strdup(item->d_name));
    if (errno != 0)
        add_errno(walk, path);
    if (folder)
        closedir(folder);
    g_ptr_array_sort(names, compare_names);
    return names;
}

/* False for a folder that was met before, by whatever path, or that is out of reach. */
static bool is_new_folder(Walk *walk, const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           g_hash_table_add(walk->visited, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                           (uintmax_t)status.st_ino));
}

static void list_folder(Walk *walk, const char *within)
{
    g_autofree char *path = g_build_filename(walk->root, within, NULL);
    g_autofree char *real_path = g_build_filename(walk->real_root, within, NULL);
    read_rules(walk->ignore, real_path, walk->problems);
    g_autoptr(GPtrArray) names = list_names(walk, path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *child = g_build_filename(within, names->pdata[i], NULL);
        visit(walk, child);
        if (g_str_equal(names->pdata[i], MS_ORDER_FILE))
            g_ptr_array_add(walk->ordered_folders, g_strdup(within));
    }
}

/* A link to the pack, or to a folder that holds it, is a loop. */
static void shun_root_and_ancestors(Walk *walk)
{
    g_autoptr(GString) path = g_string_new(walk->root);
    while (is_new_folder(walk, path->str))
        g_string_append(path, "/..");
}

static void walk_folders(Walk *walk)
{
    g_autofree char *real_root = realpath(walk->root, NULL);
    if (!real_root) {
        add_errno(walk, walk->root);
        return;
    }
    g_autoptr(MsIgnore) ignore = ms_ignore_new();
    read_rules_above(ignore, real_root, walk->problems);
    walk->real_root = real_root;
    walk->ignore = ignore;
    walk->visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    shun_root_and_ancestors(walk);
    list_folder(walk, "");
    while (walk->folders.length > 0 || walk->linked_folders.length > 0) {
        g_autofree char *within =
            g_queue_pop_head(walk->folders.length > 0 ? &walk->folders : &walk->linked_folders);
        g_autofree char *path = g_build_filename(walk->root, within, NULL);
        if (is_new_folder(walk, path))
            list_folder(walk, within);
    }
    g_hash_table_unref(walk->visited);
}

static void add_faults(const Walk *walk, const MsOrder *order, const char *folder)
{
    g_autofree char *file = g_build_filename(folder, MS_ORDER_FILE, NULL);
    for (guint i = 0; i < order->lines->len; i++) {
        const MsOrderLine *line = order->lines->pdata[i];
        if (!line->fault)
            continue;
        g_autofree char *place = g_strdup_printf("%s:%u", file, i + 1);
        GError *error = NULL;
        ms_file_fail(&error, MS_ACCESS_READ, place, MS_ORDER_FAULT, line->fault);
        add_problem(walk->problems, error);
    }
}

/* The folder's entries change places among themselves. */
static void follow_order_file(const Walk *walk, const char *within)
{
    g_autofree char *folder = g_build_filename(walk->root, within, NULL);
    g_autofree char *prefix = g_strconcat(within, *within ? "/" : "", NULL);
    GError *error = NULL;
    g_autoptr(MsOrder) order = ms_order_load(folder, &error);
    if (!order) {
        add_problem(walk->problems, error);
        return;
    }
    GPtrArray *all = walk->entries;
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (g_str_has_prefix(((MsPackEntry *)all->pdata[i])->id, prefix))
            g_ptr_array_add(own, g_steal_pointer(&all->pdata[i]));
    ms_order_check(order, folder, own, prefix);
    add_faults(walk, order, folder);
    ms_order_sort(order, own, prefix);
    for (guint i = 0, next = 0; i < all->len; i++)
        if (!all->pdata[i])
            all->pdata[i] = own->pdata[next++];
}

GPtrArray *ms_pack_list_with_kits(const char *path, GPtrArray *problems)
{
    g_autoptr(GPtrArray) ordered_folders = g_ptr_array_new_with_free_func(g_free);
    Walk walk = {.root = path, .problems = problems, .ordered_folders = ordered_folders};
    walk.entries = g_ptr_array_new_with_free_func(free_entry);
    g_autofree char *name = g_path_get_basename(path);
    struct stat status;
    if (stat(path, &status) != 0)
        add_errno(&walk, path);
    else if (S_ISDIR(status.st_mode))
        walk_folders(&walk);
    else
        add_file(&walk, path, name, &status);
    g_ptr_array_sort(walk.entries, compare_entries);
    /* From the inside out, so that an outer file has the last word on the levels that it names. */
    for (guint i = ordered_folders->len; i-- > 0;)
        follow_order_file(&walk, ordered_folders->pdata[i]);
    return walk.entries;
}

GPtrArray *ms_pack_list(const char *path, GPtrArray *problems)
{
    GPtrArray *entries = ms_pack_list_with_kits(path, problems);
    for (guint i = entries->len; i-- > 0;)
        if (((const MsPackEntry *)entries->pdata[i])->is_kit)
            g_ptr_array_remove_index(entries, i);
    return entries;
}

char *ms_pack_find_ignore_file(const char *path, GPtrArray *problems)
{
    /* Only the folder is resolved, since a pack knows a link to a level by the link's name. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = ms_path_real(folder);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_path = g_build_filename(real_folder, name, NULL);
    g_autoptr(MsIgnore) ignore = ms_ignore_new();
    const char *file = read_rules_above(ignore, real_path, problems);
    return g_strdup(file ? file : ms_ignore_match(ignore, real_path, false));
}

bool ms_pack_is_left_out(const char *path)
{
    g_autofree char *ignore_file = ms_pack_find_ignore_file(path, NULL);
    return ignore_file && g_file_test(path, G_FILE_TEST_EXISTS);
}
