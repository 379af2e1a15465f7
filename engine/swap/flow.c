/* Falls, jumps and slides, worked out once for a level. */
#include "swap/flow.h"

#include "core/streams.h"

static void add_open_cell(MsFlow *flow, const MsLevel *level, MsCell from)
{
    int start = ms_index_of(from);
    MsDirection way = ms_board_gravity(&level->board, from);
    flow->open |= ms_mask_of(start);
    flow->facing[way] |= ms_mask_of(start);
    flow->turns |= way != MS_DOWN;

    MsCell to;
    if (ms_mask_has(&flow->portals.starts, start) || !ms_level_leads_to(level, from, &to))
        return;
    flow->leads_to[start] = (uint8_t)ms_index_of(to);
    if (ms_cell_equal(to, ms_cell_next(from, way))) {
        flow->falls[way] |= ms_mask_of(start);
    } else {
        ms_jumps_add(&flow->gaps[way], from, to);
        flow->has_jumps = true;
    }
}

static void find_possible_slides(MsFlow *flow, const MsGeometry *geometry)
{
    for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
            MsDirection aside = ms_side_direction(way, side);
            MsMask round_the_corner =
                ms_facing(geometry, ms_facing(geometry, flow->open, aside), way) |
                ms_facing(geometry, ms_facing(geometry, flow->open, way), aside);
            flow->possible_slides.from[side][way] = flow->facing[way] & round_the_corner;
        }
}

/* Forbids each slide from whose end a piece could come back to its start, since a board with such a
 * circle might never come to rest. */
static void bar_circling_slides(MsFlow *flow)
{
    const MsSlides *possible = &flow->possible_slides;
    for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
            MS_FOR_EACH_INDEX (index, possible->from[side][way]) {
                MsMask start = ms_mask_of(index);
                MsMask onward = ms_flow_reach(flow, possible, ms_slide_step(start, way, side));
                flow->unbarred_slides.from[side][way] &= ~(start & onward);
            }
}

void ms_flow_init(MsFlow *flow, const MsLevel *level, const MsGeometry *geometry)
{
    const MsBoard *tiles = &level->board;
    *flow = (MsFlow){.has_jumps = level->portal_count > 0,
                     .portal_count = level->portal_count,
                     .loop_slides = level->options.loop_slides};
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        ms_jumps_add(&flow->portals, portal.from, portal.to);
        flow->leads_to[ms_index_of(portal.from)] = (uint8_t)ms_index_of(portal.to);
    }
    MS_FOR_EACH_CELL (cell, tiles) {
        MsMask mask = ms_mask_of(ms_index_of(cell));
        flow->spawners |= mask & ms_mask_if(ms_level_flow_has(level, MS_THING_SPAWNER, cell));
        flow->exits |= mask & ms_mask_if(ms_level_flow_has(level, MS_THING_EXIT, cell));
        if (ms_board_is_open(tiles, cell))
            add_open_cell(flow, level, cell);
    }
    flow->is_straight = !flow->turns && !flow->has_jumps;
    flow->merges = ms_mask_count(ms_flow_previous(flow, flow->open)) >
                   ms_mask_count(ms_flow_next(flow, flow->open));

    if (level->options.slide != MS_SLIDE_NONE)
        find_possible_slides(flow, geometry);
    flow->unbarred_slides = flow->possible_slides;
    /* While all goes down, no slide can be part of a circle. */
    if (level->portal_count > 0 || flow->turns)
        bar_circling_slides(flow);
}

static inline MsMask next_by(const MsFlow *flow, MsMask cells, MsDirection way)
{
    MsMask next = ms_step(cells & flow->falls[way], way);
    return flow->has_jumps ? next | ms_jumps_forward(&flow->gaps[way], cells) : next;
}

