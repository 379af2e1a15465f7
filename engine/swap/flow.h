/* The ways that pieces can travel on a level's board, whatever lies on it. */
#pragma once

#include "swap/geometry.h"
#include "swap/jumps.h"

/* Seen in the direction of gravity, turned so that this is down. */
typedef enum {
    MS_SIDE_LEFT,
    MS_SIDE_RIGHT,
    MS_SIDE_COUNT,
} MsSide;

/* The cells from which a slide goes to that side, by their direction. */
typedef struct {
    MsMask from[MS_SIDE_COUNT][MS_DIRECTION_COUNT];
} MsSlides;

/* The arrays are by direction. Unless gravity `turns`, only their first item has any cells. */
typedef struct {
    MsMask open, spawners, exits;
    MsMask facing[MS_DIRECTION_COUNT]; /* the open cells of that direction */
    MsMask falls[MS_DIRECTION_COUNT];  /* those that lead to the very next cell */
    bool turns, has_jumps;
    bool is_straight; /* neither of those */
    bool merges;      /* some cell has several that lead to it */
    bool loop_slides;
    int portal_count;
    MsSlides possible_slides, unbarred_slides;
    MsJumps portals, gaps[MS_DIRECTION_COUNT];
    uint8_t leads_to[MS_MASK_CELLS]; /* by index, for the cells that lead anywhere */
} MsFlow;

/* The level's portals are on open cells. */
MS_LOCAL void ms_flow_init(MsFlow *flow, const MsLevel *level, const MsGeometry *geometry);

static inline int ms_flow_direction_count(const MsFlow *flow)
{
    return flow->turns ? MS_DIRECTION_COUNT : 1;
}

/* The slides that can ever be made. */
static inline const MsSlides *ms_flow_slides(const MsFlow *flow)
{
    return flow->loop_slides ? &flow->possible_slides : &flow->unbarred_slides;
}

static inline MsDirection ms_side_direction(MsDirection gravity, MsSide side)
{
    return ms_direction_turned(gravity, side == MS_SIDE_LEFT ? 1 : -1);
}

/* Where slides from these cells end, and where slides to them start. */
static inline MsMask ms_slide_step(MsMask cells, MsDirection gravity, MsSide side)
{
    return ms_step(ms_step(cells, gravity), ms_side_direction(gravity, side));
}

static inline MsMask ms_slide_step_back(MsMask cells, MsDirection gravity, MsSide side)
{
    return ms_slide_step(cells, ms_direction_turned(gravity, 2), side);
}

/* The cells that these lead to. */
MS_LOCAL MsMask ms_flow_next(const MsFlow *flow, MsMask cells);

/* The cells that lead to these. */
MS_LOCAL MsMask ms_flow_previous(const MsFlow *flow, MsMask cells);

/* Of these cells, those that no other of them goes before in the cell that they lead to. */
MS_LOCAL MsMask ms_flow_right_of_way(const MsFlow *flow, MsMask cells);

/* These cells and all that they lead to, on and on, without leaving `within`. */
MS_LOCAL MsMask ms_flow_follow(const MsFlow *flow, MsMask cells, MsMask within);

/* Where the slides from these cells end. */
MS_LOCAL MsMask ms_flow_slide(const MsFlow *flow, const MsSlides *slides, MsMask cells);

/* These cells and all that falls and these slides can reach from them. */
MS_LOCAL MsMask ms_flow_reach(const MsFlow *flow, const MsSlides *slides, MsMask cells);
