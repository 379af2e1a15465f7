/* Settling: deliveries, falls, refills and slides, round by round.
 *
 * In a round, everything that has room falls one cell, and each empty spawner gets a piece:
 *
 *     a b      1 b      2 b      * is empty, and 1 and 2 are new
 *     * c  ->  a c  ->  1 c
 *     * d      * d      a d
 *
 * Only when nothing falls or enters may pieces slide to the side, and then the rounds go on:
 *
 *     # a      # *      # 1      # is no cell
 *     * b  ->  a b  ->  a b
 *
 * This file plays any round of any board. pouring.c plays the usual ones faster.
 */
#include "swap/settling.h"

enum {
    EFFORT_OF_TURNED_GRAVITY = 4,
    PORTALS_PER_EFFORT = 4,

    ROUNDS_WITH_LOOP_SLIDES = 256,
};

/* Finds what moves in one round where gravity points down, but some pieces jump through portals or
 * across gaps. A piece that jumps leaves a hole, over which more may fall and jump in the same
 * round, so this repeats until no more jump. A portal has the right of way: while a loose piece
 * waits at its entrance, the cell at its other end is `promised`, and nothing else may enter that.
 */
static MsFall find_fall_down(const MsFlow *flow, MsMask empty, MsMask loose)
{
    MsMask promised = ms_jumps_forward(&flow->portals, loose);
    MsMask movable = loose & flow->falls[MS_DOWN] & ~ms_up(promised);
    MsMask served = MS_NO_CELLS, jumping;
    MsFall fall = {0};
    do {
        fall.falling = ms_stacks_over(empty | fall.jumping, movable);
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

static inline MsFall find_fall(const MsFlow *flow, const MsSwapBoard *board, MsMask may_fall)
{
    MsMask empty = ms_swap_empty(board, flow->open);
    MsMask loose = ms_pieces_all(&board->pieces) & may_fall;
    /* A cell has room for only one cover, so a covered piece cannot fall into an empty cell that is
     * covered too. */
    if (MS_RARE(ms_swap_rows(board)->riding))
        loose &= ~(ms_swap_covered(board) & ms_flow_previous(flow, ms_swap_covered(board) & empty));
    if (flow->is_straight)
        return (MsFall){.falling = ms_stacks_over(empty, loose & flow->falls[MS_DOWN])};
    return MS_RARE(flow->turns) ? find_turned_fall(flow, empty, loose)
                                : find_fall_down(flow, empty, loose);
}

static inline MsMask moved(MsMask plane, const MsFlow *flow, const MsFall *fall)
{
    MsMask falling = plane & fall->falling;
    MsMask landed = ms_mask_look_up(plane & fall->jumping, flow->leads_to);
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (way == MS_DOWN || MS_RARE(flow->turns))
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
static bool fall_once(MsTurn *turn, const MsSettling *settling)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsFlow *flow = &turn->rules->flow;
    ms_swap_deliver(turn);
    MsFall fall = find_fall(flow, board, settling->may_fall);
    if (MS_RARE(flow->turns) || ms_mask_any(fall.jumping)) {
        move_any_way(board, flow, &fall);
        turn->effort +=
            ms_mask_count(fall.jumping) + MS_RARE(flow->turns) * EFFORT_OF_TURNED_GRAVITY;
    } else {
        ms_move_pieces_down(&board->pieces, fall.falling);
        ms_move_things_down(board, ms_turn_rows(turn), fall.falling);
    }
    fall.entering = ms_swap_empty(board, settling->spawners);
    if (ms_mask_any(fall.entering))
        ms_swap_refill(turn, fall.entering);
    turn->effort += MS_EFFORT_OF_A_FULL_ROUND + flow->portal_count / PORTALS_PER_EFFORT;
    if (turn->recorder)
        ms_record_fall(turn->recorder, fall);
    return ms_mask_any(fall.falling | fall.jumping | fall.entering);
}

static inline MsSlideCells find_slide_cells(const MsFlow *flow, const MsSwapBoard *board,
                                            MsMask may_fall)
{
    return (MsSlideCells){
        .movers = ms_pieces_all(&board->pieces) & may_fall,
        .empty = ms_swap_empty(board, flow->open),
        .covered = MS_RARE(ms_swap_rows(board)->riding) ? ms_swap_covered(board) : MS_NO_CELLS,
    };
}

/* Says whether anything slid. */
static bool slide_once(MsTurn *turn, const MsSettling *settling)
{
    const MsFlow *flow = &turn->rules->flow;
    bool may_circle = MS_RARE(flow->loop_slides) && settling->rounds <= ROUNDS_WITH_LOOP_SLIDES;
    MsSlideCells cells = find_slide_cells(flow, ms_turn_board(turn), settling->may_fall);
    MsSlides slides;
    if (!ms_swap_find_slides(turn->rules, &cells,
                             may_circle ? &flow->possible_slides : &flow->unbarred_slides, &slides))
        return false;
    ms_swap_slide(turn, &slides);
    return true;
}

static inline MsSettling begin_settling(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    /* Only an empty cell with a cover can stop a cover that rides. No new one appears while the
     * board settles, since every cover that drops in rides on its piece. */
    bool has_empty_cover = MS_RARE(ms_turn_rows(turn)->riding) &&
                           ms_mask_any(ms_swap_empty(board, ms_swap_covered(board)));
    bool refills = ms_turn_options(turn)->refill && !turn->foreseeing;
    turn->dropped_to_exit = 0;
    return (MsSettling){
        .spawners = refills ? turn->rules->flow.spawners : MS_NO_CELLS,
        .may_fall = ms_swap_may_fall(board),
        .refills = refills,
        .is_eventful = turn->recorder || turn->rules->settles_slowly || has_empty_cover,
    };
}

void ms_swap_settle(MsTurn *turn)
{
    MsSettling settling = begin_settling(turn);
    do {
        if (!settling.is_eventful && !turn->state->drops_due && ms_swap_pour(turn, &settling))
            return;
        settling.rounds++;
    } while (fall_once(turn, &settling) || slide_once(turn, &settling));
}

MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board)
{
    const MsFlow *flow = &rules->flow;
    MsMask may_fall = ms_swap_may_fall(board);
    MsFall fall = find_fall(flow, board, may_fall);
    MsMask spawners = flow->spawners & ms_mask_if(rules->common.options.refill);
    MsMask filled =
        ms_swap_empty(board, ms_flow_next(flow, fall.falling | fall.jumping) | spawners);
    MsSlideCells cells = find_slide_cells(flow, board, may_fall);
    MsSlides slides;
    if (!ms_mask_any(filled) && ms_swap_find_slides(rules, &cells, ms_flow_slides(flow), &slides))
        filled = ms_flow_slide(flow, &slides, MS_ALL_CELLS);
    MsMask leaving = ms_swap_cells(board, rules->board.rows.by_exit) & ~ms_swap_covered(board);
    return filled | (leaving & flow->exits);
}
