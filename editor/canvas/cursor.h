/* Editing at the cursor, as the keys do. Each acts on the selection where there is one. */
#pragma once

#include "editor/canvas/board_editor.h"

/* While a stroke is under way, this drags it. */
void ms_cursor_step(MsBoardEditor *editor, int right, int down, bool selecting);
void ms_cursor_paint(MsBoardEditor *editor, MsTile tile);

/* Paints what the symbol stands for: in the layer of the wall or gravity tool while that is in
 * hand, else in the level's legend or the cells layer. False where it stands for nothing. */
bool ms_cursor_type(MsBoardEditor *editor, gunichar symbol);

/* Uses the tool. One that needs two cells starts a stroke, which the next call ends. The wall tool
 * goes on to the next of the walls that a cell can have. */
void ms_cursor_apply(MsBoardEditor *editor);
void ms_cursor_erase(MsBoardEditor *editor);
