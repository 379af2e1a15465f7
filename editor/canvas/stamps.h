/* Where a stroke sets big things down. */
#pragma once

#include "editor/canvas/tools.h"

/* Paints the brush, which is big. One of any size spans the stroke. Those of a fixed size lie edge
 * to edge from the first, wherever they touch `cells`. */
void ms_stamp(const MsStroke *stroke, const MsCellSet *cells, const MsToolSettings *settings,
              MsLevel *level);
