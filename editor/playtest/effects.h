/* The sparks, blasts, beams and points of a move. */
#pragma once

#include "art/art.h"
#include "editor/playtest/timeline.h"

void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline);
