/* A swap level, compiled. */
#pragma once

#include "core/mode.h"
#include "swap/board.h"
#include "swap/outlook.h"
#include "swap/palette.h"
#include "swap/select.h"
#include "swap/terrain.h"

enum {
    MS_MOST_STEPS = 50 /* of a turn */
};

typedef struct {
    MsDrop as_written;
    const MsRow *row;   /* NULL for a colour or a special */
    int total, at_once; /* INT_MAX where there is no limit */
    bool raises_goal;   /* it is endless, and a goal wants all of its thing */
    MsMask at;
} MsSwapDrop;

typedef struct {
    MsSpawn as_written;
    MsMask at;
    MsPalette palette;
} MsSwapSpawn;

/* A goal for a colour or a special. */
typedef struct {
    MsThing thing;
    int slot;
} MsPieceGoal;

typedef struct {
    MsRules common;

    /* What the level has at all, so that a move pays nothing for the rest. */
    bool has_reactions;      /* things that answer to what a step has cleared */
    bool has_rare_blasts;    /* homing specials, lit bombs, or blasts of effects */
    bool settles_slowly;     /* its rounds need more than pouring.c knows */
    uint32_t drops_by_piece; /* a bit for each drop without `every` */

    int piece_goal_count, drop_count, spawn_count, tutorial_count;
    MsPieceGoal piece_goals[MS_MAX_GOALS];
    MsPalette palette;
    MsMask dealt, gaps;
    MsFlow flow;
    MsTerrain terrain;
    MsOutlook outlook;
    MsBoardRules board;
    MsSwapBoard painted;

    MsSwapDrop drops[MS_MAX_DROPS];
    MsSwapSpawn spawns[MS_MAX_SPAWNS];
    MsMask own_spawners;  /* those in `spawns` */
    MsCounter first_left; /* on each of them, how much of its `first` is still to come */
    MsMove tutorial[MS_MAX_TUTORIAL];
    MsSources sources;
} MsSwapRules;

MS_LOCAL MsRules *ms_swap_compile(const MsLevel *level, MsFindings *findings);
