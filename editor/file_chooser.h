/* Makes the dialogs in which files and folders are chosen. */
#pragma once

#include <gtk/gtk.h>

/* A modal GtkFileChooserNative over the widget's window. `verb` labels its button, and may be NULL.
 *
 * It starts in `folder` or, where that is gone, in the working folder. Left alone, GTK would start
 * on the recent files, which are no folder that a typed name could be found in. */
GtkFileChooser *ms_file_chooser_new(GtkWidget *widget, GtkFileChooserAction action,
                                    const char *title, const char *verb, const char *folder);

/* Lists only the files with that suffix. `name` says what they are, for people. */
void ms_file_chooser_filter(GtkFileChooser *chooser, const char *name, const char *suffix);
