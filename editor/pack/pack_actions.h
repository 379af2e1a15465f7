/* The sidebar's actions, with their dialogs: pack.new, which takes a mode's name, and for the
 * current level pack.duplicate, pack.rename and pack.trash. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

/* Dialogs belong to the widget's window. */
void ms_pack_actions_add(GActionMap *actions, GtkWidget *widget, MsPack *pack);
