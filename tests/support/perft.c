/* Counts lines of play. */
#include "support/perft.h"

int64_t test_perft(const MsPosition *position, int depth)
{
    if (!ms_position_is_playing(position))
        return 0;
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = ms_position_mode(position)->list_moves(&position->state, moves);
    if (depth == 1)
        return count;
    int64_t lines = 0;
    for (int i = 0; i < count; i++) {
        MsPosition next = *position;
        MsOutcome outcome;
        ms_position_mode(position)->play(&next.state, moves[i], &outcome);
        lines += test_perft(&next, depth - 1);
    }
    return lines;
}