static inline MsMask previous_by(const MsFlow *flow, MsMask cells, MsDirection way)
{
    MsMask previous = ms_step_back(cells, way) & flow->falls[way];
    return flow->has_jumps ? previous | ms_jumps_back(&flow->gaps[way], cells) : previous;
}

MsMask ms_flow_next(const MsFlow *flow, MsMask cells)
{
    MsMask next = next_by(flow, cells, MS_DOWN) | ms_jumps_forward(&flow->portals, cells);
    if (MS_RARE(flow->turns))
        next |= next_by(flow, cells, MS_LEFT) | next_by(flow, cells, MS_UP) |
                next_by(flow, cells, MS_RIGHT);
    return next;
}

MsMask ms_flow_previous(const MsFlow *flow, MsMask cells)
{
    MsMask previous = previous_by(flow, cells, MS_DOWN) | ms_jumps_back(&flow->portals, cells);
    if (MS_RARE(flow->turns))
        previous |= previous_by(flow, cells, MS_LEFT) | previous_by(flow, cells, MS_UP) |
                    previous_by(flow, cells, MS_RIGHT);
    return previous;
}

/* Where several cells lead to one, a portal goes first. Then comes the cell that falls the same way
 * as that one, then those from its sides, and last the one that falls against it. The order is
 * relative, so a level plays the same when it is rotated. */
MsMask ms_flow_right_of_way(const MsFlow *flow, MsMask cells)
{
    static const int quarters[] = {0, 1, -1, 2};
    if (!flow->merges)
        return cells;
    MsMask first = cells & flow->portals.starts, claimed = ms_jumps_forward(&flow->portals, cells);
    for (int i = 0; i < MS_LENGTH(quarters); i++) {
        MS_UNROLLED
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
            MsMask targets = next_by(flow, cells, way) & ~claimed &
                             flow->facing[ms_direction_turned(way, -quarters[i])];
            first |= previous_by(flow, targets, way);
            claimed |= targets;
        }
    }
    return first;
}

/* Extends `reached` straight down for as long as it stays `within`. Each pass doubles the distance,
 * so four passes serve any column, and no branch depends on the board. `entered` has the cells that
 * can be reached from `distance` cells above. Here is one column, with its top on the left:
 *
 *     within         1 1 1 1 1 1 . 1
 *     reached        1 . . . . . . .
 *     distance 1     1 1 . . . . . .
 *     distance 2     1 1 1 1 . . . .
 *     distance 4     1 1 1 1 1 1 . .
 */
static inline MsMask follow_down(const MsFlow *flow, MsMask reached, MsMask within)
{
    MsMask entered = ms_down(flow->falls[MS_DOWN]) & within;
    MS_UNROLLED
    for (int distance = 1; distance < MS_MASK_SIDE; distance *= 2) {
        reached |= entered & reached >> (uint16_t)distance;
        entered &= entered >> (uint16_t)distance;
    }
    return reached;
}

MsMask ms_flow_follow(const MsFlow *flow, MsMask cells, MsMask within)
{
    MsMask reached = MS_NO_CELLS, front = cells & within;
    if (flow->is_straight && ms_mask_any(front))
        return follow_down(flow, front, within);
    for (; ms_mask_any(front); front = ms_flow_next(flow, front) & within & ~reached)
        reached |= front;
    return reached;
}

MsMask ms_flow_slide(const MsFlow *flow, const MsSlides *slides, MsMask cells)
{
    MsMask ends = MS_NO_CELLS;
    for (int way = 0; way < ms_flow_direction_count(flow); way++)
        for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
            ends |= ms_slide_step(cells & slides->from[side][way], way, side);
    return ends;
}

MsMask ms_flow_reach(const MsFlow *flow, const MsSlides *slides, MsMask cells)
{
    MsMask reached = MS_NO_CELLS;
    while (ms_mask_any(cells)) {
        reached |= cells;
        cells = (ms_flow_next(flow, cells) | ms_flow_slide(flow, slides, cells)) & ~reached;
    }
    return reached;
}
