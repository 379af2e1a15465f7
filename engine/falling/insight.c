/* How the bot with a skill understands a well. Its numbers are final. */
#include "falling/insight.h"

#include <stdlib.h>

#include "falling/judgement.h"
#include "falling/places.h"

/* Every place is in plain sight, so even the last to be thought of comes sooner than a swap. */
enum {
    TIME_PER_COLUMN = 8,
    TIME_TO_TURN = 30,
};

/* A player first thinks of dropping the piece as it hangs, and where it hangs. */
static int time_to_spot(const MsPlan *plan, MsMove move, const MsMove *last)
{
    (void)last;
    const MsFallingState *state = (const MsFallingState *)plan->start;
    MsPiece place = ms_move_piece(state, move);
    return MS_TIME_OF_A_GLANCE + TIME_PER_COLUMN * abs(place.column - state->piece.column) +
           TIME_TO_TURN * (place.turn != state->piece.turn);
}

static int64_t weigh(const MsPlan *plan, const MsState *state, MsSight sight)
{
    (void)plan;
    (void)sight;
    return -ms_falling_cost_to_player((const MsFallingState *)state);
}

const MsInsight ms_falling_insight = {
    .next_turn_is_known = true,
    .time_to_spot = time_to_spot,
    .weigh = weigh,
};
