/* Pieces out of their place, and the sparks, blasts and beams of a move. */
#pragma once

#include "art/pen.h"
#include "editor/playtest/timeline.h"

/* `x` and `y` count cells, as those of a cell do. */
typedef struct {
    double x, y, scale, opacity;
} MsPose;

static inline MsPose ms_pose_on(MsCell cell)
{
    return (MsPose){cell.x, cell.y, 1, 1};
}

/* Draws nothing for MS_THING_NONE. */
void ms_draw_posed(const MsPainter *painter, MsTile tile, MsPose pose);
void ms_draw_event_piece(const MsPainter *painter, const MsEvent *event, MsPose pose);

void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline);
