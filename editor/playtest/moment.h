/* An effect at one moment, as its drawing gets it. */
#pragma once

#include "art/pen.h"
#include "editor/playtest/timeline.h"

#define MS_FLAME 0xffb627U

typedef struct {
    const MsPainter *painter;
    const MsTimeline *timeline;
    const MsVisualEffect *effect;
    const MsEvent *event; /* the effect's */
    double progress;      /* from 0 to 1 */
    int sparks;           /* its share of those that a frame has time for */
} MsMoment;

static inline double ms_ease_out(double progress)
{
    return 1 - pow(1 - fmin(progress, 1), 3);
}

/* Until cairo_restore, the origin is the middle of the event's thing and a unit is a cell. */
static inline cairo_t *ms_moment_centre(const MsMoment *moment)
{
    int size = moment->painter->size;
    const MsEvent *event = moment->event;
    ms_pen_zoom(moment->painter->cairo, (event->cell.x + ms_event_width(event) / 2.0) * size,
                (event->cell.y + ms_event_height(event) / 2.0) * size, size);
    return moment->painter->cairo;
}
