/* Counts lines of play, which pins a mode's moves and their results in one number. */
#pragma once

#include "game/position.h"

/* The lines of play that are `depth` moves long. */
int64_t test_perft(const MsPosition *position, int depth);
