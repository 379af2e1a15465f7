/* Draws a piece out of its place, scaled or faded. */
#pragma once

#include "art/art.h"

/* `x` and `y` count cells, as those of a cell do. */
typedef struct {
    double x, y, scale, opacity;
} MsPose;

static inline MsPose ms_pose_on(MsCell cell)
{
    return (MsPose){cell.x, cell.y, 1, 1};
}

/* A tile of any layer with the special on it, if any. Draws nothing for MS_THING_NONE. */
void ms_draw_posed(const MsPainter *painter, MsTile tile, MsThing special, MsPose pose);
