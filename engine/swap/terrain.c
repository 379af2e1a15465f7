/* Hard cells, starved cells, and the way to an exit. Bots rest on these, so they are final. */
#include "swap/terrain.h"

enum {
    SIDESTEP = 3,
    NO_WAY = 60
};

static int count_covering_shapes(const MsSurroundings *open, int index)
{
    int count = 0;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        count += ms_mask_has(&open->two[way], index) + ms_mask_has(&open->corner[way], index);
    for (MsDirection way = MS_DOWN; way <= MS_LEFT; way++)
        count += ms_mask_has(&open->one[way], index) &&
                 ms_mask_has(&open->one[ms_direction_turned(way, 2)], index);
    return count;
}

/* The cells from which a swap across their direction leads to these. */
static MsMask find_sidesteps(const MsFlow *flow, const MsGeometry *geometry, MsMask cells)
{
    MsMask starts = MS_NO_CELLS;
    for (int way = 0; way < ms_flow_direction_count(flow); way++)
        for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
            starts |= flow->facing[way] & ms_facing(geometry, cells, ms_side_direction(way, side));
    return starts;
}

/* A breadth-first search back from the exits. `fronts[n]` collects the cells that have a way of
 * length n, and each cell keeps the shortest that it gets. */
static void measure_ways(MsTerrain *terrain, const MsFlow *flow, const MsGeometry *geometry)
{
    memset(terrain->way_to_exit, NO_WAY, sizeof terrain->way_to_exit);
    MsMask fronts[NO_WAY + SIDESTEP] = {flow->exits};
    MsMask measured = MS_NO_CELLS;
    for (int way = 0; way < NO_WAY; way++) {
        MsMask front = fronts[way] & flow->open & ~measured;
        measured |= front;
        fronts[way + 1] |= ms_flow_previous(flow, front);
        fronts[way + SIDESTEP] |= find_sidesteps(flow, geometry, front);
        MS_FOR_EACH_INDEX (index, front)
            terrain->way_to_exit[index] = (uint8_t)way;
    }
}

void ms_terrain_init(MsTerrain *terrain, const MsFlow *flow, const MsGeometry *geometry)
{
    MsMask fed = ms_flow_reach(flow, ms_flow_slides(flow), flow->spawners);
    MsSurroundings open = ms_surroundings(geometry, flow->open);
    *terrain = (MsTerrain){.starved = flow->open & ~fed};
    MS_FOR_EACH_INDEX (index, flow->open) {
        int shapes = count_covering_shapes(&open, index);
        for (int tier = 0; tier < MS_HARDNESS_TIERS; tier++)
            if (shapes <= 2 * (MS_HARDNESS_TIERS - 1 - tier))
                terrain->hard[tier] |= ms_mask_of(index);
    }
    measure_ways(terrain, flow, geometry);
}
