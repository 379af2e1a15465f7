/* Hard cells, starved cells, and the way to an exit. Bots rest on these, so they are final. */
#include "swap/terrain.h"

enum {
    SIDESTEP = 3,
    NO_WAY = 60
};

static int count_covering_lines(MsMask open, int index)
{
    MsMask cell = ms_mask_of(index);
    MsMask row_middles = open & ms_left(open) & ms_right(open);
    MsMask column_middles = open & ms_up(open) & ms_down(open);
    return ms_mask_count(row_middles & (cell | ms_left(cell) | ms_right(cell))) +
           ms_mask_count(column_middles & (cell | ms_up(cell) | ms_down(cell)));
}

static void measure_ways(MsTerrain *terrain, const MsFlow *flow)
{
    memset(terrain->way_to_exit, NO_WAY, sizeof terrain->way_to_exit);
    MsMask fronts[NO_WAY + SIDESTEP] = {flow->exits};
    MsMask measured = MS_NO_CELLS;
    for (int way = 0; way < NO_WAY; way++) {
        MsMask front = fronts[way] & flow->open & ~measured;
        measured |= front;
        fronts[way + 1] |= ms_flow_previous(flow, front);
        fronts[way + SIDESTEP] |= ms_left(front) | ms_right(front);
        MS_FOR_EACH_INDEX (index, front)
            terrain->way_to_exit[index] = (uint8_t)way;
    }
}

void ms_terrain_init(MsTerrain *terrain, const MsFlow *flow)
{
    *terrain = (MsTerrain){.starved = flow->open & ~ms_flow_reach(flow, flow->spawners)};
    MS_FOR_EACH_INDEX (index, flow->open) {
        int lines = count_covering_lines(flow->open, index);
        for (int tier = 0; tier < MS_HARDNESS_TIERS; tier++)
            if (lines <= 2 * (MS_HARDNESS_TIERS - 1 - tier))
                terrain->hard[tier] |= ms_mask_of(index);
    }
    measure_ways(terrain, flow);
}
