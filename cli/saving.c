/* Writes files. */
#include "saving.h"

#include <errno.h>

#include "console.h"
#include "files/contents.h"
#include "files/replace.h"
#include "signals.h"

bool save_level(const char *path, const MsLevel *level, GError **error)
{
    signals_hold();
    bool saved = ms_level_file_save(path, level, error);
    signals_release();
    return saved;
}

static bool save_kit(const char *path, const MsKit *kit, GError **error)
{
    signals_hold();
    bool saved = ms_kit_file_save(path, kit, error);
    signals_release();
    return saved;
}

void save_output(Run *run, const char *path, const GString *contents)
{
    g_autoptr(GError) error = NULL;
    signals_hold();
    ms_file_replace(path, contents->str, contents->len, &error);
    signals_release();
    if (error)
        run_add_problem(run, "%s", error->message);
}

bool save_check_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    bool is_there = g_file_test(folder, G_FILE_TEST_IS_DIR);
    if (!is_there)
        complain("cannot write %s: there is no folder %s", path, folder);
    return is_there;
}

bool save_folder_of(Run *run, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) == 0)
        return true;
    run_add_problem(run, "cannot write %s: %s", path, g_strerror(errno));
    return false;
}

/* A search can take long enough for a designer to save the level meanwhile. */
static bool check_unedited(Run *run, const Result *result)
{
    g_autoptr(GBytes) now = ms_file_read_start(result->path, MS_MAX_FILE_SIZE + 1, NULL);
    if (now && g_bytes_equal(now, result->text))
        return true;
    run_add_problem(run, "%s changed while this ran, so it is left as it is", result->path);
    return false;
}

void save_result(Run *run, Result *result, const MsLevel *level)
{
    if (!check_unedited(run, result))
        return;
    g_autoptr(GError) error = NULL;
    result->written = level ? save_level(result->path, level, &error)
                            : save_kit(result->path, result->kit_file->kit, &error);
    if (!result->written)
        run_add_problem(run, "%s", error->message);
}

bool save_result_text(Run *run, const Result *result, const GString *text)
{
    guint problems = run->problems->len;
    if (check_unedited(run, result))
        save_output(run, result->path, text);
    return run->problems->len == problems;
}
