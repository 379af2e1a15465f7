/* Settling: falls, refills and slides, round by round. */
#include "swap/turn.h"

/* Beside a round in which pieces only fall straight, which is an effort of 1. */
enum {
    EFFORT_OF_A_FULL_ROUND = 2,
    PORTALS_PER_EFFORT = 4
};

/* The unbroken stacks of `movable` cells that stand right on a hole. Adding a stack's lowest bit
 * carries all the way through it, and so flips exactly its cells. */
static inline MsMask stacks_over(MsMask holes, MsMask movable)
{
    return ((movable + (ms_up(holes) & movable)) ^ movable) & movable;
}

/* A piece that jumps leaves a hole, over which more may fall and jump in the same round. A cell is
 * promised to its portal while a free piece waits there. */
static MsFall find_fall(const MsFlow *flow, MsMask empty, MsMask free)
{
    MsMask promised = ms_jumps_forward(&flow->portals, free);
    MsMask movable = free & flow->falls & ~ms_up(promised);
    MsMask served = MS_NO_CELLS, jumping;
    MsFall fall = {0};
    do {
        fall.falling = stacks_over(empty | fall.jumping, movable);
        MsMask vacant = (empty | fall.jumping | fall.falling) & ~served;
        jumping = free & (ms_jumps_back(&flow->portals, vacant) |
                          ms_jumps_back(&flow->gaps, vacant & ~promised));
        fall.jumping |= jumping;
        served |= vacant;
    } while (ms_mask_any(jumping));
    return fall;
}

static inline void move_down(MsPieces *pieces, MsMask falling)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pieces->planes[plane] =
            (pieces->planes[plane] & ~falling) | ms_down(pieces->planes[plane] & falling);
}

static void land(MsPieces *pieces, const MsPieces *before, const MsJumps *jumps, MsMask jumping)
{
    MS_FOR_EACH_INDEX (start, jumping & jumps->starts)
        ms_pieces_set(pieces, ms_mask_of(jumps->end_of[start]), ms_pieces_get(before, start));
}

static void move_with_jumps(MsPieces *pieces, const MsFlow *flow, const MsFall *fall)
{
    MsPieces before = *pieces;
    ms_pieces_remove(pieces, fall->jumping);
    move_down(pieces, fall->falling);
    if (!ms_mask_any(fall->jumping))
        return;
    land(pieces, &before, &flow->portals, fall->jumping);
    land(pieces, &before, &flow->gaps, fall->jumping);
}

static inline void refill(const MsPalette *palette, MsPieces *pieces, MsRandom *random,
                          MsMask waiting)
{
    for (; ms_mask_any(waiting); waiting ^= ms_lowest(waiting))
        ms_palette_paint_row(palette, pieces, ms_lowest(waiting), ms_random_next(random));
}

/* One round, and whether anything fell or entered in it. */
static bool fall_once(MsTurn *turn, MsMask spawners)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsFlow *flow = &turn->rules->flow;
    MsFall fall = find_fall(flow, ms_swap_empty(board, flow->open), ms_swap_free(board));
    move_with_jumps(&board->pieces, flow, &fall);
    fall.entering = ms_swap_empty(board, spawners);
    refill(&turn->rules->palette, &board->pieces, &turn->state->common.random, fall.entering);
    ms_swap_enter_drops(turn, fall.entering);
    turn->effort += EFFORT_OF_A_FULL_ROUND + ms_mask_count(fall.jumping) +
                    ms_mask_count(flow->portals.starts) / PORTALS_PER_EFFORT;
    if (turn->recorder)
        ms_record_fall(turn->recorder, fall);
    return ms_mask_any(fall.falling | fall.jumping | fall.entering);
}

/* The same rounds, as many as there are, for when nothing has to happen between them. Then the
 * pieces can stay in registers, and most of a move's time is spent here. */
static inline void fall_all_the_way(MsTurn *turn, MsMask spawners)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsSwapRules *rules = turn->rules;
    MsMask room = rules->flow.open & ~ms_swap_solid(board);
    MsMask loose = ms_swap_unlocked(board, rules->flow.falls);
    MsMask filled = ms_pieces_all(&board->pieces);
    MsPieces pieces = board->pieces;
    MsRandom random = turn->state->common.random;
    for (spawners &= room;; turn->effort++) {
        MsMask falling = stacks_over(room & ~filled, filled & loose);
        filled = (filled & ~falling) | ms_down(falling);
        MsMask entering = spawners & ~filled;
        if (!ms_mask_any(falling | entering))
            break;
        filled |= spawners;
        move_down(&pieces, falling);
        refill(&rules->palette, &pieces, &random, entering);
    }
    board->pieces = pieces;
    turn->state->common.random = random;
}

/* For a board on which nothing can fall or enter, so that only a dry spawner can feed a cell. */
static MsSlide find_slide(const MsFlow *flow, MsMask empty, MsMask free)
{
    MsMask unfed = empty & ~ms_flow_follow(flow, flow->spawners, empty);
    MsMask left = free & flow->slides_left & ms_right(ms_up(unfed));
    MsMask untaken = unfed & ~ms_left(ms_down(left));
    return (MsSlide){left, free & ~left & flow->slides_right & ms_left(ms_up(untaken))};
}

/* Says whether anything slid. */
static bool slide(MsTurn *turn, MsMask empty)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsSlide sliding = find_slide(&turn->rules->flow, empty, ms_swap_free(board));
    if (!ms_mask_any(sliding.left | sliding.right))
        return false;
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++) {
        MsMask bits = board->pieces.planes[plane];
        board->pieces.planes[plane] =
            (bits & ~(sliding.left | sliding.right)) |
            ms_down(ms_left(bits & sliding.left) | ms_right(bits & sliding.right));
    }
    if (turn->recorder)
        ms_record_slide(turn->recorder, sliding);
    return true;
}

static MsMask giving_spawners(const MsSwapRules *rules)
{
    return rules->flow.spawners & ms_mask_if(rules->options.refill);
}

static inline void fall(MsTurn *turn, MsMask spawners)
{
    const MsSwapRules *rules = turn->rules;
    bool eventful = turn->recorder || rules->has_cargo || rules->has_jumps;
    while (eventful || turn->state->drops_due) {
        ms_swap_deliver_cargo(turn);
        if (!fall_once(turn, spawners))
            return;
    }
    fall_all_the_way(turn, spawners);
}

void ms_swap_settle(MsTurn *turn)
{
    MsMask spawners = giving_spawners(turn->rules) & ms_mask_if(!turn->foreseeing), empty;
    do {
        fall(turn, spawners);
        empty = ms_swap_empty(ms_turn_board(turn), turn->rules->flow.open);
    } while (ms_mask_any(empty) && slide(turn, empty));
}

MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board)
{
    const MsFlow *flow = &rules->flow;
    MsMask empty = ms_swap_empty(board, flow->open), free = ms_swap_free(board);
    MsFall fall = find_fall(flow, empty, free);
    MsMask filled =
        (ms_flow_next(flow, fall.falling | fall.jumping) | giving_spawners(rules)) & empty;
    if (!ms_mask_any(filled)) {
        MsSlide sliding = find_slide(flow, empty, free);
        filled = ms_down(ms_left(sliding.left) | ms_right(sliding.right));
    }
    return filled | (free & flow->exits & ms_pieces_colorless(&board->pieces, MS_PLANE_CARGO));
}
