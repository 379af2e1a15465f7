/* What each of a level's things means to a player, worked out from its traits, for judging
 * positions. Bots rest on it, so it is final. */
#pragma once

#include "swap/rows.h"

typedef enum {
    MS_GOAL_OF_SCORE,
    MS_GOAL_OF_COLOR,
    MS_GOAL_OF_SPECIAL,
    MS_GOAL_OF_CARPET,
    MS_GOAL_TO_BREAK,
    MS_GOAL_TO_DELIVER,
} MsGoalKind;

typedef struct {
    MsRowSet blockers; /* they keep pieces from play, and are better gone */
    MsRowSet threats;  /* they lose the game if they are left too long */
    /* By row: itself, and all that comes of breaking it, and of breaking that. */
    MsRowSet yields[MS_MAX_ROWS];
    /* By row: the hit points of the stages that take its place, as armour leaves a core. */
    int later_hit_points[MS_MAX_ROWS];
    MsGoalKind goal_kinds[MS_MAX_GOALS]; /* by slot */
} MsOutlook;

MS_LOCAL void ms_outlook_init(MsOutlook *outlook, const MsRules *rules, const MsRows *rows);
