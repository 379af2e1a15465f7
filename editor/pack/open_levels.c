/* How an edit of a pack treats the levels that are open as documents. */
#include "editor/pack/open_levels.h"

#include "core/text.h"

static MsDocument *document_at(MsPack *pack, const char *path)
{
    return ms_workspace_find(ms_pack_get_workspace(pack), path);
}

void ms_open_levels_lend_edits(MsPack *pack, MsPackEdit *edit)
{
    for (guint i = 0; edit->kind == MS_PACK_CHANGE_LEVELS && i < edit->levels->len; i++) {
        MsEditedLevel *edited = ms_pack_edit_level(edit, i);
        MsDocument *document = document_at(pack, edited->path);
        if (document && ms_document_is_modified(document) && ms_document_get_level(document))
            edited->level = ms_level_copy(ms_document_get_level(document));
    }
}

static bool already_shows(MsDocument *document, const char *path, GBytes *text)
{
    g_autoptr(MsLevelFile) file = text ? ms_level_file_parse_at(text, path, NULL) : NULL;
    return file && file->level && ms_levels_equal(file->level, ms_document_get_level(document));
}

bool ms_open_levels_allow(MsPack *pack, const MsPackChange *change, MsPackChange *result)
{
    for (guint i = 0; i < change->steps->len; i++) {
        const MsPackStep *step = change->steps->pdata[i];
        MsDocument *document = step->in_document ? NULL : document_at(pack, step->path);
        if (!document || !ms_document_is_modified(document) ||
            already_shows(document, step->path, step->before))
            continue;
        g_autofree char *title = ms_document_dup_title(document);
        g_autofree char *sentence =
            g_strdup_printf(_("“%s” has unsaved edits. Save them or undo them first."), title);
        ms_pack_change_add_failure(result, sentence);
    }
    return result->failures->len == 0;
}

static gboolean take_step(MsDocument *document, const MsPackStep *step, GError **error)
{
    if (!document ||
        !ms_levels_equal(ms_document_get_level(document), g_bytes_get_data(step->before, NULL)))
        return ms_pack_step_fail_outdated(step, error);
    ms_document_commit(document, ms_level_copy(g_bytes_get_data(step->after, NULL)), NULL);
    return TRUE;
}

/* The next level that still has its file, or else the one before. */
static void show_neighbor(MsPack *pack, const MsPackLevel *current)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_ref((GPtrArray *)ms_pack_get_levels(pack));
    int count = (int)ms_pack_count_own(pack), start = current->place < 0 ? count : current->place;
    for (int direction = 1; direction >= -1; direction -= 2)
        for (int i = start + direction; i >= 0 && i < count; i += direction) {
            MsPackLevel *level = levels->pdata[i];
            if (g_file_test(level->path, G_FILE_TEST_EXISTS) && ms_pack_show(pack, level, NULL))
                return;
        }
}

static void follow_file(MsPack *pack, MsDocument *document, const MsPackStep *step)
{
    if (step->after) {
        ms_document_check_file(document);
        return;
    }
    MsPackLevel *current = ms_pack_get_current(pack);
    if (current && current->document == document)
        show_neighbor(pack, current);
    ms_workspace_close(ms_pack_get_workspace(pack), document);
}

void ms_open_levels_show_added(MsPack *pack, const MsPackChange *change, const MsPackEdit *edit)
{
    MsWorkspace *workspace = ms_pack_get_workspace(pack);
    const MsPackStep *first = change->steps->len > 0 ? change->steps->pdata[0] : NULL;
    if (!first || first->is_order || first->before || !first->after ||
        !ms_workspace_show(workspace, first->path, NULL))
        return;
    if (edit && edit->first_edits && g_str_equal(first->path, ms_pack_edit_level(edit, 0)->path))
        ms_document_commit(ms_workspace_get_current(workspace), ms_level_copy(edit->first_edits),
                           NULL);
}

void ms_open_levels_catch_up(MsPack *pack, MsPackChange *change)
{
    for (guint i = change->steps->len; i-- > 0;) {
        const MsPackStep *step = change->steps->pdata[i];
        MsDocument *document = document_at(pack, step->path);
        g_autoptr(GError) error = NULL;
        if (step->in_document && !take_step(document, step, &error)) {
            ms_pack_change_add_failure(change, error->message);
            g_ptr_array_remove_index(change->steps, i);
        } else if (document && !step->in_document) {
            follow_file(pack, document, step);
        }
    }
}
