/* Makes an edit of a pack's levels. */
#include "editor/pack/edit.h"

#include <stdlib.h>

#include "core/text.h"
#include "editor/document/shared_level.h"
#include "editor/pack/order_files.h"
#include "files/errors.h"
#include "files/level_file.h"
#include "files/paths.h"
#include "format/writer.h"

MsPackEdit *ms_pack_edit_new(MsPackEditKind kind, const char *folder)
{
    MsPackEdit edit = {.kind = kind,
                       .folder = g_strdup(folder),
                       .levels = g_array_new(FALSE, FALSE, sizeof(MsEditedLevel))};
    return g_memdup2(&edit, sizeof edit);
}

void ms_pack_edit_free(MsPackEdit *edit)
{
    for (guint i = 0; i < edit->levels->len; i++) {
        MsEditedLevel *edited = ms_pack_edit_level(edit, i);
        g_free(edited->path);
        ms_level_free(edited->level);
        if (edited->argument)
            edit->free_argument(edited->argument);
    }
    g_array_unref(edit->levels);
    g_free(edit->folder);
    g_free(edit->anchor);
    g_free(edit->episode);
    ms_level_free(edit->first_edits);
    g_free(edit);
}

void ms_pack_edit_include(MsPackEdit *edit, const char *path, MsLevel *level, gpointer argument)
{
    MsEditedLevel edited = {g_strdup(path), level, argument};
    g_array_append_val(edit->levels, edited);
}

static gpointer refuse(const MsPackEdit *edit, const char *path, const char *cause, GError **error)
{
    g_autofree char *within = ms_path_between(edit->folder, path);
    g_autofree char *name = g_filename_display_name(within);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("%s: %s"), name, cause);
    return NULL;
}

/* It must read with the kit as that is on the disk, which may lack what the level was made with. */
static MsPackStep *write_level(const char *path, GBytes *before, const MsLevel *level,
                               GError **error)
{
    char *text = ms_level_write(level);
    g_autoptr(GBytes) after = g_bytes_new_with_free_func(text, strlen(text), free, text);
    g_autoptr(MsLevelFile) read_back = ms_level_file_parse_at(after, path, NULL);
    if (!read_back->level) {
        g_autofree char *cause = g_strdup_printf(_("it could not be opened again, because %s"),
                                                 read_back->findings.items[0].message);
        ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_INVALID_DATA, cause);
        return NULL;
    }
    g_autoptr(MsPackStep) step = ms_pack_step_new(path, before, after);
    return ms_pack_step_write(step, error) ? g_steal_pointer(&step) : NULL;
}

static MsPackStep *step_in_document(const char *path, const MsLevel *old, const MsLevel *new)
{
    g_autoptr(GBytes) before = ms_level_share(ms_level_copy(old));
    g_autoptr(GBytes) after = ms_level_share(ms_level_copy(new));
    MsPackStep *step = ms_pack_step_new(path, before, after);
    step->in_document = true;
    return step;
}

/* NULL without an error where the level stays as it is. Then its file keeps its own spelling. */
static MsPackStep *change_level(const MsPackEdit *edit, const MsEditedLevel *edited,
                                GCancellable *cancellable, GError **error)
{
    g_autoptr(MsLevelFile) file = edited->level ? NULL : ms_level_file_load(edited->path, error);
    if (!edited->level && !file)
        return NULL;
    const MsLevel *old = file ? file->level : edited->level;
    if (!old)
        return refuse(edit, edited->path, _("The file has errors."), error);
    g_autoptr(MsLevel) level = ms_level_copy(old);
    g_autofree char *complaint = edit->change(&level, edited->argument, cancellable);
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;
    if (complaint)
        return refuse(edit, edited->path, complaint, error);
    if (ms_levels_equal(level, old))
        return NULL;
    return file ? write_level(edited->path, file->text, level, error)
                : step_in_document(edited->path, old, level);
}

/* A file that cannot be read still goes, but only the trash can bring it back. */
static MsPackStep *trash_level(const char *path, GError **error)
{
    g_autoptr(GBytes) before = ms_pack_read_file(path, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_trash(file, NULL, error) ? ms_pack_step_new(path, before, NULL) : NULL;
}

static MsPackStep *edit_level(const MsPackEdit *edit, const MsEditedLevel *edited,
                              GCancellable *cancellable, GError **error)
{
    switch (edit->kind) {
    case MS_PACK_CHANGE_LEVELS:
        return change_level(edit, edited, cancellable, error);
    case MS_PACK_ADD_LEVELS:
        return write_level(edited->path, NULL, edited->level, error);
    case MS_PACK_TRASH_LEVELS:
        return trash_level(edited->path, error);
    default:
        return NULL;
    }
}

/* The order follows what was done, and so never names a level that could not be written. */
static void edit_order(const MsPackEdit *edit, const GPtrArray *paths, MsPackChange *change)
{
    if (edit->kind == MS_PACK_ADD_LEVELS || edit->kind == MS_PACK_ARRANGE_LEVELS)
        ms_order_files_place(edit, paths, change);
    else if (edit->kind == MS_PACK_TRASH_LEVELS)
        ms_order_files_forget(edit->folder, paths, change);
    else if (edit->kind == MS_PACK_MEND_ORDER)
        ms_order_files_mend(edit->folder, change);
}

MsPackChange *ms_pack_edit_run(MsPackEdit *edit, GCancellable *cancellable)
{
    MsPackChange *change = ms_pack_change_new(edit->kind);
    g_autoptr(GPtrArray) done = g_ptr_array_new();
    for (guint i = 0; i < edit->levels->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const MsEditedLevel *edited = ms_pack_edit_level(edit, i);
        g_autoptr(GError) error = NULL;
        MsPackStep *step = edit_level(edit, edited, cancellable, &error);
        if (step)
            g_ptr_array_add(change->steps, step);
        if (error)
            ms_pack_change_add_failure(change, error->message);
        else
            g_ptr_array_add(done, edited->path);
        g_atomic_int_inc(&edit->finished);
    }
    edit_order(edit, done, change);
    return change;
}
