/* The canvas's named actions, whose states follow the board editor. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"

/* Gives the widget the group "canvas", and keys for it that work all over its window. The map
 * belongs to the widget. */
GActionMap *ms_canvas_actions_install(GtkWidget *widget, MsBoardEditor *editor);

/* A check item for each layer. */
GMenuModel *ms_canvas_actions_new_layer_menu(void);
