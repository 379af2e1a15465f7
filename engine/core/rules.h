/* What both modes compile a level into. A mode's own rules begin with this, never change once they
 * are made, and are one block from malloc. */
#pragma once

#include "core/level.h"

typedef struct MsModeInterface MsModeInterface;

enum {
    /* The 21 built-in goals of swap mode, and the kit's. */
    MS_MAX_GOALS = 21 + MS_MAX_USED_THINGS,
    /* The slot of a thing that no goal wants. Its count is always 0, so code can count any thing
     * without first asking whether it is wanted. */
    MS_NO_GOAL = MS_MAX_GOALS,
    MS_GOAL_SLOTS,
};

typedef struct {
    const MsModeInterface *mode;
    size_t state_size; /* how much of the mode's state this level uses, from its start */
    MsKit *kit;        /* a reference, or NULL */
    MsOptions options;
    int width, height;
    int moves, seconds; /* exactly one is 0 */

    /* A goal's *slot* is its place here, and in what is left of the goals in a game. */
    int goal_count, score_slot;
    MsThing goals[MS_MAX_GOALS];
    int32_t wanted[MS_GOAL_SLOTS]; /* at the start. The mode has turned each "all" into a count. */

    int star_count;
    int64_t stars[MS_MAX_STARS];
    int boosters[MS_BOOSTER_COUNT];
} MsRules;

/* "all" becomes how many are painted, which the mode may then correct. The level uses no more than
 * MS_MAX_USED_THINGS of its kit. */
void ms_rules_init(MsRules *rules, const MsModeInterface *mode, const MsLevel *level);
void ms_rules_free(MsRules *rules);

/* The slot of the goal that wants the thing, or MS_NO_GOAL. */
int ms_rules_slot(const MsRules *rules, MsThing thing);
