/* The win rate that each limit would give. A click, or Left and Right, chooses a limit. */
#pragma once

#include <adwaita.h>

#include "analysis/difficulty.h"

#define MS_TYPE_MOVES_CHART (ms_moves_chart_get_type())
G_DECLARE_FINAL_TYPE(MsMovesChart, ms_moves_chart, MS, MOVES_CHART, GtkDrawingArea)

/* Signals:
 *   "limit-chosen" (int moves)
 */

/* Without a difficulty the last curve stays, so that the chart does not flash at each edit. It is
 * then greyed, has no figures and takes no click. */
void ms_moves_chart_show(MsMovesChart *self, const MsLevel *level, const MsDifficulty *difficulty);
void ms_moves_chart_forget_curve(MsMovesChart *self);
