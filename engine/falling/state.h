/* A falling game as a value. */
#pragma once

#include "core/state.h"

/* In this mode rows count from the top of the free room above the well, so none is negative. */
enum {
    MS_ROOM_ROWS = 4,
    MS_FLOOR_ROWS = 2, /* as deep as a piece that is tried one row too low can reach */
    MS_WELL_ROWS = MS_ROOM_ROWS + MS_MAX_HEIGHT + MS_FLOOR_ROWS
};

/* Some cells of one row, with the leftmost in the lowest bit. */
typedef uint16_t MsRowMask;

/* The bricks of one row, as four masks side by side. The lowest says where bricks are, and the
 * other three spell each one's kind: 0 for a painted brick, else its shape counted from 1. */
typedef uint64_t MsBrickRow;

/* `column` and `row` are those of its pivot. */
typedef struct {
    int shape, turn, column, row;
} MsPiece;

typedef struct {
    MsState common;
    MsBrickRow rows[MS_WELL_ROWS];
    MsPiece piece, next;
    int32_t sequence_used;
    /* How many of each shape have left the bag. The last item only pads this for the digest. */
    uint16_t taken[MS_SHAPE_COUNT + 1];
    uint32_t hanging_ms; /* since the piece entered or gravity last pulled */
} MsFallingState;
