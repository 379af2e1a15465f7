/* What a falling level is compiled into. */
#pragma once

#include "falling/shapes.h"
#include "falling/state.h"

typedef struct {
    MsRules common;
    int floor;       /* the row below the well's last */
    int top_blocked; /* the highest row with a blocked cell, else the floor */
    MsRowMask open[MS_WELL_ROWS];
    MsRowMask painted[MS_WELL_ROWS];
    /* Open cells that no game ever fills. There may be more: these are the sure ones. */
    MsRowMask dead[MS_WELL_ROWS];
    bool clearable[MS_WELL_ROWS]; /* in the well, with an open cell and no dead one */

    MsShape shapes[MS_SHAPE_COUNT];
    int weights[MS_SHAPE_COUNT], total_weight;
    int sequence_length;
    uint8_t sequence[MS_MAX_SEQUENCE];
    uint32_t fall_ms;
    int lines_slot, brick_slot; /* of those goals */
} MsFallingRules;

MsRules *ms_falling_compile(const MsLevel *level, MsFindings *findings);

static inline const MsFallingRules *ms_falling_rules(const MsFallingState *state)
{
    return (const MsFallingRules *)state->common.rules;
}
