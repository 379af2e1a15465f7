/* Drops: pieces that enter in place of a refill. */
#include "swap/turn.h"

void ms_swap_advance_drops(MsTurn *turn)
{
    MsSwapState *state = turn->state;
    for (int i = 0; i < turn->rules->drop_count; i++) {
        const MsSwapDrop *drop = &turn->rules->drops[i];
        if (state->common.moves_played % drop->every == 0 && state->drops_entered[i] < drop->total)
            state->drops_due |= 1U << i;
    }
}

/* Returns the cell that the drop took, if it could enter. */
static MsMask enter(MsTurn *turn, int number, MsMask refilled)
{
    MsSwapState *state = turn->state;
    MsPieces *pieces = &state->board.pieces;
    const MsSwapDrop *drop = &turn->rules->drops[number];
    if (!ms_mask_any(refilled & drop->at) ||
        ms_mask_count(ms_pieces_find(pieces, drop->piece)) >= drop->at_once)
        return MS_NO_CELLS;

    int index = ms_turn_pick(turn, refilled & drop->at);
    MsPieceCode piece = ms_piece_bits(drop->piece);
    if (piece & MS_PIECE_BOMB)
        piece |= ms_pieces_get(pieces, index);
    ms_pieces_set(pieces, ms_mask_of(index), piece);

    state->drops_due &= ~(1U << number);
    state->drops_entered[number]++;
    state->common.left[drop->piece] += drop->raises_goal;
    return ms_mask_of(index);
}

void ms_swap_enter_drops(MsTurn *turn, MsMask refilled)
{
    for (uint32_t due = turn->state->drops_due; due; due &= due - 1)
        refilled &= ~enter(turn, __builtin_ctz(due), refilled);
}
