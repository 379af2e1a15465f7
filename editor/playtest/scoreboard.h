/* What stands above the board: the moves or the time, the goals, the combo, the score and stars. */
#pragma once

#include <adwaita.h>

#include "editor/playtest/play.h"

#define MS_TYPE_SCOREBOARD (ms_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(MsScoreboard, ms_scoreboard, MS, SCOREBOARD, AdwBin)

void ms_scoreboard_show(MsScoreboard *self, const MsPlay *play);
