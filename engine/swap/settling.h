/* What the files that settle a board share. gravity.c describes a round. */
#pragma once

#include "swap/turn.h"

enum {
    /* What a round adds to the turn's effort. pouring.c charges less on a level without cargo. */
    MS_EFFORT_OF_A_FULL_ROUND = 2
};

/* What holds from the first round of a settling to its last. */
typedef struct {
    MsMask spawners; /* none unless it `refills` */
    MsMask may_fall;
    bool refills;     /* the rules say so, and the move is not only foreseen */
    bool is_eventful; /* every round needs gravity.c, so pouring.c cannot be used */
    int rounds;       /* played by gravity.c; they put an end to slides that go in a circle */
} MsSettling;

/* The cells that can take part in a slide. */
typedef struct {
    MsMask movers, empty;
    MsMask covered; /* none, unless covers ride */
} MsSlideCells;

/* The unbroken stacks of `movable` cells that stand right on a hole. A column's lowest cell is its
 * lowest bit, so adding a bit just above a hole carries all the way through the stack, and clears
 * exactly its cells. Here is one column, with its top on the left:
 *
 *     column      a b # c d * e      # cannot move, and * is a hole
 *     movable     1 1 0 1 1 0 1
 *     + up(hole)  0 0 0 0 1 0 0
 *     =           1 1 1 0 0 0 1      c and d were cleared, so they fall
 */
static inline MsMask ms_stacks_over(MsMask holes, MsMask movable)
{
    return movable & ~(movable + ms_up(holes));
}

/* Moves the plane's falling cells down by one. A bit one cell lower has half the value, so
 * subtracting half of what falls leaves it in its new place. That place must be clear in this plane
 * or be falling itself, or else the two bits would carry. */
static inline MsMask ms_moved_down(MsMask plane, MsMask falling)
{
    return plane - ms_down(plane & falling);
}

static inline void ms_move_pieces_down(MsPieces *pieces, MsMask falling)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pieces->planes[plane] = ms_moved_down(pieces->planes[plane], falling);
}

static inline void ms_move_things_down(MsSwapBoard *board, const MsRows *rows, MsMask falling)
{
    for (int i = 0; i < rows->moving_count; i++)
        board->planes[rows->moving[i]] = ms_moved_down(board->planes[rows->moving[i]], falling);
}

/* pouring.c: settles a board that is not eventful. Returns false if it had to stop early, because
 * a thing has reached an exit. */
MS_LOCAL bool ms_swap_pour(MsTurn *turn, const MsSettling *settling);

/* slides.c: finds the slides on a board where nothing can fall or enter, for the directions that
 * the flow has, and says whether there is any. Then makes them. */
MS_LOCAL bool ms_swap_find_slides(const MsSwapRules *rules, const MsSlideCells *cells,
                                  const MsSlides *allowed, MsSlides *found);
MS_LOCAL void ms_swap_slide(MsTurn *turn, const MsSlides *slides);
