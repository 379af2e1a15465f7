/* What an edit of a pack did to its files. */
#include "editor/pack/change.h"

#include <unistd.h>

#include "core/text.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/replace.h"

enum {
    MOST_BYTES = 64 << 20 /* far more than a level or an order file may have */
};

MsPackStep *ms_pack_step_new(const char *path, GBytes *before, GBytes *after)
{
    MsPackStep step = {.path = g_strdup(path),
                       .before = before ? g_bytes_ref(before) : NULL,
                       .after = after ? g_bytes_ref(after) : NULL};
    return g_memdup2(&step, sizeof step);
}

void ms_pack_step_free(MsPackStep *step)
{
    if (!step)
        return;
    g_free(step->path);
    g_bytes_unref(step->before);
    g_bytes_unref(step->after);
    g_free(step);
}

/* Turns the step into the one that undoes it. */
static void reverse(MsPackStep *step)
{
    GBytes *before = step->before;
    step->before = step->after;
    step->after = before;
}

GBytes *ms_pack_read_file(const char *path, GError **error)
{
    return ms_file_read_start(path, MOST_BYTES, error);
}

gboolean ms_pack_step_fail_outdated(const MsPackStep *step, GError **error)
{
    return ms_file_fail(error, MS_ACCESS_WRITE, step->path, G_IO_ERROR_WRONG_ETAG,
                        _("it has changed since, so it is left as it is"));
}

static bool are_same(GBytes *a, GBytes *b)
{
    return a && b ? g_bytes_equal(a, b) : a == b;
}

/* `is_taken` says that the file already is as the step would leave it. */
static gboolean check(const MsPackStep *step, bool *is_taken, GError **error)
{
    if (!step->before && !step->after)
        return ms_file_fail(error, MS_ACCESS_WRITE, step->path, G_IO_ERROR_WRONG_ETAG,
                            _("it could not be read, so only the trash can bring it back"));
    bool is_there = g_file_test(step->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GBytes) present = is_there ? ms_pack_read_file(step->path, error) : NULL;
    if (is_there && !present)
        return FALSE;
    *is_taken = are_same(present, step->after);
    return *is_taken || are_same(present, step->before) || ms_pack_step_fail_outdated(step, error);
}

gboolean ms_pack_step_write(const MsPackStep *step, GError **error)
{
    bool is_taken = false;
    if (!check(step, &is_taken, error) || is_taken)
        return is_taken;
    if (!step->after)
        return unlink(step->path) == 0 || ms_file_fail_errno(error, MS_ACCESS_WRITE, step->path);
    return ms_file_replace(step->path, g_bytes_get_data(step->after, NULL),
                           g_bytes_get_size(step->after), error);
}

/* A level that is added or removed is undone together with its line in the order file, or not at
 * all. */
static bool can_revert_whole(const MsPackChange *change, MsPackChange *result)
{
    for (guint i = 0; change->kind != MS_PACK_CHANGE_LEVELS && i < change->steps->len; i++) {
        MsPackStep back = *(const MsPackStep *)change->steps->pdata[i];
        g_autoptr(GError) error = NULL;
        reverse(&back);
        if (!check(&back, &(bool){false}, &error))
            ms_pack_change_add_failure(result, error->message);
    }
    return result->failures->len == 0;
}

void ms_pack_change_revert(MsPackChange *change, MsPackChange *result)
{
    bool is_possible = can_revert_whole(change, result);
    gsize count;
    g_autofree gpointer *steps = g_ptr_array_steal(change->steps, &count);
    for (gsize i = 0; i < count; i++) {
        g_autoptr(MsPackStep) step = steps[i];
        g_autoptr(GError) error = NULL;
        reverse(step);
        if (is_possible && (step->in_document || ms_pack_step_write(step, &error))) {
            g_ptr_array_add(result->steps, g_steal_pointer(&step));
        } else if (error) {
            ms_pack_change_add_failure(result, error->message);
            reverse(step);
            if (error->code != G_IO_ERROR_WRONG_ETAG)
                g_ptr_array_add(change->steps, g_steal_pointer(&step));
        }
    }
}

MsPackChange *ms_pack_change_new(MsPackEditKind kind)
{
    MsPackChange change = {kind, g_ptr_array_new_with_free_func((GDestroyNotify)ms_pack_step_free),
                           g_ptr_array_new_with_free_func(g_free)};
    return g_memdup2(&change, sizeof change);
}

void ms_pack_change_free(MsPackChange *change)
{
    g_ptr_array_unref(change->steps);
    g_ptr_array_unref(change->failures);
    g_free(change);
}

void ms_pack_change_add_failure(MsPackChange *change, const char *sentence)
{
    g_ptr_array_add(change->failures, g_strdup(sentence));
}

static char *describe_steps(const MsPackChange *change)
{
    int count = 0;
    for (guint i = 0; i < change->steps->len; i++)
        count += !((const MsPackStep *)change->steps->pdata[i])->is_order;
    if (change->steps->len == 0)
        return g_strdup(_("Nothing had to change"));
    if (count == 0)
        return g_strdup(change->kind == MS_PACK_MEND_ORDER
                            ? _("Changed the order file")
                            : _("Changed the order or the episodes"));
    if (change->kind == MS_PACK_ADD_LEVELS)
        return g_strdup_printf(PLURAL("Added %d level", "Added %d levels", count), count);
    if (change->kind == MS_PACK_TRASH_LEVELS)
        return g_strdup_printf(
            PLURAL("Moved %d level to the trash", "Moved %d levels to the trash", count), count);
    g_autofree char *first =
        g_filename_display_basename(((const MsPackStep *)change->steps->pdata[0])->path);
    return count == 1
               ? g_strdup_printf(_("Changed “%s”"), first)
               : g_strdup_printf(PLURAL("Changed %d level", "Changed %d levels", count), count);
}

char *ms_pack_change_describe(const MsPackChange *change)
{
    int unsaved = 0;
    for (guint i = 0; i < change->steps->len; i++)
        unsaved += ((const MsPackStep *)change->steps->pdata[i])->in_document;
    g_autofree char *done = describe_steps(change);
    if (unsaved == 0)
        return g_steal_pointer(&done);
    /* Translators: %s is such as "Changed 3 levels". */
    return g_strdup_printf(PLURAL("%s; %d is not saved yet", "%s; %d are not saved yet", unsaved),
                           done, unsaved);
}
