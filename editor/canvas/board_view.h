/* The widget on which a level is painted. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/easel.h"
#include "editor/checks/checks.h"

#define MS_TYPE_BOARD_VIEW (ms_board_view_get_type())
G_DECLARE_FINAL_TYPE(MsBoardView, ms_board_view, MS, BOARD_VIEW, GtkWidget)

/* Properties:
 *   "status"  read only: the name and contents of the cell under the pointer, or else the cursor
 *   "heat"    whether the heat map of clears lies over the board
 *   "flow"    whether the streams from the spawners do, even without the gravity tool
 */

/* Once, before it is shown. */
void ms_board_view_set_sources(MsBoardView *self, MsEasel *easel, MsChecks *checks);

/* Dims all other cells, until the next click, key or edit. */
void ms_board_view_spotlight(MsBoardView *self, const MsCellSet *cells);
