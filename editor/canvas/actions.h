/* The canvas's named actions, whose states follow the easel. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/easel.h"

/* Gives the widget the group "canvas", and keys for it that work all over its window. The map
 * belongs to the widget. */
GActionMap *ms_canvas_actions_install(GtkWidget *widget, MsEasel *easel);

/* A check item for each layer. */
GMenuModel *ms_canvas_actions_new_layer_menu(void);
