/* Whole turns: moves and boosters. Each is legal, and the game is playing. */
#pragma once

#include "swap/state.h"

void ms_swap_play(MsState *state, MsMove move, MsOutcome *outcome);
void ms_swap_foresee(MsState *state, MsMove move);
void ms_swap_resume(MsState *state, MsEvents *events);

typedef enum {
    MS_DEED_MOVE,
    MS_DEED_SWAP,
    MS_DEED_HAMMER,
    MS_DEED_SHUFFLE
} MsDeed;

/* A hammer's cell is the move's first. `events` may be NULL. */
void ms_swap_do(MsSwapState *state, MsDeed deed, MsMove move, MsEvents *events);
