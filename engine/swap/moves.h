/* The legal moves of a board. */
#pragma once

#include "core/mode.h"
#include "swap/board.h"

/* Each swap is marked at its left or upper cell. */
typedef struct {
    MsMask in_row, in_column;
} MsLegal;

/* A tap has the same cell twice. */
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

static inline MsMove ms_move_reversed(MsMove move)
{
    return ms_swap_move(ms_move_second(move), ms_move_first(move));
}

static inline MsMask ms_move_cells(MsMove move)
{
    return ms_mask_of(ms_move_first(move)) | ms_mask_of(ms_move_second(move));
}

/* Whether the move starts at its right or lower cell. */
static inline bool ms_move_is_reversed(MsMove move)
{
    MsCell first = ms_cell_at(ms_move_first(move)), second = ms_cell_at(ms_move_second(move));
    return first.x > second.x || first.y > second.y;
}

/* Finds the swaps of a board without a match, and says whether it allows any move. */
MS_LOCAL bool ms_swap_find_legal(MsLegal *legal, const MsSwapBoard *board);

/* False where the pieces lie so that no colours could give a legal move. */
MS_LOCAL bool ms_swap_has_room_to_move(const MsSwapBoard *board);

/* Whether specials allow a move whatever the colours. */
MS_LOCAL bool ms_swap_has_special_move(const MsSwapBoard *board);

/* Whether the board allows the move, whose cells are next to each other or the same. */
MS_LOCAL bool ms_swap_board_allows(const MsState *state, MsMove move);

/* Whether a tutorial runs and can go on, and then its move. */
MS_LOCAL bool ms_swap_forced_move(const MsState *state, MsMove *move);

MS_LOCAL int ms_swap_list_moves(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES]);
MS_LOCAL MsMove ms_swap_pick_move(const MsState *state, uint64_t draw, int *count);
