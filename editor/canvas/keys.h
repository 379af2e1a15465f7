/* What the keys do while the board has the focus. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"

/* False for a key that means nothing to the board. */
bool ms_keys_press(MsBoardEditor *editor, GdkEvent *press);
