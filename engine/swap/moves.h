/* The legal swaps of a board. */
#pragma once

#include "core/mode.h"
#include "swap/board.h"

/* Each swap is marked at its left or upper cell. */
typedef struct {
    MsMask in_row, in_column;
} MsLegal;

static inline MsMove ms_swap_move(int first, int second)
{
    return (MsMove)first | (MsMove)second << 8;
}

static inline int ms_move_first(MsMove move)
{
    return move & 0xFF;
}

static inline int ms_move_second(MsMove move)
{
    return (int)(move >> 8);
}

/* Whether the move starts at its right or lower cell. */
static inline bool ms_move_is_reversed(MsMove move)
{
    MsCell first = ms_cell_at(ms_move_first(move)), second = ms_cell_at(ms_move_second(move));
    return first.x > second.x || first.y > second.y;
}

/* For a board without lines. Says whether there is any. */
bool ms_swap_find_legal(MsLegal *legal, const MsSwapBoard *board);

/* False where the pieces lie so that no colours could give a legal swap. */
bool ms_swap_has_room_to_move(const MsSwapBoard *board);

/* The swaps that specials allow whatever the colours. */
MsLegal ms_swap_special_swaps(const MsSwapBoard *board);

/* The move's cells are beside each other. */
bool ms_swap_is_legal(const MsLegal *legal, MsMove move);

int ms_swap_list_moves(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES]);
MsMove ms_swap_pick_move(const MsState *state, uint64_t draw, int *count);
