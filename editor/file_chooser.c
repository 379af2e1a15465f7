/* Makes the dialogs in which files and folders are chosen. */
#include "editor/file_chooser.h"

GtkFileChooser *ms_file_chooser_new(GtkWidget *widget, GtkFileChooserAction action,
                                    const char *title, const char *verb, const char *folder)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(widget)), action, verb, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_autoptr(GFile) start =
        g_file_new_for_path(g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : ".");
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), start, NULL);
    return GTK_FILE_CHOOSER(dialog);
}

void ms_file_chooser_filter(GtkFileChooser *chooser, const char *name, const char *suffix)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_suffix(filter, suffix);
    gtk_file_chooser_add_filter(chooser, filter);
}
