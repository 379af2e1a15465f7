/* Which special a match earns, and where it goes. */
#include "swap/turn.h"

static MsPieceCode earned_kind(const MsMatches *matches, MsMask match)
{
    MsMask row_fours = ms_matches_row_fours(matches) & match;
    MsMask column_fours = ms_matches_column_fours(matches) & match;
    if (ms_mask_any((row_fours & ms_left(row_fours)) | (column_fours & ms_down(column_fours))))
        return MS_PIECE_PRISM;
    if (ms_mask_any(ms_matches_crossings(matches) & match))
        return MS_PIECE_BOMB;
    if (ms_mask_any(row_fours))
        return MS_PIECE_COLUMN;
    return ms_mask_any(column_fours) ? MS_PIECE_ROW : MS_PIECE_HOMING;
}

/* The preferred cells, or the others where there are none. */
static inline MsMask prefer(MsMask preferred, MsMask others)
{
    return preferred | (others & ms_mask_if(!ms_mask_any(preferred)));
}

static inline MsMask find_places(const MsSwapBoard *board, const MsMatches *matches, MsMask match,
                                 MsMask swapped)
{
    MsMask free = match & ~ms_swap_covered(board);
    if (MS_RARE(ms_swap_rows(board)->matching))
        free = prefer(free & ms_swap_uncovered_pieces(board), free);
    MsMask places = prefer(free & ms_matches_inner(matches), free);
    places = prefer(free & ms_matches_crossings(matches), places);
    return prefer(free & swapped, places);
}

static inline void earn(const MsTurn *turn, MsPieceCode kind, int index, MsEarned *earned)
{
    const MsOptions *options = ms_turn_options(turn);
    MsPieceCode color = ms_pieces_get(&ms_turn_board(turn)->pieces, index) & ~MS_PIECE_KIND_BITS;
    if (kind == MS_PIECE_HOMING) {
        earned->homing |= ms_mask_of(index);
        if (options->square == MS_SQUARE_INSTANT)
            return;
    }
    if (kind != MS_PIECE_PRISM)
        kind |= options->fire_on_touch ? MS_PIECE_COLORLESS : color;
    ms_pieces_set(&earned->pieces, ms_mask_of(index), kind);
}

void ms_swap_earn_specials(const MsTurn *turn, const MsMatches *matches, MsMask swapped,
                           MsEarned *earned)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        earned->pieces.planes[plane] = MS_NO_CELLS;
    earned->homing = MS_NO_CELLS;
    MsMask rest = ms_matches_beyond_three(matches);
    do {
        MsMask match = ms_matches_whole(matches, ms_mask_of(ms_mask_first(rest)));
        MsMask places = find_places(ms_turn_board(turn), matches, match, swapped);
        if (ms_mask_any(places))
            earn(turn, earned_kind(matches, match), ms_mask_first(places), earned);
        rest &= ~match;
    } while (ms_mask_any(rest));
}
