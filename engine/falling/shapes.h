/* The seven shapes and their turns. */
#pragma once

#include "core/cell.h"
#include "core/things.h"

enum {
    MS_TURNS = 4,
    MS_PIECE_CELLS = 4,
    MS_BOX_SIZE = 4,

    /* The cell of the box that every shape covers in every turn. Placing a piece by this pivot
     * keeps its column within the well, so all its places in a row fit into one mask. */
    MS_PIVOT_X = 1,
    MS_PIVOT_Y = 2,
};

typedef struct {
    MsCell cells[MS_TURNS][MS_PIECE_CELLS]; /* from the pivot, in reading order */
    int distinct_turns;                     /* 1, 2 or 4; after so many, the turns repeat */
} MsShape;

/* Shapes count from 0, in the order of their things. */
MsShape ms_shape(int shape);
