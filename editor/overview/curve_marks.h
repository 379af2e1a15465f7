/* What the overview's curve shows beyond the sidebar's. `levels` has one for each place of the
 * plot. */
#pragma once

#include "editor/figures/plot.h"
#include "editor/judge/pack_level.h"

/* `selected` holds MsPackLevel pointers, in the order of play. */
void ms_curve_mark_selection(const MsPlot *plot, MsPackLevel *const *levels,
                             const GPtrArray *selected);
void ms_curve_mark_episodes(const MsPlot *plot, MsPackLevel *const *levels);

/* Pales all but the MsPackLevel pointers in `listed`. */
void ms_curve_mark_unlisted(const MsPlot *plot, MsPackLevel *const *levels, GHashTable *listed);

/* Some of the levels' numbers, along the bottom. */
void ms_curve_mark_numbers(const MsPlot *plot, MsPackLevel *const *levels);

/* `drafts` maps an MsPackLevel to the middle of its target to be, in percent. */
void ms_curve_mark_drafts(const MsPlot *plot, MsPackLevel *const *levels, GHashTable *drafts);

/* Says which target a drag is drawing at this point. */
void ms_curve_mark_pen(const MsPlot *plot, MsPackLevel *const *levels, double x, double y);
