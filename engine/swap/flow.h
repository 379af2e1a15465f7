/* The ways that pieces can travel on a level's board, whatever lies on it. */
#pragma once

#include "core/level.h"
#include "swap/mask.h"
#include "swap/variant.h"

/* A fall to a cell that is not the next one down. */
typedef struct {
    uint8_t from, to;
    bool portal; /* else through a gap */
} MsJump;

typedef struct {
    MsMask open, spawners, exits;
    MsMask falls;                     /* cells that lead to the one right below */
    MsMask slides_left, slides_right; /* cells from which that slide is not barred */
    int jump_count;
    MsJump jumps[MS_MASK_CELLS]; /* portals first */
} MsFlow;

/* The level's portals are on open cells. */
void ms_flow_init(MsFlow *flow, const MsLevel *level);

/* The cells that these lead to. */
MsMask ms_flow_next(const MsFlow *flow, MsMask cells);

/* These cells and all that they lead to, on and on, without leaving `within`. */
MsMask ms_flow_follow(const MsFlow *flow, MsMask cells, MsMask within);

/* These cells and all that falls and the slides that are not barred can reach from them. */
MsMask ms_flow_reach(const MsFlow *flow, MsMask cells);
