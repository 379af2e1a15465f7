/* The legal swaps of a board, found for all cells and colours at once. */
#include "swap/moves.h"

#include "swap/matches.h"
#include "swap/state.h"

/* From a swap's mark to its other cell, as a difference of indexes. */
enum {
    TO_THE_RIGHT = MS_MASK_SIDE,
    TO_BELOW = -1
};

/* For each neighbour, the pieces that have its colour. */
typedef struct {
    MsMask right, up, two_right, two_up;
    MsMask up_right, down_right, up_left, down_left;
} Likeness;

static inline Likeness compare_neighbors(const MsPieces *pieces)
{
    Likeness same = {
        .right = ms_same_color(pieces, 1, 0),
        .up = ms_same_color(pieces, 0, 1),
        .two_right = ms_same_color(pieces, 2, 0),
        .two_up = ms_same_color(pieces, 0, 2),
        .up_right = ms_same_color(pieces, 1, 1),
        .down_right = ms_same_color(pieces, 1, -1),
    };
    same.up_left = ms_right(ms_down(same.down_right));
    same.down_left = ms_right(ms_up(same.up_right));
    return same;
}

/* A piece lands in a line across its way if the cells on both sides of its landing are like it, or
 * the one on either side is and that one is like the next. */
static inline MsMask lands_across(MsMask side, MsMask side_pair, MsMask other, MsMask other_pair)
{
    return (side & (other | side_pair)) | (other & other_pair);
}

static inline MsMask lining_swaps_in_rows(const Likeness *same)
{
    MsMask pair_above = same->up >> 1, pair_below = same->up << 2;
    MsMask rightward =
        (same->two_right & ms_left(ms_left(same->right))) |
        lands_across(same->up_right, ms_left(pair_above), same->down_right, ms_left(pair_below));
    /* Already moved to the landing cell, which is the swap's mark. */
    MsMask leftward =
        ms_right(same->two_right & ms_right(same->right)) |
        lands_across(ms_down(same->down_right), pair_above, ms_up(same->up_right), pair_below);
    return rightward | leftward;
}

static inline MsMask lining_swaps_in_columns(const Likeness *same)
{
    MsMask pair_right = ms_left(same->right), pair_left = ms_right(ms_right(same->right));
    MsMask downward =
        (same->two_up & ms_up(same->up)) << 2 |
        lands_across(same->down_right, ms_up(pair_right), same->down_left, ms_up(pair_left));
    MsMask upward =
        (same->two_up & same->up >> 2) |
        lands_across(same->up_right, ms_down(pair_right), same->up_left, ms_down(pair_left));
    return downward | ms_up(upward);
}

/* The swaps of a cell of `one` with a cell of `other`. */
static inline MsLegal swaps_between(MsMask one, MsMask other)
{
    return (MsLegal){(one & ms_left(other)) | (other & ms_left(one)),
                     (one & ms_up(other)) | (other & ms_up(one))};
}

static inline MsLegal special_pairs(const MsSwapBoard *board)
{
    MsMask specials = ms_swap_unlocked(board, ms_pieces_special(&board->pieces));
    return swaps_between(specials, specials);
}

MsLegal ms_swap_special_swaps(const MsSwapBoard *board)
{
    MsLegal pairs = special_pairs(board);
    MsLegal strikes =
        swaps_between(ms_swap_unlocked(board, ms_pieces_colorless(&board->pieces, MS_PLANE_PRISM)),
                      ms_swap_unlocked(board, ms_pieces_colored(&board->pieces)));
    return (MsLegal){pairs.in_row | strikes.in_row, pairs.in_column | strikes.in_column};
}

bool ms_swap_find_legal(MsLegal *legal, const MsSwapBoard *board)
{
    Likeness same = compare_neighbors(&board->pieces);
    MsLegal possible = swaps_between(ms_swap_free(board), ms_swap_free(board));
    MsLegal special = ms_swap_special_swaps(board);
    legal->in_row = (possible.in_row & lining_swaps_in_rows(&same)) | special.in_row;
    legal->in_column = (possible.in_column & lining_swaps_in_columns(&same)) | special.in_column;
    return ms_mask_any(legal->in_row | legal->in_column);
}

bool ms_swap_has_room_to_move(const MsSwapBoard *board)
{
    MsSwapBoard all_red = *board;
    for (int plane = 0; plane < MS_COLOR_PLANES; plane++)
        all_red.pieces.planes[plane] &= ~ms_pieces_colored(&board->pieces);
    MsLegal legal;
    return ms_swap_find_legal(&legal, &all_red);
}

bool ms_swap_is_legal(const MsLegal *legal, MsMove move)
{
    int first = ms_move_first(move), second = ms_move_second(move);
    int low = first < second ? first : second, high = first < second ? second : first;
    return high - low == TO_THE_RIGHT ? ms_mask_has(&legal->in_row, low)
                                      : ms_mask_has(&legal->in_column, high);
}

/* Appends a move for each mark, its two cells at these distances from the mark. */
static inline MsMove *append_moves(MsMove *moves, MsMask marks, int first, int second)
{
    MsWords words = (MsWords)marks;
    for (int word = 0; word < MS_MASK_WORDS; word++)
        for (uint64_t bits = words[word]; bits; bits &= bits - 1) {
            int index = 64 * word + __builtin_ctzll(bits);
            *moves++ = ms_swap_move(index + first, index + second);
        }
    return moves;
}

int ms_swap_list_moves(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES])
{
    const MsSwapState *game = ms_swap_state(state);
    MsLegal pairs = special_pairs(&game->board);
    MsMove *end = append_moves(moves, game->legal.in_row, 0, TO_THE_RIGHT);
    end = append_moves(end, game->legal.in_column, 0, TO_BELOW);
    end = append_moves(end, pairs.in_row, TO_THE_RIGHT, 0);
    end = append_moves(end, pairs.in_column, TO_BELOW, 0);
    return (int)(end - moves);
}

MsMove ms_swap_pick_move(const MsState *state, uint64_t draw, int *count)
{
    const MsSwapState *game = ms_swap_state(state);
    MsLegal pairs = special_pairs(&game->board);
    int in_rows = ms_mask_count(game->legal.in_row);
    int forward = in_rows + ms_mask_count(game->legal.in_column);
    *count = forward;
    if (ms_mask_any(pairs.in_row | pairs.in_column))
        *count += ms_mask_count(pairs.in_row) + ms_mask_count(pairs.in_column);

    int rank = ms_scale_draw(draw, *count);
    if (rank >= forward) {
        MsMove moves[MS_MAX_LEGAL_MOVES];
        ms_swap_list_moves(state, moves);
        return moves[rank];
    }
    /* The direction is a coin toss, so it is chosen by arithmetic, not by a branch. */
    bool in_column = rank >= in_rows;
    const MsMask *marks[] = {&game->legal.in_row, &game->legal.in_column};
    int index = ms_mask_nth(*marks[in_column], rank - in_column * in_rows);
    return ms_swap_move(index, index + TO_THE_RIGHT + in_column * (TO_BELOW - TO_THE_RIGHT));
}
