/* What points out cells on the board: the cursor, a hint, a tutorial's move, or a problem. */
#pragma once

#include "art/art.h"
#include "editor/playtest/play.h"

/* For a game that is playing. */
void ms_draw_marks(const MsPainter *painter, const MsPlay *play);
void ms_draw_problem_marks(const MsPainter *painter, const MsPlay *play);
