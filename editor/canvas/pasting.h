/* Pastes the clipboard, whose owner may be slow to hand it over. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"

/* Into the level that is in the board editor now and no other. The widget's window is told of a
 * failure, and asks what the values of another tool's table stand for. */
void ms_paste_from_clipboard(GtkWidget *widget, MsBoardEditor *editor);
