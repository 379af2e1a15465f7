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

/* What holds from the first round of a settling to its last. */
typedef struct {
    MsMask spawners; /* those that give */
    MsMask may_fall;
    bool is_eventful; /* something must be looked at between any two rounds */
    int rounds;       /* counted only then */
} Settling;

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

static inline MsFall find_fall(const MsFlow *flow, const MsSwapBoard *board, MsMask may_fall)
{
    MsMask empty = ms_swap_empty(board, flow->open);
    MsMask loose = ms_pieces_all(&board->pieces) & may_fall;
    /* A cell has room for one cover. */
    if (MS_RARE(ms_swap_rows(board)->riding))
        loose &= ~(ms_swap_covered(board) & ms_flow_previous(flow, ms_swap_covered(board) & empty));
    if (flow->is_straight)
        return (MsFall){.falling = stacks_over(empty, loose & flow->falls[MS_DOWN])};
    return MS_RARE(flow->turns) ? find_turned_fall(flow, empty, loose)
                                : find_fall_down(flow, empty, loose);
}

static inline MsMask moved_down(MsMask plane, MsMask falling)
{
    return (plane & ~falling) | ms_down(plane & falling);
}

static inline void move_down(MsPieces *pieces, MsMask falling, int plane_count)
{
    MS_UNROLLED
    for (int plane = 0; plane < plane_count; plane++)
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
static bool fall_once(MsTurn *turn, const Settling *settling)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsFlow *flow = &turn->rules->flow;
    ms_swap_deliver(turn);
    MsFall fall = find_fall(flow, board, settling->may_fall);
    if (MS_RARE(flow->turns) || ms_mask_any(fall.jumping)) {
        move_any_way(board, flow, &fall);
        turn->effort +=
            ms_mask_count(fall.jumping) + MS_RARE(flow->turns) * EFFORT_OF_TURNED_GRAVITY;
    } else if (ms_mask_any(fall.falling)) {
        move_down(&board->pieces, fall.falling, MS_PLANE_COUNT);
        move_things_down(board, ms_turn_rows(turn), fall.falling);
    }
    fall.entering = ms_swap_empty(board, settling->spawners);
    if (ms_mask_any(fall.entering))
        ms_swap_refill(turn, fall.entering);
    turn->effort += EFFORT_OF_A_FULL_ROUND + flow->portal_count / PORTALS_PER_EFFORT;
    if (turn->recorder)
        ms_record_fall(turn->recorder, fall);
    return ms_mask_any(fall.falling | fall.jumping | fall.entering);
}

/* The same rounds, as many as there are, for when nothing has to happen between them. Then the
 * pieces can stay in registers, and most of a move's time is spent here. Where only plain pieces
 * move, their colours are all that has to follow them. */
static inline void fall_all_the_way(MsTurn *turn, const Settling *settling, bool only_plain)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsSwapRules *rules = turn->rules;
    MsMask loose = rules->flow.falls[MS_DOWN] & settling->may_fall;
    MsMask filled = ms_pieces_all(&board->pieces);
    MsPieces pieces = board->pieces;
    MsRandom random = turn->state->common.random;
    int effort = turn->effort;
    for (;; effort++) {
        MsMask falling = stacks_over(rules->flow.open & ~filled, filled & loose);
        filled = moved_down(filled, falling);
        MsMask entering = settling->spawners & ~filled;
        if (!ms_mask_any(falling | entering))
            break;
        filled |= entering;
        move_down(&pieces, falling, only_plain ? MS_COLOR_PLANES : MS_PLANE_COUNT);
        if (!only_plain)
            move_things_down(board, &rules->board.rows, falling);
        for (; ms_mask_any(entering); entering ^= ms_lowest(entering))
            ms_palette_paint_row(&rules->palette, &pieces, ms_lowest(entering),
                                 ms_random_next(&random));
    }
    pieces.planes[MS_PLANE_COLORED] = filled & ~pieces.planes[MS_PLANE_COLORLESS];
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        if (plane <= MS_PLANE_COLORED || !only_plain)
            board->pieces.planes[plane] = pieces.planes[plane];
    turn->state->common.random = random;
    turn->effort = effort;
}

/* Falls until nothing does. */
static inline void fall(MsTurn *turn, Settling *settling)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    while (settling->is_eventful || turn->state->drops_due) {
        settling->rounds++;
        if (!fall_once(turn, settling))
            return;
    }
    /* A negation flips every bit above the lowest, so this has all cells over a hole. */
    MsMask empty = ms_swap_empty(board, turn->rules->flow.open), over_holes = empty | -empty;
    if (ms_mask_any(over_holes & settling->may_fall & ms_swap_more_than_plain(board)))
        fall_all_the_way(turn, settling, false);
    else
        fall_all_the_way(turn, settling, true);
}

static MsMask giving_spawners(const MsSwapRules *rules)
{
    return rules->flow.spawners & ms_mask_if(rules->common.options.refill);
}

static inline Settling begin_settling(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    bool has_empty_cover = MS_RARE(ms_turn_rows(turn)->riding) &&
                           ms_mask_any(ms_swap_empty(board, ms_swap_covered(board)));
    turn->dropped_to_exit = 0;
    return (Settling){
        .spawners = turn->foreseeing ? MS_NO_CELLS : giving_spawners(turn->rules),
        .may_fall = ms_swap_may_fall(board),
        .is_eventful = turn->recorder || turn->rules->settles_slowly || has_empty_cover,
    };
}

void ms_swap_settle(MsTurn *turn)
{
    const MsFlow *flow = &turn->rules->flow;
    for (Settling settling = begin_settling(turn);;) {
        fall(turn, &settling);
        if (!ms_mask_any(ms_swap_empty(ms_turn_board(turn), flow->open)))
            return;
        const MsSlides *allowed =
            MS_RARE(flow->loop_slides) && settling.rounds <= ROUNDS_WITH_LOOP_SLIDES
                ? &flow->possible_slides
                : &flow->unbarred_slides;
        MsSlides slides;
        if (!ms_swap_find_slides(turn->rules, ms_turn_board(turn), settling.may_fall, allowed,
                                 &slides))
            return;
        ms_swap_slide(turn, &slides);
    }
}

MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board)
{
    const MsFlow *flow = &rules->flow;
    MsMask may_fall = ms_swap_may_fall(board);
    MsFall fall = find_fall(flow, board, may_fall);
    MsMask filled = ms_swap_empty(board, ms_flow_next(flow, fall.falling | fall.jumping) |
                                             giving_spawners(rules));
    MsSlides slides;
    if (!ms_mask_any(filled) &&
        ms_swap_find_slides(rules, board, may_fall, ms_flow_slides(flow), &slides))
        filled = ms_flow_slide(flow, &slides, MS_ALL_CELLS);
    MsMask leaving = ms_swap_cells(board, rules->board.rows.by_exit) & ~ms_swap_covered(board);
    return filled | (leaving & flow->exits);
}
