/* Whole turns: moves and boosters. Each is legal, and the game is playing. */
#pragma once

#include "swap/state.h"

MS_LOCAL void ms_swap_play(MsState *state, MsMove move, MsOutcome *outcome);
MS_LOCAL void ms_swap_foresee(MsState *state, MsMove move);
MS_LOCAL void ms_swap_resume(MsState *state, MsEvents *events);

typedef enum {
    MS_TURN_MOVE,
    MS_TURN_FREE_SWAP,
    MS_TURN_HAMMER,
    MS_TURN_SHUFFLE
} MsTurnKind;

/* A hammer's cell is the move's first. `events` may be NULL. */
MS_LOCAL void ms_swap_take_turn(MsSwapState *state, MsTurnKind kind, MsMove move, MsEvents *events);
