/* The dialog in which the editor tells or asks something. */
#pragma once

#include <adwaita.h>

/* Like adw_message_dialog_new. */
AdwMessageDialog *ms_message_new(GtkWindow *parent, const char *heading, const char *body);
