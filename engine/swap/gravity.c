/* Settling: deliveries, falls, refills and slides, round by round.
 *
 * In a round, everything that has room falls one cell, and each empty spawner gets a piece:
 *
 *     a b      1 b      2 b      * is empty, and 1 and 2 are new
 *     * c  ->  a c  ->  1 c
 *     * d      * d      a d
 *
 * Only when nothing falls or enters may pieces slide to the side, and then the rounds go on.
 */
#include "swap/turn.h"

enum {
    /* Beside a round in which pieces only fall straight, which is an effort of 1. */
    EFFORT_OF_A_FULL_ROUND = 2,
    EFFORT_OF_TURNED_GRAVITY = 4,
    PORTALS_PER_EFFORT = 4,

    ROUNDS_WITH_LOOP_SLIDES = 256,
};

/* The unbroken stacks of `movable` cells that stand right on a hole. Adding a stack's lowest bit
 * carries all the way through it, and so flips exactly its cells. */
static inline MsMask stacks_over(MsMask holes, MsMask movable)
{
    return ((movable + (ms_up(holes) & movable)) ^ movable) & movable;
}

/* A piece that jumps leaves a hole, over which more may fall and jump in the same round. A cell is
 * promised to its portal while a loose piece waits there. */
static MsFall find_fall_down(const MsFlow *flow, MsMask empty, MsMask loose)
{
    MsMask promised = ms_jumps_forward(&flow->portals, loose);
    MsMask movable = loose & flow->falls[MS_DOWN] & ~ms_up(promised);
    MsMask served = MS_NO_CELLS, jumping;
    MsFall fall = {0};
    do {
        fall.falling = stacks_over(empty | fall.jumping, movable);
        MsMask vacant = (empty | fall.jumping | fall.falling) & ~served;
        jumping = loose & (ms_jumps_back(&flow->portals, vacant) |
                           ms_jumps_back(&flow->gaps[MS_DOWN], vacant & ~promised));
        fall.jumping |= jumping;
        served |= vacant;
    } while (ms_mask_any(jumping));
    return fall;
}

/* The same for gravity in any direction, where no carry can find a stack: this walks up each one.
 */
MS_OUT_OF_LINE static MsFall find_turned_fall(const MsFlow *flow, MsMask empty, MsMask loose)
{
    MsMask movable = ms_flow_right_of_way(flow, loose), moving = MS_NO_CELLS;
    for (MsMask vacant = empty; ms_mask_any(vacant); moving |= vacant)
        vacant = ms_flow_previous(flow, vacant) & movable;
    MsMask adjacent =
        flow->falls[MS_DOWN] | flow->falls[MS_LEFT] | flow->falls[MS_UP] | flow->falls[MS_RIGHT];
    return (MsFall){.falling = moving & adjacent, .jumping = moving & ~adjacent};
}

static inline MsFall find_fall(const MsFlow *flow, const MsSwapBoard *board)
{
    MsMask empty = ms_swap_empty(board, flow->open);
    MsMask loose = ms_pieces_all(&board->pieces) & ms_swap_may_fall(board);
    /* A cell has room for one cover. */
    if (ms_swap_rows(board)->riding)
        loose &= ~(ms_swap_covered(board) & ms_flow_previous(flow, ms_swap_covered(board) & empty));
    return flow->turns ? find_turned_fall(flow, empty, loose) : find_fall_down(flow, empty, loose);
}

static inline MsMask moved_down(MsMask plane, MsMask falling)
{
    return (plane & ~falling) | ms_down(plane & falling);
}

static inline void move_down(MsPieces *pieces, MsMask falling)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pieces->planes[plane] = moved_down(pieces->planes[plane], falling);
}

static inline void move_things_down(MsSwapBoard *board, const MsRows *rows, MsMask falling)
{
    for (int i = 0; i < rows->moving_count; i++)
        board->planes[rows->moving[i]] = moved_down(board->planes[rows->moving[i]], falling);
}

static inline MsMask moved(MsMask plane, const MsFlow *flow, const MsFall *fall)
{
    MsMask falling = plane & fall->falling;
    MsMask landed = ms_mask_look_up(plane & fall->jumping, flow->leads_to);
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (way == MS_DOWN || flow->turns)
            landed |= ms_step(falling & flow->facing[way], way);
    return (plane & ~(fall->falling | fall->jumping)) | landed;
}

MS_OUT_OF_LINE static void move_any_way(MsSwapBoard *board, const MsFlow *flow, const MsFall *fall)
{
    const MsRows *rows = ms_swap_rows(board);
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        board->pieces.planes[plane] = moved(board->pieces.planes[plane], flow, fall);
    for (int i = 0; i < rows->moving_count; i++)
        board->planes[rows->moving[i]] = moved(board->planes[rows->moving[i]], flow, fall);
}

