/* Landing a piece and clearing the rows that it fills. */
#pragma once

#include "falling/well.h"

enum {
    MS_BEST_ROUND = 4 /* rows; more score no more */
};

typedef struct {
    int rounds, bricks;
    uint64_t rows; /* a bit for each row that cleared */
} MsClearing;

/* Turns the piece into bricks where it is, and clears until no row is full. */
MsClearing ms_falling_land(MsFallingState *state, MsEvents *events);

/* What one round scores. */
int ms_falling_points(int rows);
