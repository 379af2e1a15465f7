/* What each of a level's things means to a player, worked out from its traits, for judging
 * positions. Bots rest on it, so it is final. */
#pragma once

#include "swap/rows.h"

typedef struct {
    MsRowSet blockers; /* they keep pieces from play, and are better gone */
    MsRowSet threats;  /* they lose the game if they are left too long */
    /* By row: itself, and all that comes of breaking it, and of breaking that. */
    MsRowSet yields[MS_MAX_ROWS];
    /* By row: the hit points of the stages that take its place, as armour leaves a core. */
    int later_hit_points[MS_MAX_ROWS];
} MsOutlook;

MS_LOCAL void ms_outlook_init(MsOutlook *outlook, const MsRows *rows);
