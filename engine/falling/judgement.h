/* How good a falling position is, to a bot and to the solver. */
#pragma once

#include "falling/state.h"

int64_t ms_falling_appraise(const MsFallingState *state);
int64_t ms_falling_promise(const MsFallingState *state);

/* To the bot with a skill, for a state that came of `start`. */
int64_t ms_falling_weigh(const MsFallingState *start, const MsFallingState *state);
