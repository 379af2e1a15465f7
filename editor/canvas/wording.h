/* What the canvas calls tiles, cells and edges. The caller frees what is not const. */
#pragma once

#include "editor/canvas/easel.h"

/* "Stone", or "Crate, 2 layers". */
char *ms_describe_tile(MsTile tile);

/* "c4 · Red · Jelly, 2 layers". */
char *ms_describe_cell(const MsLevel *level, MsCell cell);

const char *ms_edge_title(MsEdge edge);
