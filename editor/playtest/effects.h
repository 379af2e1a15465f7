/* The effects of a move: what breaks, leaves or appears, and the points. */
#pragma once

#include "art/art.h"
#include "editor/playtest/timeline.h"

void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline);
