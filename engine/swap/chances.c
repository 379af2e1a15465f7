/* What the next swap could make, found for all cells at once. */
#include "swap/plan.h"

typedef struct {
    MsMask can_swap[MS_DIRECTION_COUNT];
    MsMask ends[MS_DIRECTION_COUNT], middles[MS_DIRECTION_COUNT];
    MsChances chances;
} Landings;

static inline void add_landings(Landings *all, const MsGeometry *geometry, MsMask cells)
{
    MsSurroundings seen = ms_surroundings(geometry, cells);
    MsMask from[MS_DIRECTION_COUNT];
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        from[way] = seen.one[way] & all->can_swap[way];
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsDirection side = ms_direction_turned(way, 1), back = ms_direction_turned(way, 2),
                    other = ms_direction_turned(way, 3);
        MsMask middle = seen.one[side] & seen.one[other] & from[back];
        MsMask round_corner = from[back] | from[other];
        all->ends[way] |= seen.two[way] & (round_corner | from[side]);
        all->middles[way] |= middle;
        all->chances.fours |= middle & (seen.two[side] | seen.two[other]);
        all->chances.fives |= middle & seen.two[side] & seen.two[other];
        all->chances.crosses |= seen.two[way] & (middle | (seen.two[side] & round_corner));
        if (MS_RARE(geometry->has_squares))
            all->chances.squares |= seen.corner[way] & round_corner;
    }
}

MS_FLATTENED MsChances ms_swap_find_chances(const MsSwapBoard *board)
{
    const MsGeometry *geometry = &board->rules->geometry;
    MsMask swappable = ms_swap_swappable(board), rest = ms_swap_colored(board);
    Landings all = {0};
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        all.can_swap[way] = swappable & ms_step_back(swappable, way);
    for (int color = 0; ms_mask_any(rest); color++) {
        MsMask cells = rest & ms_pieces_of_color(&board->pieces, color);
        if (ms_mask_any(cells))
            add_landings(&all, geometry, cells);
        rest &= ~cells;
    }
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsMask end = all.ends[way], middle = all.middles[way];
        all.chances.matched |= end | ms_step(end | ms_step(end, way), way) | middle |
                               ms_step(middle, ms_direction_turned(way, 1)) |
                               ms_step(middle, ms_direction_turned(way, 3));
    }
    return all.chances;
}
