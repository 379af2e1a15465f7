/* Finding lines and squares, and the matches that they form. */
#pragma once

#include "swap/board.h"

typedef struct {
    MsMask cells;
    MsMask in_row, in_column;         /* cells in a line of that direction */
    MsMask row_starts, column_starts; /* the left or lowest cell of each three alike */
    MsMask squares;                   /* the lower left cell of each */
    MsMask joins_right, joins_up;     /* cells in one match with that neighbour */
    MsMask same_right, same_up;       /* pieces with that neighbour's colour */
} MsMatches;

/* The colour planes of a board, seen from one of its neighbours. */
typedef struct {
    MsMask planes[MS_PLANE_COLORED + 1];
} MsColors;

/* Each cell gets the colour of the cell `right` columns to its right and `up` rows above. */
static inline MsColors ms_colors_at(const MsPieces *pieces, int right, int up)
{
    MsColors colors;
    MS_UNROLLED
    for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
        colors.planes[plane] = ms_mask_shift(pieces->planes[plane], -right, up);
    return colors;
}

/* The pieces that have the colour of the piece at that offset. */
static inline MsMask ms_same_color(const MsPieces *pieces, int right, int up)
{
    MsColors other = ms_colors_at(pieces, right, up);
    MsMask differing = MS_NO_CELLS;
    MS_UNROLLED
    for (int plane = 0; plane < MS_COLOR_PLANES; plane++)
        differing |= pieces->planes[plane] ^ other.planes[plane];
    return ms_pieces_colored(pieces) & other.planes[MS_PLANE_COLORED] & ~differing;
}

/* Two pieces of one colour do not count as alike if a wall lies between them, or if a cover hides
 * the colour of either. This also finds the squares, in a level where those match. */
static inline void ms_matches_apply_rare_rules(MsMatches *matches, const MsSwapBoard *board)
{
    const MsGeometry *geometry = &board->rules->geometry;
    MsMask colored = ms_swap_colored(board);
    matches->same_right &= colored & ms_facing(geometry, colored, MS_RIGHT);
    matches->same_up &= colored & ms_facing(geometry, colored, MS_UP);
    matches->squares = geometry->squares[MS_UP] & matches->same_right & matches->same_up &
                       ms_down(matches->same_right);
}

/* A line is found by shifting. Here are the pieces of one row, and what is true of each:
 *
 *     pieces        r r r b g g b b b b
 *     same_right    1 1 . . 1 . 1 1 1 .     it has the colour of the next
 *     row_starts    1 . . . . . 1 1 . .     and so has the next: same_right & left(same_right)
 *     joins_right   1 1 . . . . 1 1 1 .     row_starts | right(row_starts)
 *     in_row        1 1 1 . . . 1 1 1 1     joins_right | right(joins_right)
 *
 * This goes as far as the starts, and says whether there is any line or square. */
static inline bool ms_matches_spot(MsMatches *matches, const MsSwapBoard *board)
{
    matches->same_right = ms_same_color(&board->pieces, 1, 0);
    matches->same_up = ms_same_color(&board->pieces, 0, 1);
    matches->squares = MS_NO_CELLS;
    if (MS_RARE(board->rules->has_rare_matching))
        ms_matches_apply_rare_rules(matches, board);
    matches->row_starts = matches->same_right & ms_left(matches->same_right);
    matches->column_starts = matches->same_up & ms_down(matches->same_up);
    return ms_mask_any(matches->row_starts | matches->column_starts | matches->squares);
}

/* Works out the rest of what was spotted. */
static inline void ms_matches_trace(MsMatches *matches, const MsSwapBoard *board)
{
    matches->joins_right = matches->row_starts | ms_right(matches->row_starts);
    matches->joins_up = matches->column_starts | ms_up(matches->column_starts);
    matches->in_row = matches->joins_right | ms_right(matches->joins_right);
    matches->in_column = matches->joins_up | ms_up(matches->joins_up);
    matches->cells = matches->in_row | matches->in_column;
    if (!MS_RARE(board->rules->has_rare_matching))
        return;
    MsMask left_halves = matches->squares | ms_up(matches->squares);
    matches->joins_right |= left_halves;
    matches->joins_up |= matches->squares | ms_right(matches->squares);
    matches->cells |= left_halves | ms_right(left_halves);
}

/* Finds the lines and squares, and says whether there is any. */
static inline bool ms_matches_find(MsMatches *matches, const MsSwapBoard *board)
{
    bool any = ms_matches_spot(matches, board);
    ms_matches_trace(matches, board);
    return any;
}

static inline MsMask ms_matches_inner(const MsMatches *matches)
{
    return ms_right(matches->row_starts) | ms_up(matches->column_starts);
}

static inline MsMask ms_matches_crossings(const MsMatches *matches)
{
    return matches->in_row & matches->in_column;
}

/* The left cell of each four alike in a row, and the lowest of each four in a column. */
static inline MsMask ms_matches_row_fours(const MsMatches *matches)
{
    return matches->row_starts & ms_left(matches->row_starts);
}

static inline MsMask ms_matches_column_fours(const MsMatches *matches)
{
    return matches->column_starts & ms_down(matches->column_starts);
}

/* At least one cell of each match that is more than lines of three. */
static inline MsMask ms_matches_beyond_three(const MsMatches *matches)
{
    return ms_matches_crossings(matches) | ms_matches_row_fours(matches) |
           ms_matches_column_fours(matches) | matches->squares;
}

/* The whole of each match that has one of these cells. */
static inline MsMask ms_matches_whole(const MsMatches *matches, MsMask cells)
{
    MsMask whole = cells & matches->cells, before;
    do {
        before = whole;
        whole |= ms_right(whole & matches->joins_right) | (ms_left(whole) & matches->joins_right);
        whole |= ms_up(whole & matches->joins_up) | (ms_down(whole) & matches->joins_up);
    } while (ms_mask_any(whole ^ before));
    return whole;
}

/* Widens the matches as "match": "connected" asks. */
static inline void ms_matches_connect(MsMatches *matches)
{
    matches->joins_right = matches->same_right;
    matches->joins_up = matches->same_up;
    matches->cells = ms_matches_whole(matches, matches->cells);
}
