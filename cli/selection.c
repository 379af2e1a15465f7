/* Picks the levels that a command's paths name. */
#include "selection.h"

#include <stdlib.h>

#include "console.h"
#include "files/kind.h"
#include "files/pack.h"

/* A pack passes over these in silence, but whoever names one should hear why nothing happens. */
static bool is_no_source(Run *run, const char *path)
{
    MsFileKind kind = ms_file_kind(path);
    if (kind != MS_FILE_RECORDS && kind != MS_FILE_INDEX)
        return false;
    complain("%s is skipped, since it is no level but %s", path,
             kind == MS_FILE_RECORDS ? "a file of records" : "the index of an export");
    run->skipped++;
    return true;
}

static bool is_skipped(Run *run, const char *path, GPtrArray *problems)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autofree char *ignore_file = ms_pack_find_ignore_file(path, problems);
    if (!ignore_file)
        return false;
    complain("%s is skipped, since %s leaves it out", path, ignore_file);
    run->skipped++;
    return true;
}

/* A file keeps the first path that leads to it. */
static void add_new_files(Run *run, const GPtrArray *pack, GHashTable *real_paths)
{
    for (guint i = 0; i < pack->len; i++) {
        const MsPackEntry *entry = pack->pdata[i];
        if (entry->is_kit)
            continue;
        char *real_path = realpath(entry->path, NULL);
        if (!real_path || g_hash_table_add(real_paths, real_path))
            g_ptr_array_add(run->entries, pack->pdata[i]);
    }
}

static void add_kits(Run *run, const GPtrArray *pack, GPtrArray *problems)
{
    for (guint i = 0; i < pack->len; i++) {
        const MsPackEntry *entry = pack->pdata[i];
        GError *error = NULL;
        if (entry->is_kit)
            kits_add(run->kits, entry->path, entry->id, &error);
        if (error)
            g_ptr_array_add(problems, error);
    }
}

/* Paths that overlap meet the same problems. */
static void add_new_problems(Run *run, const GPtrArray *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        const char *message = ((const GError *)problems->pdata[i])->message;
        if (!g_ptr_array_find_with_equal_func(run->problems, message, g_str_equal, NULL))
            run_add_problem(run, "%s", message);
    }
}

GPtrArray *selection_make(Run *run, const Steps *steps)
{
    const Command *command = run->arguments->command;
    GPtrArray *packs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) real_paths = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    bool skips = steps->is_gate || run->arguments->paths[1];
    for (char **path = run->arguments->paths; *path; path++) {
        if (!command->takes_many && g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            run_add_problem(run, "%s is a folder, and %s takes one level", *path, command->name);
        } else if (!is_no_source(run, *path) && (!skips || !is_skipped(run, *path, problems))) {
            GPtrArray *pack = ms_pack_list_with_kits(*path, problems);
            g_ptr_array_add(packs, pack);
            add_new_files(run, pack, real_paths);
            if (steps->handle_kit)
                add_kits(run, pack, problems);
        }
    }
    add_new_problems(run, problems);
    return packs;
}
