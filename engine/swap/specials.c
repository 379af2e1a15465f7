/* Which special a match earns, and where it goes. */
#include "swap/turn.h"

static MsPieceCode earned_special(const MsMatches *matches, MsMask match, MsPieceCode plain)
{
    MsMask row_fours = ms_matches_row_fours(matches) & match;
    MsMask column_fours = ms_matches_column_fours(matches) & match;
    if (ms_mask_any((row_fours & ms_left(row_fours)) | (column_fours & ms_down(column_fours))))
        return MS_PIECE_PRISM;
    if (ms_mask_any(ms_matches_crossings(matches) & match))
        return plain | MS_PIECE_BOMB;
    return plain | (ms_mask_any(row_fours) ? MS_PIECE_COLUMN : MS_PIECE_ROW);
}

/* The preferred cells, or the others where there are none. */
static inline MsMask prefer(MsMask preferred, MsMask others)
{
    return preferred | (others & ms_mask_if(!ms_mask_any(preferred)));
}

void ms_swap_earn_specials(const MsSwapBoard *board, const MsMatches *matches, MsMask swapped,
                           MsPieces *made)
{
    *made = (MsPieces){0};
    MsMask rest = ms_matches_beyond_three(matches);
    do {
        MsMask match = ms_matches_whole(matches, ms_mask_of(ms_mask_first(rest)));
        rest &= ~match;
        /* Locked pieces never move or change, so a match always has one without a lock. */
        MsMask unlocked = ms_swap_unlocked(board, match);
        MsMask places = prefer(unlocked & ms_matches_inner(matches), unlocked);
        places = prefer(unlocked & ms_matches_crossings(matches), places);
        places = prefer(unlocked & swapped, places);
        int index = ms_mask_first(places);
        MsPieceCode plain = ms_pieces_get(&board->pieces, index) & ~(MsPieceCode)MS_PIECE_BOMB;
        ms_pieces_set(made, ms_mask_of(index), earned_special(matches, match, plain));
    } while (ms_mask_any(rest));
}
