/* A pack's difficulty curve: each level's win rate against its target, in the order of play. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

#define MS_TYPE_CURVE (ms_curve_get_type())
G_DECLARE_FINAL_TYPE(MsCurve, ms_curve, MS, CURVE, GtkDrawingArea)

/* Signals:
 *   "level-chosen" (MsPackLevel *level)  by a click
 */

void ms_curve_set_pack(MsCurve *self, MsPack *pack);
