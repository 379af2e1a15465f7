/* Choosing files, saving, and closing without losing edits. */
#include "core/text.h"
#include "editor/pack/recent.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

typedef enum {
    THEN_STAY,
    THEN_CLOSE_LEVELS,
    THEN_CLOSE_WINDOW
} Then;

/* Documents to save one after another, with dialogs between. A failure or a Cancel ends it. */
typedef struct {
    MsWindow *window;
    GPtrArray *documents;
    guint saved;
    Then then;
} Errand;

static void carry_on(Errand *errand);

/* Beside the current level; for a new one, in the pack or beside the last level that was opened. */
static char *folder_to_offer(MsWindow *self)
{
    MsDocument *current = ms_workspace_get_current(self->workspace);
    const char *path = current ? ms_document_get_path(current) : NULL;
    const char *pack = ms_workspace_get_folder(self->workspace);
    const GPtrArray *open = ms_workspace_get_documents(self->workspace);
    for (guint i = open->len; !path && !pack && i > 0; i--)
        path = ms_document_get_path(open->pdata[i - 1]);
    return path ? g_path_get_dirname(path) : g_strdup(pack ? pack : ".");
}

/* A new level is offered a name that would replace nothing. */
static char *name_to_offer(MsWindow *self, const char *path)
{
    if (path)
        return g_filename_display_basename(path);
    g_autofree char *folder = folder_to_offer(self);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("level-%d.json", number);
        g_autofree char *whole = g_build_filename(folder, name, NULL);
        if (!g_file_test(whole, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

static GtkFileChooser *new_chooser(MsWindow *self, GtkFileChooserAction action, const char *title)
{
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(title, GTK_WINDOW(self), action, NULL, NULL));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    if (action != GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, _("Levels"));
        gtk_file_filter_add_suffix(filter, "json");
        gtk_file_chooser_add_filter(chooser, filter);
    }

    g_autofree char *start = folder_to_offer(self);
    g_autoptr(GFile) folder = g_file_new_for_path(start);
    if (g_file_test(start, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    return chooser;
}

/* Drops the chooser. NULL where it was cancelled. */
static GFile *finish_choosing(GtkFileChooser *chooser, int response)
{
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    return file;
}

static void on_chosen_to_open(GtkFileChooser *chooser, int response, MsWindow *self)
{
    g_autoptr(GFile) file = finish_choosing(chooser, response);
    if (file)
        ms_window_open(self, file);
}

void ms_window_choose_and_open(MsWindow *self, GtkFileChooserAction action)
{
    const char *title = action == GTK_FILE_CHOOSER_ACTION_OPEN ? _("Open Level") : _("Open Folder");
    GtkFileChooser *chooser = new_chooser(self, action, title);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_chosen_to_open), self, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* For one document, or with NULL for all that are modified. */
static Errand *new_errand(MsWindow *self, MsDocument *only, Then then)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){self, g_ptr_array_new_with_free_func(g_object_unref), 0, then};
    const GPtrArray *open = ms_workspace_get_documents(self->workspace);
    for (guint i = 0; i < open->len; i++)
        if (only ? open->pdata[i] == only : ms_document_is_modified(open->pdata[i]))
            g_ptr_array_add(errand->documents, g_object_ref(open->pdata[i]));
    return errand;
}

static void free_errand(Errand *errand)
{
    g_ptr_array_unref(errand->documents);
    g_free(errand);
}

static MsDocument *next_document(const Errand *errand)
{
    return errand->documents->pdata[errand->saved];
}

/* Not at once, because the dialog whose answer led here still refers to its parent. */
static gboolean destroy_window(gpointer window)
{
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

static void finish(Errand *errand)
{
    MsWorkspace *workspace = errand->window->workspace;
    for (guint i = 0; errand->then != THEN_STAY && i < errand->documents->len; i++)
        ms_workspace_close(workspace, errand->documents->pdata[i]);

    const GPtrArray *open = ms_workspace_get_documents(workspace);
    if (errand->then == THEN_CLOSE_WINDOW)
        g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(errand->window),
                        g_object_unref);
    else if (errand->then == THEN_CLOSE_LEVELS && open->len > 0)
        ms_workspace_show_document(workspace, open->pdata[open->len - 1]);
    free_errand(errand);
}

static void give_up(Errand *errand, const char *cause)
{
    g_autofree char *title = ms_document_dup_title(next_document(errand));
    g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), title);
    g_autofree char *body = g_strjoin("\n\n", cause, _("Your edits are still here."), NULL);
    ms_workspace_show_document(errand->window->workspace, next_document(errand));
    ms_show_error(GTK_WIDGET(errand->window), heading, body);
    free_errand(errand);
}

