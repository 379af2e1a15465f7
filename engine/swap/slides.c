/* Slides: the diagonal steps into cells that nothing falls into. */
#include "swap/turn.h"

/* Cells that are still to be had, while slides are given out. */
typedef struct {
    MsMask movers, targets;
    MsMask covered; /* none, unless covers ride */
} Unclaimed;

static inline void claim(const MsFlow *flow, const MsSlides *allowed, MsSide side, Unclaimed *left,
                         MsSlides *found)
{
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        if (way != MS_DOWN && !MS_RARE(flow->turns))
            return;
        MsMask starts = left->movers & allowed->from[side][way] &
                        ms_slide_step_back(left->targets, way, side) &
                        ~(left->covered & ms_slide_step_back(left->covered, way, side));
        found->from[side][way] = starts;
        left->movers &= ~starts;
        left->targets &= ~ms_slide_step(starts, way, side);
    }
}

/* Nothing can fall or enter, so only a spawner that gives nothing can feed a cell. */
bool ms_swap_find_slides(const MsSwapRules *rules, const MsSwapBoard *board, MsMask may_fall,
                         const MsSlides *allowed, MsSlides *found)
{
    const MsFlow *flow = &rules->flow;
    MsMask empty = ms_swap_empty(board, flow->open);
    MsMask movers = ms_pieces_all(&board->pieces) & may_fall;
    Unclaimed left = {movers, empty & ~ms_flow_follow(flow, flow->spawners, empty),
                      MS_RARE(rules->board.rows.riding) ? ms_swap_covered(board) : MS_NO_CELLS};
    if (MS_RARE(rules->common.options.slide == MS_SLIDE_RIGHT)) {
        claim(flow, allowed, MS_SIDE_RIGHT, &left, found);
        claim(flow, allowed, MS_SIDE_LEFT, &left, found);
    } else {
        claim(flow, allowed, MS_SIDE_LEFT, &left, found);
        claim(flow, allowed, MS_SIDE_RIGHT, &left, found);
    }
    return ms_mask_any(movers ^ left.movers);
}

static inline MsMask slid(MsMask plane, MsMask starts, MsDirection way, MsSide side)
{
    return (plane & ~starts) | ms_slide_step(plane & starts, way, side);
}

/* Each slide has an empty cell of its own to go to, so one kind can be made after the other. */
static inline void slide_alike(MsSwapBoard *board, MsMask starts, MsDirection way, MsSide side)
{
    const MsRows *rows = ms_swap_rows(board);
    if (!ms_mask_any(starts))
        return;
    MsMask *planes = board->pieces.planes;
    MS_UNROLLED
    for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
        planes[plane] = slid(planes[plane], starts, way, side);
    if (!ms_mask_any(starts & ms_swap_more_than_plain(board)))
        return;
    MS_UNROLLED
    for (int plane = MS_PLANE_COLORED + 1; plane < MS_PLANE_COUNT; plane++)
        planes[plane] = slid(planes[plane], starts, way, side);
    for (int i = 0; i < rows->moving_count; i++)
        board->planes[rows->moving[i]] = slid(board->planes[rows->moving[i]], starts, way, side);
}

MS_OUT_OF_LINE static void slide_turned(MsSwapBoard *board, const MsSlides *slides)
{
    for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
        for (MsDirection way = MS_DOWN + 1; way < MS_DIRECTION_COUNT; way++)
            slide_alike(board, slides->from[side][way], way, side);
}

void ms_swap_slide(MsTurn *turn, const MsSlides *slides)
{
    MsSwapBoard *board = ms_turn_board(turn);
    slide_alike(board, slides->from[MS_SIDE_LEFT][MS_DOWN], MS_DOWN, MS_SIDE_LEFT);
    slide_alike(board, slides->from[MS_SIDE_RIGHT][MS_DOWN], MS_DOWN, MS_SIDE_RIGHT);
    if (MS_RARE(turn->rules->flow.turns))
        slide_turned(board, slides);
    if (turn->recorder)
        ms_record_slides(turn->recorder, slides);
}
