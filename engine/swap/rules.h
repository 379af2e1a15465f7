/* A swap level, compiled. */
#pragma once

#include "core/mode.h"
#include "swap/board.h"
#include "swap/palette.h"
#include "swap/select.h"
#include "swap/terrain.h"

enum {
    MS_MOST_STEPS = 50,       /* of a turn */
    MS_POINTS_PER_PIECE = 10, /* times the step's number */
    MS_POINTS_PER_LAYER = 20,
    MS_POINTS_PER_CARGO = 500
};

typedef struct {
    MsThing piece;
    int every, total, at_once; /* the last two are INT_MAX where there is no limit */
    bool raises_goal;          /* it is endless, and a goal wants all of its piece */
    MsMask at;
} MsSwapDrop;

typedef struct {
    MsRules common;
    MsOptions options;
    MsSwapBoard painted;
    MsMask dealt, gaps;
    MsPalette palette;

    /* What the level has at all, so that a move pays nothing for the rest. */
    bool has_obstacles, has_cargo, has_jumps;
    int depth[MS_COVER_PLANES]; /* by MsCover: the most layers that it has anywhere */
    int piece_goal_count;
    MsThing piece_goals[MS_THING_COUNT]; /* colours and specials */

    bool moss_raises_goal;
    int drop_count;
    MsSwapDrop drops[MS_MAX_DROPS];
    MsFlow flow;
    MsTerrain terrain;
} MsSwapRules;

MsRules *ms_swap_compile(const MsLevel *level, MsFindings *findings);