/* A pack holds only files that end in .json. The chooser has not asked about replacing the file
 * whose name this completes, so that one must be new. */
static gboolean save_next_as(Errand *errand, GFile *file, GError **error)
{
    const char *chosen = g_file_peek_path(file);
    if (!chosen) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Only local files can be saved."));
        return FALSE;
    }
    g_autofree char *lower = g_ascii_strdown(chosen, -1);
    bool whole = g_str_has_suffix(lower, ".json");
    g_autofree char *path = g_strconcat(chosen, whole ? "" : ".json", NULL);
    if (!whole && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    _("“%s” already exists. To replace it, choose it by its full name."), name);
        return FALSE;
    }
    return ms_workspace_save_as(errand->window->workspace, next_document(errand), path, error);
}

static void on_chosen_to_save(GtkFileChooser *chooser, int response, Errand *errand)
{
    g_autoptr(GFile) file = finish_choosing(chooser, response);
    if (!file) {
        free_errand(errand);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!save_next_as(errand, file, &error)) {
        give_up(errand, error->message);
        return;
    }
    if (!ms_workspace_get_folder(errand->window->workspace))
        ms_recent_add(ms_document_get_path(next_document(errand)));
    errand->saved++;
    carry_on(errand);
}

static void ask_for_name(Errand *errand)
{
    MsDocument *document = next_document(errand);
    ms_workspace_show_document(errand->window->workspace, document);
    GtkFileChooser *chooser =
        new_chooser(errand->window, GTK_FILE_CHOOSER_ACTION_SAVE, _("Save Level"));
    g_autofree char *name = name_to_offer(errand->window, ms_document_get_path(document));
    gtk_file_chooser_set_current_name(chooser, name);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chosen_to_save), errand);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void carry_on(Errand *errand)
{
    for (; errand->saved < errand->documents->len; errand->saved++) {
        g_autoptr(GError) error = NULL;
        if (!ms_document_get_path(next_document(errand))) {
            ask_for_name(errand);
            return;
        }
        if (!ms_document_save(next_document(errand), &error)) {
            give_up(errand, error->message);
            return;
        }
    }
    finish(errand);
}

void ms_window_save(MsWindow *self, bool under_new_name)
{
    Errand *errand = new_errand(self, ms_workspace_get_current(self->workspace), THEN_STAY);
    if (under_new_name)
        ask_for_name(errand);
    else
        carry_on(errand);
}

void ms_window_save_all(MsWindow *self)
{
    carry_on(new_errand(self, NULL, THEN_STAY));
}

static void on_closing_answered(Errand *errand, const char *response)
{
    g_clear_weak_pointer(&errand->window->question);
    if (g_str_equal(response, "save"))
        carry_on(errand);
    else if (g_str_equal(response, "discard"))
        finish(errand);
    else
        free_errand(errand);
}

static void ask_before_closing(Errand *errand)
{
    g_auto(GStrv) titles = g_new0(char *, errand->documents->len + 1);
    for (guint i = 0; i < errand->documents->len; i++)
        titles[i] = ms_document_dup_title(errand->documents->pdata[i]);
    g_autofree char *list = ms_list_names(titles);
    g_autofree char *body =
        g_strjoin("\n", _("Edits that are not saved will be lost for good."), list, NULL);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(errand->window), _("Save Changes?"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_closing_answered), errand);
    g_set_weak_pointer(&errand->window->question, GTK_WINDOW(dialog));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void close_documents(MsWindow *self, MsDocument *only, Then then)
{
    if (self->question)
        return;
    Errand *errand = new_errand(self, only, then);
    if (errand->documents->len > 0 && ms_document_is_modified(next_document(errand)))
        ask_before_closing(errand);
    else
        finish(errand);
}

void ms_window_close_level(MsWindow *self)
{
    close_documents(self, ms_workspace_get_current(self->workspace), THEN_CLOSE_LEVELS);
}

void ms_window_close_all(MsWindow *self)
{
    close_documents(self, NULL, THEN_CLOSE_WINDOW);
}