/* One round, and whether anything fell or entered in it. */
static bool fall_once(MsTurn *turn, MsMask spawners)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsFlow *flow = &turn->rules->flow;
    ms_swap_deliver(turn);
    MsFall fall = find_fall(flow, board);
    if (flow->turns || ms_mask_any(fall.jumping)) {
        move_any_way(board, flow, &fall);
        turn->effort += ms_mask_count(fall.jumping) + flow->turns * EFFORT_OF_TURNED_GRAVITY;
    } else if (ms_mask_any(fall.falling)) {
        move_down(&board->pieces, fall.falling);
        move_things_down(board, ms_turn_rows(turn), fall.falling);
    }
    fall.entering = ms_swap_empty(board, spawners);
    if (ms_mask_any(fall.entering))
        ms_swap_refill(turn, fall.entering);
    turn->effort += EFFORT_OF_A_FULL_ROUND + flow->portal_count / PORTALS_PER_EFFORT;
    if (turn->recorder)
        ms_record_fall(turn->recorder, fall);
    return ms_mask_any(fall.falling | fall.jumping | fall.entering);
}

/* The same rounds, as many as there are, for when nothing has to happen between them. Then the
 * pieces can stay in registers, and most of a move's time is spent here. */
static inline void fall_all_the_way(MsTurn *turn, MsMask spawners, bool with_things)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsSwapRules *rules = turn->rules;
    MsMask loose = rules->flow.falls[MS_DOWN] & ms_swap_may_fall(board);
    MsMask filled = ms_pieces_all(&board->pieces);
    MsPieces pieces = board->pieces;
    MsRandom random = turn->state->common.random;
    for (;; turn->effort++) {
        MsMask falling = stacks_over(rules->flow.open & ~filled, filled & loose);
        filled = moved_down(filled, falling);
        MsMask entering = spawners & ~filled;
        if (!ms_mask_any(falling | entering))
            break;
        filled |= spawners;
        move_down(&pieces, falling);
        if (with_things)
            move_things_down(board, &rules->board.rows, falling);
        for (; ms_mask_any(entering); entering ^= ms_lowest(entering))
            ms_palette_paint_row(&rules->palette, &pieces, ms_lowest(entering),
                                 ms_random_next(&random));
    }
    board->pieces = pieces;
    turn->state->common.random = random;
}

/* Falls until nothing does. It counts the rounds only in a level that `settles_slowly`. */
static inline void fall(MsTurn *turn, MsMask spawners, int *rounds)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    bool eventful = turn->recorder || turn->rules->settles_slowly ||
                    (rows->riding && ms_mask_any(ms_swap_empty(board, ms_swap_covered(board))));
    while (eventful || turn->state->drops_due) {
        ++*rounds;
        if (!fall_once(turn, spawners))
            return;
    }
    /* Twice, so that the loop of a level whose things never move has no test for them. */
    if (rows->moving_count > 0)
        fall_all_the_way(turn, spawners, true);
    else
        fall_all_the_way(turn, spawners, false);
}

static MsMask giving_spawners(const MsSwapRules *rules)
{
    return rules->flow.spawners & ms_mask_if(rules->common.options.refill);
}

void ms_swap_settle(MsTurn *turn)
{
    const MsFlow *flow = &turn->rules->flow;
    MsMask spawners = giving_spawners(turn->rules) & ms_mask_if(!turn->foreseeing);
    turn->dropped_to_exit = 0;
    for (int rounds = 0;;) {
        fall(turn, spawners, &rounds);
        if (!ms_mask_any(ms_swap_empty(ms_turn_board(turn), flow->open)))
            return;
        const MsSlides *allowed =
            rounds <= ROUNDS_WITH_LOOP_SLIDES ? ms_flow_slides(flow) : &flow->unbarred_slides;
        MsSlides slides;
        if (!ms_swap_find_slides(turn->rules, ms_turn_board(turn), allowed, &slides))
            return;
        ms_swap_slide(turn, &slides);
    }
}

MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board)
{
    const MsFlow *flow = &rules->flow;
    MsFall fall = find_fall(flow, board);
    MsMask filled = ms_swap_empty(board, ms_flow_next(flow, fall.falling | fall.jumping) |
                                             giving_spawners(rules));
    MsSlides slides;
    if (!ms_mask_any(filled) && ms_swap_find_slides(rules, board, ms_flow_slides(flow), &slides))
        filled = ms_flow_slide(flow, &slides, MS_ALL_CELLS);
    MsMask leaving = ms_swap_cells(board, rules->board.rows.by_exit) & ~ms_swap_covered(board);
    return filled | (leaving & flow->exits);
}
