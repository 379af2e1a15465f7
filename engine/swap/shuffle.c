/* Getting out of a deadlock: by shuffling, or by a new deal. */
#include "swap/deal.h"
#include "swap/turn.h"

enum {
    EXCHANGES_PER_PIECE = 64
};

static MsMask cells_in_lines(const MsSwapBoard *board)
{
    MsMatches lines;
    ms_matches_find(&lines, board);
    return lines.cells;
}

static void permute(MsTurn *turn, MsMask cells)
{
    for (int i = ms_mask_count(cells) - 1; i > 0; i--) {
        int other = ms_turn_below(turn, i + 1);
        ms_pieces_exchange(&ms_turn_board(turn)->pieces, ms_mask_nth(cells, i),
                           ms_mask_nth(cells, other));
    }
}

/* Random permutations rarely come out without a line, so the pieces in conflict are exchanged. */
static bool exchange_until_playable(MsTurn *turn, MsMask cells)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask lined = cells_in_lines(board);
    for (int left = EXCHANGES_PER_PIECE * ms_mask_count(cells);; left--, turn->effort++) {
        MsLegal legal;
        if (!ms_mask_any(lined) && ms_swap_find_legal(&legal, board))
            return true;
        if (left == 0)
            return false;
        int first = ms_turn_pick(turn, ms_mask_any(lined & cells) ? lined & cells : cells);
        int second = ms_turn_pick(turn, cells);
        ms_pieces_exchange(&board->pieces, first, second);
        MsMask now_lined = cells_in_lines(board);
        if (ms_mask_count(now_lined) > ms_mask_count(lined))
            ms_pieces_exchange(&board->pieces, first, second);
        else
            lined = now_lined;
    }
}

MS_OUT_OF_LINE bool ms_swap_deal_anew(MsTurn *turn, MsMask cells)
{
    uint64_t key = ms_random_next(&turn->state->common.random);
    bool dealt = ms_swap_deal(turn->rules, ms_turn_board(turn), cells, key, &turn->effort);
    if (dealt && turn->recorder)
        ms_record_pieces_placed(turn->recorder, cells);
    return dealt;
}

MS_OUT_OF_LINE bool ms_swap_shuffle(MsTurn *turn)
{
    MsSwapBoard *board = ms_turn_board(turn);
    if (!ms_swap_has_room_to_move(board))
        return false;
    MsPieces before = board->pieces;
    MsMask cells = ms_swap_uncovered_plain_pieces(board);
    turn->shuffles++;
    permute(turn, cells);
    if (!exchange_until_playable(turn, cells)) {
        board->pieces = before;
        return ms_swap_deal_anew(turn, cells);
    }
    if (turn->recorder)
        ms_record_shuffle(turn->recorder, cells);
    return true;
}
