/* The dialog in which files and folders are chosen. */
#include "core/text.h"
#include "editor/window/parts.h"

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
static char *name_to_offer(MsWindow *self)
{
    const char *path = ms_document_get_path(ms_workspace_get_current(self->workspace));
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
    if (action == GTK_FILE_CHOOSER_ACTION_SAVE) {
        g_autofree char *name = name_to_offer(self);
        gtk_file_chooser_set_current_name(chooser, name);
    }
    return chooser;
}

bool ms_window_choose(MsWindow *self, GtkFileChooserAction action, const char *title,
                      void (*chosen)(MsWindow *self, int response))
{
    return ms_window_show_chooser(self, new_chooser(self, action, title), chosen);
}

bool ms_window_show_chooser(MsWindow *self, GtkFileChooser *chooser,
                            void (*chosen)(MsWindow *self, int response))
{
    if (self->chooser) {
        g_object_unref(chooser);
        return false;
    }
    self->chooser = chooser;
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect_object(self->chooser, "response", G_CALLBACK(chosen), self, G_CONNECT_SWAPPED);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
    return true;
}

GFile *ms_window_take_chosen(MsWindow *self, int response)
{
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(self->chooser) : NULL;
    g_clear_object(&self->chooser);
    return file;
}

void ms_offer_place_beside(GtkFileChooser *chooser, const char *source, const char *ending)
{
    g_autofree char *above = g_path_get_dirname(source);
    g_autoptr(GFile) folder = g_file_new_for_path(above);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    g_autofree char *stem = g_filename_display_basename(source);
    ms_cut_level_extension(stem);
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    if (ending)
        gtk_file_chooser_set_current_name(chooser, name);
}
