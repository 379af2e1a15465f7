/* Works out the events of a falling game, so that the rules need not. */
#pragma once

#include "falling/well.h"

void ms_falling_record_landing(const MsFallingState *state, MsEvents *events);

/* Round number `round` of a turn, which cleared the rows whose bits are in `full`. */
void ms_falling_record_round(const MsFallingState *before, const MsFallingState *after,
                             uint64_t full, int round, MsEvents *events);
