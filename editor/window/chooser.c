/* The dialog in which files and folders are chosen. */
#include "core/text.h"
#include "editor/file_chooser.h"
#include "editor/window/parts.h"

/* A new level is offered a name that would replace nothing. */
static char *name_to_offer(MsWindow *self)
{
    const char *path = ms_document_get_path(ms_workspace_get_current(self->workspace));
    if (path)
        return g_filename_display_basename(path);
    g_autofree char *folder = ms_workspace_dup_nearest_folder(self->workspace);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("level-%d.json", number);
        g_autofree char *whole = g_build_filename(folder, name, NULL);
        if (!g_file_test(whole, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

static GtkFileChooser *new_chooser(MsWindow *self, GtkFileChooserAction action, const char *title)
{
    g_autofree char *folder = ms_workspace_dup_nearest_folder(self->workspace);
    GtkFileChooser *chooser = ms_file_chooser_new(GTK_WIDGET(self), action, title, NULL, folder);
    if (action != GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
        ms_file_chooser_filter(chooser, _("Levels"), "json");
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

GtkFileChooser *ms_window_new_export_chooser(MsWindow *self, const char *title, const char *source,
                                             const char *ending)
{
    g_autofree char *above = g_path_get_dirname(source);
    GtkFileChooser *chooser = ms_file_chooser_new(GTK_WIDGET(self),
                                                  ending ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                         : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                  title, _("_Export"), above);
    g_autofree char *stem = g_filename_display_basename(source);
    ms_cut_level_extension(stem);
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    if (ending)
        gtk_file_chooser_set_current_name(chooser, name);
    return chooser;
}
