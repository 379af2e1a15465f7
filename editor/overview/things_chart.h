/* A line for each thing, which shows where in the pack it first appears and where it is missing. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

#define MS_TYPE_THINGS_CHART (ms_things_chart_get_type())
G_DECLARE_FINAL_TYPE(MsThingsChart, ms_things_chart, MS, THINGS_CHART, AdwBin)

/* Signals:
 *   "thing-chosen" (const char *name)
 */

void ms_things_chart_set_pack(MsThingsChart *self, MsPack *pack);
