/* Between seconds and moves, at the pace of proofs and bots. */
#pragma once

#include "core/level.h"

/* The shortest time limit in which a bot has `moves` moves, within the format's range. */
int ms_seconds_for_paced_moves(int moves, bool speed_up);

/* How many moves a bot has in so much time, or in a level that need not compile. */
int ms_paced_moves_in_seconds(int seconds, bool speed_up);
int ms_level_paced_moves(const MsLevel *level);

/* Sets the limit so that a bot has `moves` moves: that many, or the seconds that they take. It is
 * kept within the format's range. */
void ms_level_set_paced_moves(MsLevel *level, int moves);
