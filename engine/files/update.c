/* Writes and removes many files, all or none. */
#include "files/update.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"
#include "files/errors.h"
#include "files/replace.h"

typedef struct {
    char *path;
    GBytes *contents; /* NULL to remove it */
    char *spare;      /* the file that holds the contents until it takes the path */
} Step;

struct MsUpdate {
    GArray *steps;
    GPtrArray *new_folders; /* in the order in which they were made */
};

static void clear_step(gpointer data)
{
    Step *step = data;
    if (step->spare)
        unlink(step->spare);
    g_free(step->spare);
    g_free(step->path);
    g_clear_pointer(&step->contents, g_bytes_unref);
}

MsUpdate *ms_update_new(void)
{
    MsUpdate *update = g_new(MsUpdate, 1);
    update->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(update->steps, clear_step);
    update->new_folders = g_ptr_array_new_with_free_func(g_free);
    return update;
}

void ms_update_free(MsUpdate *update)
{
    g_array_unref(update->steps);
    g_ptr_array_unref(update->new_folders);
    g_free(update);
}

void ms_update_write(MsUpdate *update, const char *path, GBytes *contents)
{
    Step step = {g_strdup(path), g_bytes_ref(contents), NULL};
    g_array_append_val(update->steps, step);
}

void ms_update_remove(MsUpdate *update, const char *path)
{
    Step step = {g_strdup(path), NULL, NULL};
    g_array_append_val(update->steps, step);
}

static gboolean make_folder_of(MsUpdate *update, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR) || g_str_equal(folder, path))
        return TRUE;
    if (!make_folder_of(update, folder, error))
        return FALSE;
    if (mkdir(folder, 0777) == 0) {
        g_ptr_array_add(update->new_folders, g_steal_pointer(&folder));
        return TRUE;
    }
    if (errno != EEXIST)
        return ms_file_fail_errno(error, MS_ACCESS_WRITE, folder);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           ms_file_fail(error, MS_ACCESS_WRITE, folder, G_IO_ERROR_NOT_DIRECTORY,
                        _("it is not a folder"));
}

static gboolean prepare(MsUpdate *update, Step *step, GError **error)
{
    if (step->contents)
        return make_folder_of(update, step->path, error) &&
               (step->spare = ms_file_write_spare(step->path, step->contents, error)) != NULL;
    g_autofree char *folder = g_path_get_dirname(step->path);
    return access(folder, W_OK) == 0 || ms_file_fail_errno(error, MS_ACCESS_WRITE, step->path);
}

static void abandon(MsUpdate *update)
{
    g_array_set_size(update->steps, 0);
    for (guint i = update->new_folders->len; i-- > 0;)
        rmdir(update->new_folders->pdata[i]);
}

static void remove_empty_folders_above(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (rmdir(folder) == 0)
        remove_empty_folders_above(folder);
}

static bool take(Step *step)
{
    if (step->contents ? rename(step->spare, step->path) != 0 : unlink(step->path) != 0)
        return false;
    g_clear_pointer(&step->spare, g_free);
    if (!step->contents)
        remove_empty_folders_above(step->path);
    return true;
}

static gboolean fail_half_done(const Step *step, GError **error)
{
    int number = errno;
    /* Translators: a cause, such as "Permission denied". */
    g_autofree char *cause = g_strdup_printf(
        _("%s; some files are already new and others still old"), g_strerror(number));
    return ms_file_fail(error, MS_ACCESS_WRITE, step->path, g_io_error_from_errno(number), cause);
}

gboolean ms_update_apply(MsUpdate *update, GError **error)
{
    gboolean done = TRUE;
    for (guint i = 0; done && i < update->steps->len; i++)
        done = prepare(update, &g_array_index(update->steps, Step, i), error);
    for (guint i = 0; done && i < update->steps->len; i++) {
        Step *step = &g_array_index(update->steps, Step, i);
        done = take(step) || fail_half_done(step, error);
    }
    if (!done)
        abandon(update);
    return done;
}
