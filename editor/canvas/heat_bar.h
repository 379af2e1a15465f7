/* The bar under the board that chooses a heat map and is its legend. While it is hidden, so is the
 * map. */
#pragma once

#include <adwaita.h>

#include "editor/explain/explainer.h"
#include "editor/judge/judge.h"
#include "explain/heat_map.h"

#define MS_TYPE_HEAT_BAR (ms_heat_bar_get_type())
G_DECLARE_FINAL_TYPE(MsHeatBar, ms_heat_bar, MS, HEAT_BAR, AdwBin)

/* Signals:
 *   "map-changed" (const MsHeatMap *)  the map to show, or NULL; it lives until the next signal
 */

/* Once, before it is shown. */
void ms_heat_bar_set_sources(MsHeatBar *self, MsJudge *judge, MsExplainer *explainer);

/* Chooses a map, and shows the bar. */
void ms_heat_bar_show(MsHeatBar *self, MsHeatKind kind);
