/* Listing the places where the falling piece can lock. */
#include "falling/places.h"

/* Turns that cover the same cells become the lowest of them. */
static MsPoses fold_repeated_turns(MsPoses poses, int distinct_turns)
{
    for (int turns = MS_TURNS / 2; turns >= distinct_turns; turns /= 2) {
        int bits = turns * MS_LANE_BITS;
        poses = (poses | poses >> bits) & ((UINT64_C(1) << bits) - 1);
    }
    return poses;
}

int ms_falling_list_places(const MsFallingState *state, MsMove moves[MS_MAX_LEGAL_MOVES])
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int distinct_turns = rules->shapes[state->piece.shape].distinct_turns;
    MsPoses reached[MS_WELL_ROWS];
    ms_falling_reach(state, reached);

    int count = 0;
    for (int row = state->piece.row; row < rules->floor; row++) {
        MsPoses resting = reached[row] & ~reached[row + 1];
        if (!resting)
            continue;
        for (resting = fold_repeated_turns(resting, distinct_turns); resting;
             resting &= resting - 1)
            moves[count++] = (MsMove)(row * MS_POSES_IN_A_ROW + __builtin_ctzll(resting));
    }
    return count;
}
