/* The legal moves of a board, found for all cells and colours at once.
 *
 * No swap is tried. When the piece `o` is swapped to the right, it *lands* on `*`, and makes a line
 * if it has the colour of both cells in one of four pairs:
 *
 *       a
 *       b            c and d       a line along its way
 *     o * c d        a and b   \
 *       e            b and e    >  a line across its way
 *       f            e and f   /
 *
 * Each of those is two comparisons of a piece with a near one, such as `o` with `c` and `c` with
 * `d`. Six comparisons are made for the whole board, and shifting their results serves all four
 * directions. A swap that is legal gets a *mark* on its left or upper cell. */
#include "swap/moves.h"

#include "swap/matches.h"
#include "swap/state.h"

/* From a swap's mark to its other cell, as a difference of indexes. */
enum {
    TO_THE_RIGHT = MS_MASK_SIDE,
    TO_BELOW = -1
};

enum {
    WORDS_OF_MARKS = sizeof(MsLegal) / sizeof(uint64_t)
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

/* The pieces that land in a line across their way. `side` and `other` have those that are like the
 * cell on that side of their landing, b or e above. The pairs have those for which that cell is
 * like the one beyond it, a or f. */
static inline MsMask lands_across(MsMask side, MsMask side_pair, MsMask other, MsMask other_pair)
{
    return (side & (other | side_pair)) | (other & other_pair);
}

static inline MsMask row_swaps_making_lines(const Likeness *same)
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

static inline MsMask column_swaps_making_lines(const Likeness *same)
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

static inline MsLegal either(MsLegal one, MsLegal other)
{
    return (MsLegal){one.in_row | other.in_row, one.in_column | other.in_column};
}

/* The swaps that bring one of these cells, which are alike, into a line or a square with others. */
static MsLegal matching_swaps_of(const MsGeometry *geometry, MsMask cells)
{
    MsSurroundings seen = ms_surroundings(geometry, cells);
    MsMask landings[MS_DIRECTION_COUNT];
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        landings[way] = seen.one[ms_direction_turned(way, 2)] & ms_completes_ahead(&seen, way);
    return (MsLegal){landings[MS_LEFT] | ms_left(landings[MS_RIGHT]),
                     landings[MS_UP] | ms_up(landings[MS_DOWN])};
}

/* With walls, squares or hidden colours, this goes colour by colour. */
MS_OUT_OF_LINE static MsLegal find_any_matching_swaps(const MsSwapBoard *board)
{
    MsLegal all = {0};
    MsMask rest = ms_swap_colored(board);
    for (int color = 0; ms_mask_any(rest); color++) {
        MsMask cells = rest & ms_pieces_of_color(&board->pieces, color);
        all = either(all, matching_swaps_of(&board->rules->geometry, cells));
        rest &= ~cells;
    }
    return all;
}

static inline MsLegal find_matching_swaps(const MsSwapBoard *board)
{
    if (MS_RARE(board->rules->has_rare_matching))
        return find_any_matching_swaps(board);
    Likeness same = compare_neighbors(&board->pieces);
    return (MsLegal){row_swaps_making_lines(&same), column_swaps_making_lines(&same)};
}

/* The swaps of a cell of `one` with a cell of `other`, whether or not they can swap. */
static inline MsLegal swaps_between(MsMask one, MsMask other)
{
    return (MsLegal){(one & ms_left(other)) | (other & ms_left(one)),
                     (one & ms_up(other)) | (other & ms_up(one))};
}

static inline MsLegal possible_swaps(const MsSwapBoard *board)
{
    const MsGeometry *geometry = &board->rules->geometry;
    MsMask swappable = ms_swap_swappable(board);
    return (MsLegal){swappable & ms_facing(geometry, swappable, MS_RIGHT),
                     swappable & ms_facing(geometry, swappable, MS_DOWN)};
}

static inline MsMask find_taps(const MsSwapBoard *board)
{
    return MS_RARE(board->rules->fire_on_touch) ? ms_swap_uncovered_specials(board) : MS_NO_CELLS;
}

/* What these uncovered specials allow, whether or not the cells can swap. */
static inline MsLegal special_swaps(const MsSwapBoard *board, MsMask specials)
{
    if (MS_RARE(board->rules->fire_on_touch))
        return swaps_between(specials, MS_ALL_CELLS);
    MsLegal pairs = swaps_between(specials, specials);
    MsMask prisms = specials & ms_pieces_prisms(&board->pieces);
    return ms_mask_any(prisms) ? either(pairs, swaps_between(prisms, ms_swap_colored(board)))
                               : pairs;
}

/* Adds what specials allow to the swaps that match, and keeps those that are possible. */
static inline bool complete_legal(MsLegal *legal, const MsSwapBoard *board, MsLegal matching)
{
    MsMask specials = ms_swap_specials(board);
    bool taps = false;
    if (ms_mask_any(specials)) {
        specials &= ~ms_swap_covered(board);
        taps = MS_RARE(board->rules->fire_on_touch) && ms_mask_any(specials);
        matching = either(matching, special_swaps(board, specials));
    }
    MsLegal possible = possible_swaps(board);
    *legal = (MsLegal){possible.in_row & matching.in_row, possible.in_column & matching.in_column};
    return ms_mask_any(legal->in_row | legal->in_column) || taps;
}

bool ms_swap_find_legal(MsLegal *legal, const MsSwapBoard *board)
{
    return complete_legal(legal, board, find_matching_swaps(board));
}

bool ms_swap_has_room_to_move(const MsSwapBoard *board)
{
    MsLegal legal;
    return complete_legal(&legal, board,
                          matching_swaps_of(&board->rules->geometry, ms_swap_colored(board)));
}

bool ms_swap_has_special_move(const MsSwapBoard *board)
{
    MsLegal legal;
    return complete_legal(&legal, board, (MsLegal){0});
}

bool ms_swap_board_allows(const MsState *state, MsMove move)
{
    const MsSwapState *game = ms_swap_state(state);
    int first = ms_move_first(move), second = ms_move_second(move);
    if (first == second)
        return ms_mask_any(find_taps(&game->board) & ms_mask_of(first));
    int low = first < second ? first : second, high = first < second ? second : first;
    return high - low == TO_THE_RIGHT ? ms_mask_has(&game->legal.in_row, low)
                                      : ms_mask_has(&game->legal.in_column, high);
}

bool ms_swap_forced_move(const MsState *state, MsMove *move)
{
    const MsSwapRules *rules = ms_swap_rules(state->rules);
    if (!MS_RARE(state->in_tutorial) || state->moves_played >= rules->tutorial_count)
        return false;
    *move = rules->tutorial[state->moves_played];
    return ms_swap_board_allows(state, *move);
}

/* The legal swaps of two specials, which are listed from both ends. */
static inline MsLegal special_pairs(const MsSwapState *game)
{
    MsMask specials = ms_swap_uncovered_specials(&game->board);
    return (MsLegal){game->legal.in_row & specials & ms_left(specials),
                     game->legal.in_column & specials & ms_up(specials)};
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

MS_OUT_OF_LINE static int keep_only(MsMove *moves, int count, MsMove forced)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (moves[i] == forced || moves[i] == ms_move_reversed(forced))
            moves[kept++] = moves[i];
    return kept;
}

int ms_swap_list_moves(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES])
{
    const MsSwapState *game = ms_swap_state(state);
    MsLegal pairs = special_pairs(game);
    MsMove *end = append_moves(moves, game->legal.in_row, 0, TO_THE_RIGHT);
    end = append_moves(end, game->legal.in_column, 0, TO_BELOW);
    if (ms_mask_any(pairs.in_row | pairs.in_column)) {
        end = append_moves(end, pairs.in_row, TO_THE_RIGHT, 0);
        end = append_moves(end, pairs.in_column, TO_BELOW, 0);
    }
    if (MS_RARE(game->board.rules->fire_on_touch))
        end = append_moves(end, find_taps(&game->board), 0, 0);
    int count = (int)(end - moves);
    MsMove forced;
    return ms_swap_forced_move(state, &forced) ? keep_only(moves, count, forced) : count;
}

