/* What both modes compile a level into. A mode's own rules begin with this, never change once they
 * are made, and are one block from malloc. */
#pragma once

#include "core/level.h"

typedef struct MsModeInterface MsModeInterface;

typedef struct {
    const MsModeInterface *mode;
    int width, height;
    int moves, seconds; /* exactly one is 0 */
    bool speed_up;
    int goal_count;
    MsThing goals[MS_THING_COUNT];
    /* What is left of each goal at the start. The mode has turned each "all" into a count. */
    int32_t wanted[MS_THING_COUNT];
    int star_count;
    int64_t stars[MS_MAX_STARS];
    int boosters[MS_BOOSTER_COUNT];
} MsRules;

/* "all" becomes the number of cells that hold the thing, which the mode may then correct. */
void ms_rules_init(MsRules *rules, const MsModeInterface *mode, const MsLevel *level);
void ms_rules_free(MsRules *rules);
