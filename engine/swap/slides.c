/* Slides: the diagonal steps into cells that nothing falls into. */
#include "swap/settling.h"

/* Gives out the slides to one side, and takes their cells from those that are `left`. */
static inline void claim(const MsFlow *flow, const MsSlides *allowed, MsSide side,
                         MsSlideCells *left, MsSlides *found)
{
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        if (way != MS_DOWN && !MS_RARE(flow->turns))
            return;
        MsMask starts = left->movers & allowed->from[side][way] &
                        ms_slide_step_back(left->empty, way, side) &
                        ~(left->covered & ms_slide_step_back(left->covered, way, side));
        found->from[side][way] = starts;
        left->movers &= ~starts;
        left->empty &= ~ms_slide_step(starts, way, side);
    }
}

/* Nothing can fall or enter, so only a spawner that gives nothing can feed a cell. */
bool ms_swap_find_slides(const MsSwapRules *rules, const MsSlideCells *cells,
                         const MsSlides *allowed, MsSlides *found)
{
    const MsFlow *flow = &rules->flow;
    MsMask fed = ms_flow_follow(flow, flow->spawners, cells->empty);
    MsSlideCells left = {cells->movers, cells->empty & ~fed, cells->covered};
    if (!ms_mask_any(left.empty))
        return false;
    if (MS_RARE(rules->common.options.slide == MS_SLIDE_RIGHT)) {
        claim(flow, allowed, MS_SIDE_RIGHT, &left, found);
        claim(flow, allowed, MS_SIDE_LEFT, &left, found);
    } else {
        claim(flow, allowed, MS_SIDE_LEFT, &left, found);
        claim(flow, allowed, MS_SIDE_RIGHT, &left, found);
    }
    return ms_mask_any(cells->movers ^ left.movers);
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
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        board->pieces.planes[plane] = slid(board->pieces.planes[plane], starts, way, side);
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
