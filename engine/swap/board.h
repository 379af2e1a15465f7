/* All that can change on a swap board: the pieces, and the covers that stay where they are. */
#pragma once

#include "core/board.h"
#include "swap/pieces.h"

/* A cover has one plane for each layer that it can have, and its plane k holds the cells with more
 * than k layers. So its first plane, which is named here, says where it is at all. */
typedef enum {
    MS_COVER_LOCK = 0,
    MS_COVER_CRATE = MS_COVER_LOCK + 3,
    MS_COVER_MOSS = MS_COVER_CRATE + 5,
    MS_COVER_JELLY = MS_COVER_MOSS + 1,
    MS_COVER_CARPET = MS_COVER_JELLY + 3,
    MS_COVER_PLANES = MS_COVER_CARPET + 1,
} MsCover;

typedef struct {
    MsThing thing;
    MsCover cover;
} MsCoverInfo;

enum {
    MS_COVER_COUNT = 5
};
extern const MsCoverInfo ms_swap_covers[MS_COVER_COUNT];

typedef struct {
    MsPieces pieces;
    MsMask covers[MS_COVER_PLANES];
} MsSwapBoard;

/* The covers that fill a cell in place of a piece. */
static inline MsMask ms_swap_solid(const MsSwapBoard *board)
{
    return board->covers[MS_COVER_CRATE] | board->covers[MS_COVER_MOSS];
}

static inline MsMask ms_swap_unlocked(const MsSwapBoard *board, MsMask cells)
{
    return cells & ~board->covers[MS_COVER_LOCK];
}

static inline MsMask ms_swap_free(const MsSwapBoard *board)
{
    return ms_swap_unlocked(board, ms_pieces_all(&board->pieces));
}

static inline MsMask ms_swap_empty(const MsSwapBoard *board, MsMask open)
{
    return open & ~(ms_pieces_all(&board->pieces) | ms_swap_solid(board));
}

/* The cells of a level's board that hold the thing. */
MsMask ms_swap_painted(const MsBoard *tiles, MsThing thing);

/* A dealt cell gets its special, if any, and no colour. */
void ms_swap_board_load(MsSwapBoard *board, const MsBoard *tiles);

/* Adds the pieces and covers to the tiles. */
void ms_swap_board_view(const MsSwapBoard *board, MsBoard *tiles);

/* The cells that hold the thing, whether it is a piece or a cover. */
MsMask ms_swap_board_find(const MsSwapBoard *board, MsThing thing);
int ms_swap_cover_depth(const MsSwapBoard *board, const MsCoverInfo *info, int index);
