/* Slides: the diagonal steps into cells that nothing falls into. */
#include "swap/settling.h"

/* Finds the slides to one side. Their starts and ends are taken out of `unclaimed`, so that no
 * piece slides twice and no cell is filled twice. */
static inline void claim_slides(const MsFlow *flow, const MsSlides *allowed, MsSide side,
                                MsSlideCells *unclaimed, MsSlides *found)
{
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        if (way != MS_DOWN && !MS_RARE(flow->turns))
            return;
        MsMask starts = unclaimed->movers & allowed->from[side][way] &
                        ms_slide_step_back(unclaimed->empty, way, side) &
                        ~(unclaimed->covered & ms_slide_step_back(unclaimed->covered, way, side));
        found->from[side][way] = starts;
        unclaimed->movers &= ~starts;
        unclaimed->empty &= ~ms_slide_step(starts, way, side);
    }
}

/* No piece slides into a cell that a spawner feeds. On a board where nothing can fall or enter,
 * there are such empty cells only if spawners give nothing, as while a move is foreseen. */
bool ms_swap_find_slides(const MsSwapRules *rules, const MsSlideCells *cells,
                         const MsSlides *allowed, MsSlides *found)
{
    const MsFlow *flow = &rules->flow;
    MsMask fed = ms_flow_follow(flow, flow->spawners, cells->empty);
    MsSlideCells unclaimed = {cells->movers, cells->empty & ~fed, cells->covered};
    if (!ms_mask_any(unclaimed.empty))
        return false;
    if (MS_RARE(rules->common.options.slide == MS_SLIDE_RIGHT)) {
        claim_slides(flow, allowed, MS_SIDE_RIGHT, &unclaimed, found);
        claim_slides(flow, allowed, MS_SIDE_LEFT, &unclaimed, found);
    } else {
        claim_slides(flow, allowed, MS_SIDE_LEFT, &unclaimed, found);
        claim_slides(flow, allowed, MS_SIDE_RIGHT, &unclaimed, found);
    }
    return ms_mask_any(cells->movers ^ unclaimed.movers);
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
