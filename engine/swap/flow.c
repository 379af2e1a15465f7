/* Falls, jumps and slides, worked out once for a level. */
#include "swap/flow.h"

#include "swap/board.h"

static void add_fall(MsFlow *flow, const MsBoard *tiles, MsCell from)
{
    MsCell to = {from.x, from.y + 1};
    while (to.y < tiles->height && ms_board_thing(tiles, MS_LAYER_CELLS, to) == MS_THING_GAP)
        to.y++;
    if (!ms_board_is_open(tiles, to))
        return;
    if (to.y == from.y + 1)
        flow->falls |= ms_mask_of(ms_index_of(from));
    else
        ms_jumps_add(&flow->gaps, from, to);
}

void ms_flow_allow_all_slides(MsFlow *flow)
{
    flow->slides_left = flow->open & ms_right(ms_up(flow->open));
    flow->slides_right = flow->open & ms_left(ms_up(flow->open));
}

/* Only a portal can lead back up, so only with portals can a slide be part of a circle. */
static void bar_circling_slides(MsFlow *flow)
{
    MsMask left = flow->slides_left, right = flow->slides_right;
    MS_FOR_EACH_INDEX (index, flow->open) {
        MsMask start = ms_mask_of(index);
        left &= ~(start & ms_flow_reach(flow, ms_left(ms_down(start & flow->slides_left))));
        right &= ~(start & ms_flow_reach(flow, ms_right(ms_down(start & flow->slides_right))));
    }
    flow->slides_left = left;
    flow->slides_right = right;
}

void ms_flow_init(MsFlow *flow, const MsLevel *level)
{
    MsBoard tiles;
    ms_level_full_board(level, &tiles);
    *flow = (MsFlow){
        .spawners = ms_swap_painted(&tiles, MS_THING_SPAWNER),
        .exits = ms_swap_painted(&tiles, MS_THING_EXIT),
    };

    for (int i = 0; i < level->portal_count; i++)
        ms_jumps_add(&flow->portals, level->portals[i].from, level->portals[i].to);
    MS_FOR_EACH_CELL (cell, &tiles) {
        if (!ms_board_is_open(&tiles, cell))
            continue;
        flow->open |= ms_mask_of(ms_index_of(cell));
        if (!ms_mask_has(&flow->portals.starts, ms_index_of(cell)))
            add_fall(flow, &tiles, cell);
    }

    ms_flow_allow_all_slides(flow);
    if (level->portal_count > 0)
        bar_circling_slides(flow);
}

MsMask ms_flow_next(const MsFlow *flow, MsMask cells)
{
    return ms_down(cells & flow->falls) | ms_jumps_forward(&flow->portals, cells) |
           ms_jumps_forward(&flow->gaps, cells);
}

MsMask ms_flow_previous(const MsFlow *flow, MsMask cells)
{
    return (ms_up(cells) & flow->falls) | ms_jumps_back(&flow->portals, cells) |
           ms_jumps_back(&flow->gaps, cells);
}

MsMask ms_flow_follow(const MsFlow *flow, MsMask cells, MsMask within)
{
    MsMask reached = MS_NO_CELLS;
    for (MsMask front = cells & within; ms_mask_any(front);
         front = ms_flow_next(flow, front) & within & ~reached)
        reached |= front;
    return reached;
}

MsMask ms_flow_reach(const MsFlow *flow, MsMask cells)
{
    MsMask reached = MS_NO_CELLS;
    while (ms_mask_any(cells)) {
        reached |= cells;
        MsMask slid = ms_left(cells & flow->slides_left) | ms_right(cells & flow->slides_right);
        cells = (ms_flow_next(flow, cells) | ms_down(slid)) & ~reached;
    }
    return reached;
}
