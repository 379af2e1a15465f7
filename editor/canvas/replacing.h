/* The dialog that replaces all of one thing with another. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"

/* For the selection, or else the board. It offers the top thing at the cursor, and the brush. */
void ms_ask_what_to_replace(GtkWidget *widget, MsBoardEditor *editor);