MS_OUT_OF_LINE static MsMove pick_from_list(const MsState *state, uint64_t draw, int *count)
{
    MsMove moves[MS_MAX_LEGAL_MOVES];
    *count = ms_swap_list_moves(state, moves);
    return moves[ms_scale_draw(draw, *count)];
}

/* The marks of the legal swaps, read as a row of words, are in the order of the list. */
static inline uint64_t word_of_marks(const MsLegal *legal, unsigned word)
{
    uint64_t marks;
    memcpy(&marks, (const char *)legal + word * sizeof marks, sizeof marks);
    return marks;
}

/* Notes how many marks come before each word, and returns how many there are. */
static inline int count_marks(const MsLegal *legal, int before[WORDS_OF_MARKS])
{
    int count = 0;
    MS_UNROLLED
    for (int word = 0; word < WORDS_OF_MARKS; word++) {
        before[word] = count;
        count += __builtin_popcountll(word_of_marks(legal, word));
    }
    return count;
}

/* The word and the direction are a matter of luck, so they come from arithmetic, not branches. */
static inline MsMove nth_swap(const MsLegal *legal, const int before[WORDS_OF_MARKS], int rank)
{
    unsigned word = 0;
    MS_UNROLLED
    for (int next = 1; next < WORDS_OF_MARKS; next++)
        word += rank >= before[next];
    int in_column = word / MS_MASK_WORDS;
    int index =
        word % MS_MASK_WORDS * 64 + ms_nth_bit(word_of_marks(legal, word), rank - before[word]);
    return ms_swap_move(index, index + TO_THE_RIGHT + in_column * (TO_BELOW - TO_THE_RIGHT));
}

/* Most moves are swaps from their first end, and those are found without making the list. */
MsMove ms_swap_pick_move(const MsState *state, uint64_t draw, int *count)
{
    const MsSwapState *game = ms_swap_state(state);
    MsLegal pairs = special_pairs(game);
    int before[WORDS_OF_MARKS], forward = count_marks(&game->legal, before);
    *count = forward;
    if (ms_mask_any(pairs.in_row | pairs.in_column))
        *count += ms_mask_count(pairs.in_row) + ms_mask_count(pairs.in_column);
    if (MS_RARE(game->board.rules->fire_on_touch))
        *count += ms_mask_count(find_taps(&game->board));

    int rank = ms_scale_draw(draw, *count);
    if (rank >= forward || MS_RARE(state->in_tutorial))
        return pick_from_list(state, draw, count);
    return nth_swap(&game->legal, before, rank);
}
