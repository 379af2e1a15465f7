/* Everywhere that inputs can take the falling piece. */
#pragma once

#include "falling/well.h"

/* Ways for a piece to lie with its pivot in one row: a lane for each turn, a bit for each column.
 */
typedef uint64_t MsPoses;

/* Fills in each row from the piece's down to the floor, where nothing is reached. */
void ms_falling_reach(const MsFallingState *state, MsPoses reached[MS_WELL_ROWS]);
