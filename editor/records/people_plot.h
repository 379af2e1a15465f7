/* People's win rates on the pack's curve. */
#pragma once

#include "editor/figures/plot.h"
#include "editor/judge/pack_level.h"

/* A diamond for each of the plot's MsPackLevel that people have played, on a line as long as its
 * interval. */
void ms_plot_people(const MsPlot *plot, MsPackLevel *const *levels);

/* The level's result, as in "41% win", followed by people's if there is one. The caller frees it.
 */
char *ms_describe_with_people(MsPackLevel *level);
