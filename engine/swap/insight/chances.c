/* What the next swap could make, found for all cells at once, without playing any.
 *
 * A swap brings a piece to a *landing*, `*`, from a neighbour that is no part of the match, `o`:
 *
 *     end         middle     four         five           cross         square
 *
 *     o * x x     x * x      x x * x      x x * x x        o             o
 *                   o            o            o            * x x         * x
 *                                                          x             x x
 *                                                          x
 */
#include "swap/insight/plan.h"

/* The arrays are by direction. */
typedef struct {
    MsMask can_swap[MS_DIRECTION_COUNT]; /* with the neighbour there */
    MsMask ends[MS_DIRECTION_COUNT];     /* of a line that goes on that way */
    MsMask middles[MS_DIRECTION_COUNT];  /* of a line across that way */
    MsChances chances;
} Landings;

/* Adds those for these cells, which are of one colour. */
static inline void add_landings(Landings *all, const MsGeometry *geometry, MsMask cells)
{
    MsSurroundings seen = ms_surroundings(geometry, cells);
    MsMask from[MS_DIRECTION_COUNT];
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        from[way] = seen.one[way] & all->can_swap[way];
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsDirection side = ms_direction_turned(way, 1), back = ms_direction_turned(way, 2);
        MsDirection other = ms_direction_turned(way, 3);
        MsMask middle = seen.one[side] & seen.one[other] & from[back];
        MsMask from_outside = from[back] | from[other]; /* of the corner of `way` and `side` */
        all->ends[way] |= seen.two[way] & (from_outside | from[side]);
        all->middles[way] |= middle;
        all->chances.fours |= middle & (seen.two[side] | seen.two[other]);
        all->chances.fives |= middle & seen.two[side] & seen.two[other];
        all->chances.crosses |= seen.two[way] & (middle | (seen.two[side] & from_outside));
        if (MS_RARE(geometry->has_squares))
            all->chances.squares |= seen.corner[way] & from_outside;
    }
}

static inline MsMask find_lines(const Landings *all)
{
    MsMask cells = MS_NO_CELLS;
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsMask end = all->ends[way], middle = all->middles[way];
        MsDirection side = ms_direction_turned(way, 1);
        cells |= end | ms_step(end | ms_step(end, way), way);
        cells |= middle | ms_step(middle, side) | ms_step_back(middle, side);
    }
    return cells;
}

MS_OUT_OF_LINE MS_FLATTENED MsChances ms_swap_find_chances(const MsSwapBoard *board)
{
    MsMask swappable = ms_swap_swappable(board), rest = ms_swap_colored(board);
    Landings all = {0};
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        all.can_swap[way] = swappable & ms_step_back(swappable, way);
    for (int color = 0; ms_mask_any(rest); color++) {
        MsMask cells = rest & ms_pieces_of_color(&board->pieces, color);
        if (ms_mask_any(cells))
            add_landings(&all, &board->rules->geometry, cells);
        rest &= ~cells;
    }
    all.chances.matched = find_lines(&all);
    return all.chances;
}
