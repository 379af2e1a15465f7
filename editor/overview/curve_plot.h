/* Draws a stretch of a pack's difficulty curve. `levels` has one for each place of the plot. */
#pragma once

#include "editor/figures/plot.h"
#include "editor/judge/pack_level.h"

/* Each level's win rate against its target. Where levels are too many to tell apart, it shows the
 * median of each few neighbours, and a band that holds most of them. */
void ms_curve_plot_levels(const MsPlot *plot, MsPackLevel *const *levels);

/* Picks out one level, and writes its title and result below it. */
void ms_curve_plot_marker(const MsPlot *plot, MsPackLevel *const *levels, int place);
void ms_curve_plot_readout(const MsPlot *plot, MsPackLevel *const *levels, int place);
