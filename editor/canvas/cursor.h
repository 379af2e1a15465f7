/* Editing at the cursor, as the keys do. Each acts on the selection where there is one. */
#pragma once

#include "editor/canvas/easel.h"

/* While a stroke is under way, this drags it. */
void ms_cursor_step(MsEasel *easel, int right, int down, bool selecting);
void ms_cursor_paint(MsEasel *easel, MsTile tile);

/* Paints what the symbol stands for: in the layer of the wall or gravity tool while that is in
 * hand, else in the level's legend or the cells layer. False where it stands for nothing. */
bool ms_cursor_type(MsEasel *easel, gunichar symbol);

/* Uses the tool. One that needs two cells starts a stroke, which the next call ends. The wall tool
 * goes on to the next of the walls that a cell can have. */
void ms_cursor_apply(MsEasel *easel);
void ms_cursor_erase(MsEasel *easel);
