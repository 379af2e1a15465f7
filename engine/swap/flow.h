/* The ways that pieces can travel on a level's board, whatever lies on it. */
#pragma once

#include "core/level.h"
#include "swap/jumps.h"
#include "swap/variant.h"

typedef struct {
    MsMask open, spawners, exits;
    MsMask falls;                     /* cells that lead to the one right below */
    MsMask slides_left, slides_right; /* cells from which that slide is not barred */
    MsJumps portals, gaps;
} MsFlow;

/* The level's portals are on open cells. */
void ms_flow_init(MsFlow *flow, const MsLevel *level);

/* Lifts the bar on slides that a portal could bring back to their start. */
void ms_flow_allow_all_slides(MsFlow *flow);

/* The cells that these lead to. */
MsMask ms_flow_next(const MsFlow *flow, MsMask cells);

/* The cells that lead to these. */
MsMask ms_flow_previous(const MsFlow *flow, MsMask cells);

/* These cells and all that they lead to, on and on, without leaving `within`. */
MsMask ms_flow_follow(const MsFlow *flow, MsMask cells, MsMask within);

/* These cells and all that falls and the slides that are not barred can reach from them. */
MsMask ms_flow_reach(const MsFlow *flow, MsMask cells);
