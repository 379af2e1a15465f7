/* What the canvas calls tiles, cells and edges. The caller frees what is not const. */
#pragma once

#include "editor/canvas/board_editor.h"

/* "Stone", "Crate, 2 layers" or "Vase, 2 hit points, Red". */
char *ms_describe_tile(const MsKit *kit, MsTile tile);

/* The thing's help, and how a big one is painted. It may be empty. */
char *ms_explain_thing(const MsKit *kit, MsThing thing);

/* "c4 · Red · Jelly, 2 layers". */
char *ms_describe_cell(const MsLevel *level, MsCell cell);

const char *ms_edge_title(MsEdge edge);
