/* The moves of the falling mode: the places where inputs can lock the piece. */
#pragma once

#include "core/mode.h"
#include "falling/reach.h"

enum {
    MS_POSES_IN_A_ROW = MS_TURNS * MS_LANE_BITS
};

/* A move counts poses: by row, then turn, then column. */
static inline MsMove ms_piece_move(MsPiece piece)
{
    return (MsMove)(piece.row * MS_POSES_IN_A_ROW + piece.turn * MS_LANE_BITS + piece.column);
}

static inline MsPiece ms_move_piece(const MsFallingState *state, MsMove move)
{
    return (MsPiece){
        .shape = state->piece.shape,
        .turn = (int)(move / MS_LANE_BITS % MS_TURNS),
        .column = (int)(move % MS_LANE_BITS),
        .row = (int)(move / MS_POSES_IN_A_ROW),
    };
}

/* In rising order, each with the lowest turn that covers its cells. */
int ms_falling_list_places(const MsFallingState *state, MsMove moves[MS_MAX_LEGAL_MOVES]);
