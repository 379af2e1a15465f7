/* Saving, and closing without losing edits. */
#include "core/text.h"
#include "editor/pack/recent.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

typedef enum {
    THEN_STAY,
    THEN_CLOSE_LEVELS,
    THEN_CLOSE_WINDOW
} AfterSaving;

/* Documents to save one after another, with dialogs between. A failure or a Cancel ends it. A
 * window has one at a time. */
struct MsSaveQueue {
    GPtrArray *documents;
    guint saved;
    AfterSaving afterwards;
};

static void carry_on(MsWindow *self);

/* For one document, or with NULL for all that are modified. False while another is under way. */
static bool begin_saving(MsWindow *self, MsDocument *only, AfterSaving afterwards)
{
    if (self->saving)
        return false;
    self->saving = g_new(MsSaveQueue, 1);
    *self->saving = (MsSaveQueue){g_ptr_array_new_with_free_func(g_object_unref), 0, afterwards};
    const GPtrArray *open = ms_workspace_get_documents(self->workspace);
    for (guint i = 0; i < open->len; i++)
        if (only ? open->pdata[i] == only : ms_document_is_modified(open->pdata[i]))
            g_ptr_array_add(self->saving->documents, g_object_ref(open->pdata[i]));
    return true;
}

void ms_window_end_saving(MsWindow *self)
{
    if (self->saving)
        g_ptr_array_unref(self->saving->documents);
    g_clear_pointer(&self->saving, g_free);
}

static MsDocument *next_document(MsWindow *self)
{
    return self->saving->documents->pdata[self->saving->saved];
}

/* The window is destroyed from the main loop, because the dialog whose answer led here still refers
 * to its parent. */
static gboolean destroy_window(gpointer window)
{
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

static void finish(MsWindow *self)
{
    const MsSaveQueue *saving = self->saving;
    MsWorkspace *workspace = self->workspace;
    for (guint i = 0; saving->afterwards != THEN_STAY && i < saving->documents->len; i++)
        ms_workspace_close(workspace, saving->documents->pdata[i]);

    const GPtrArray *open = ms_workspace_get_documents(workspace);
    if (saving->afterwards == THEN_CLOSE_WINDOW)
        g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(self), g_object_unref);
    else if (saving->afterwards == THEN_CLOSE_LEVELS && open->len > 0)
        ms_workspace_show_document(workspace, open->pdata[open->len - 1]);
    ms_window_end_saving(self);
}

static void give_up(MsWindow *self, const char *cause)
{
    g_autofree char *title = ms_document_dup_title(next_document(self));
    g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), title);
    g_autofree char *body = g_strjoin("\n\n", cause, _("Your edits are still here."), NULL);
    ms_workspace_show_document(self->workspace, next_document(self));
    ms_show_error(GTK_WIDGET(self), heading, body);
    ms_window_end_saving(self);
}

/* A pack holds only files that end in .json. The chooser has not asked about replacing the file
 * whose name this completes, so that one must be new. */
static gboolean save_next_as(MsWindow *self, GFile *file, GError **error)
{
    const char *chosen = g_file_peek_path(file);
    if (!chosen) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Only local files can be saved."));
        return FALSE;
    }
    bool whole = ms_has_level_extension(chosen);
    g_autofree char *path = g_strconcat(chosen, whole ? "" : ".json", NULL);
    if (!whole && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    _("“%s” already exists. To replace it, choose it by its full name."), name);
        return FALSE;
    }
    return ms_workspace_save_as(self->workspace, next_document(self), path, error);
}

static void on_chosen_to_save(MsWindow *self, int response)
{
    g_autoptr(GFile) file = ms_window_take_chosen(self, response);
    if (!file) {
        ms_window_end_saving(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!save_next_as(self, file, &error)) {
        give_up(self, error->message);
        return;
    }
    if (!ms_workspace_get_folder(self->workspace))
        ms_recent_add(ms_document_get_path(next_document(self)));
    self->saving->saved++;
    carry_on(self);
}

static void ask_for_name(MsWindow *self)
{
    ms_workspace_show_document(self->workspace, next_document(self));
    if (!ms_window_choose(self, GTK_FILE_CHOOSER_ACTION_SAVE, _("Save Level"), on_chosen_to_save))
        ms_window_end_saving(self);
}

static void carry_on(MsWindow *self)
{
    for (; self->saving->saved < self->saving->documents->len; self->saving->saved++) {
        g_autoptr(GError) error = NULL;
        if (!ms_document_get_path(next_document(self))) {
            ask_for_name(self);
            return;
        }
        if (!ms_document_save(next_document(self), &error)) {
            give_up(self, error->message);
            return;
        }
    }
    finish(self);
}

void ms_window_save(MsWindow *self)
{
    if (begin_saving(self, ms_workspace_get_current(self->workspace), THEN_STAY))
        carry_on(self);
}

void ms_window_save_as(MsWindow *self)
{
    if (begin_saving(self, ms_workspace_get_current(self->workspace), THEN_STAY))
        ask_for_name(self);
}

void ms_window_save_all(MsWindow *self)
{
    if (!begin_saving(self, NULL, THEN_STAY))
        return;
    /* Even with nothing to write, saving the level that is shown ends the typing in it. */
    MsDocument *shown = ms_workspace_get_current(self->workspace);
    if (shown && ms_document_get_level(shown) && ms_document_get_path(shown) &&
        !ms_document_is_modified(shown))
        g_ptr_array_add(self->saving->documents, g_object_ref(shown));
    carry_on(self);
}

static void on_closing_answered(MsWindow *self, const char *response)
{
    if (g_str_equal(response, "accept"))
        carry_on(self);
    else if (g_str_equal(response, "discard"))
        finish(self);
    else
        ms_window_end_saving(self);
}

static char *name_edits(MsDocument *document)
{
    g_autofree char *title = ms_document_dup_title(document);
    return ms_document_owns_kit_edits(document) ? g_strdup_printf(_("%s and its kit"), title)
                                                : g_steal_pointer(&title);
}

static void ask_before_closing(MsWindow *self)
{
    const GPtrArray *documents = self->saving->documents;
    g_auto(GStrv) titles = g_new0(char *, documents->len + 1);
    for (guint i = 0; i < documents->len; i++)
        titles[i] = name_edits(documents->pdata[i]);
    ms_window_ask(self, &(MsQuestion){
                            .heading = _("Save Changes?"),
                            .text = _("Edits that are not saved will be lost for good."),
                            .levels = titles,
                            .decline = _("_Cancel"),
                            .accept = _("_Save"),
                            .answered = on_closing_answered,
                        });
}

static void close_documents(MsWindow *self, MsDocument *only, AfterSaving afterwards)
{
    if (!begin_saving(self, only, afterwards))
        return;
    if (self->saving->documents->len > 0 && ms_document_is_modified(next_document(self)))
        ask_before_closing(self);
    else
        finish(self);
}

void ms_window_close_level(MsWindow *self)
{
    close_documents(self, ms_workspace_get_current(self->workspace), THEN_CLOSE_LEVELS);
}

void ms_window_close_all(MsWindow *self)
{
    close_documents(self, NULL, THEN_CLOSE_WINDOW);
}
