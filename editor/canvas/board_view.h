/* The widget on which a level is painted. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/board_editor.h"
#include "editor/explain/preview.h"
#include "editor/judge/judge.h"
#include "explain/heat_map.h"

#define MS_TYPE_BOARD_VIEW (ms_board_view_get_type())
G_DECLARE_FINAL_TYPE(MsBoardView, ms_board_view, MS, BOARD_VIEW, GtkWidget)

/* Properties:
 *   "status"  read only: the name and contents of the cell under the pointer, or else the cursor
 *   "flow"    whether the streams from the spawners lie over the board, whatever the tool
 */

/* Once, before it is shown. */
void ms_board_view_set_sources(MsBoardView *self, MsBoardEditor *editor, MsJudge *judge);

/* Dims all other cells, until the next click, key or edit. */
void ms_board_view_spotlight(MsBoardView *self, const MsCellSet *cells);

/* Lays a copy of the map over the board. NULL takes it away. */
void ms_board_view_show_heat(MsBoardView *self, const MsHeatMap *map);

/* Takes the preview, and shows it in place of the level. NULL ends that. */
void ms_board_view_show_preview(MsBoardView *self, MsPreview *preview);
