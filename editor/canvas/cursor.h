/* Editing at the cursor, as the keys do. Each acts on the selection where there is one. */
#pragma once

#include "editor/canvas/easel.h"

/* While a stroke is under way, this drags it. */
void ms_cursor_step(MsEasel *easel, int right, int down, bool selecting);
void ms_cursor_paint(MsEasel *easel, MsTile tile);

/* Uses the tool. One that needs two cells starts a stroke, which the next call ends. */
void ms_cursor_apply(MsEasel *easel);
void ms_cursor_erase(MsEasel *easel);
