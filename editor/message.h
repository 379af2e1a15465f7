/* The dialog in which the editor tells or asks something. */
#pragma once

#include <adwaita.h>

/* Like adw_message_dialog_new. `body` may be NULL. */
AdwMessageDialog *ms_message_new(GtkWindow *parent, const char *heading, const char *body);

/* A body: the text, a few of the names, one a line, and how many more there are. */
char *ms_message_list(const char *text, GStrv names);
