/* The effects of a move: what breaks, leaves or appears, and the points. */
#pragma once

#include "art/art.h"
#include "editor/playtest/timeline.h"

/* The first goes under the pieces, and the second over them. */
void ms_draw_fading_floors(const MsPainter *painter, const MsTimeline *timeline);
void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline);
