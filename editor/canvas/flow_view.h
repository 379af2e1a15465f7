/* Draws where each spawner's pieces travel. */
#pragma once

#include "art/art.h"

/* With the top left of a1 at the origin. */
void ms_flow_view_draw(const MsPainter *painter, const MsLevel *level);
