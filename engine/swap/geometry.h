/* Which cells are beside each other, and which shapes match: the level's walls and its squares. */
#pragma once

#include "core/level.h"
#include "swap/mask.h"

typedef struct {
    MsMask passable[MS_DIRECTION_COUNT]; /* cells without a wall on that side */
    /* The cells of a possible square that reaches from them in this direction and in the next one
     * clockwise. There are none unless squares match. */
    MsMask squares[MS_DIRECTION_COUNT];
    bool has_walls, has_squares;
} MsGeometry;

MS_LOCAL void ms_geometry_init(MsGeometry *geometry, const MsLevel *level);

/* The cells that have one of `cells` beside them in that direction. */
static inline MsMask ms_facing(const MsGeometry *geometry, MsMask cells, MsDirection direction)
{
    return ms_step_back(cells, direction) & MS_IF_RARE(geometry->passable[direction], MS_ALL_CELLS);
}

static inline MsMask ms_beside(const MsGeometry *geometry, MsMask cells)
{
    return ms_facing(geometry, cells, MS_DOWN) | ms_facing(geometry, cells, MS_LEFT) |
           ms_facing(geometry, cells, MS_UP) | ms_facing(geometry, cells, MS_RIGHT);
}

/* What each cell sees of a set of cells, such as those of one colour. By direction, here for right,
 * `*` has:
 *
 *     one   * x      two   * x x      corner   * x
 *                                              x x
 */
typedef struct {
    MsMask one[MS_DIRECTION_COUNT], two[MS_DIRECTION_COUNT], corner[MS_DIRECTION_COUNT];
} MsSurroundings;

static inline MsSurroundings ms_surroundings(const MsGeometry *geometry, MsMask cells)
{
    MsSurroundings seen;
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        seen.one[way] = ms_facing(geometry, cells, way);
        seen.two[way] = ms_facing(geometry, cells & seen.one[way], way);
    }
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsMask aside = seen.one[ms_direction_turned(way, 1)];
        seen.corner[way] = geometry->squares[way] & aside & ms_step_back(cells & aside, way);
    }
    return seen;
}

/* The cells that would make a line or a square with the set, without the cell behind them when one
 * looks `ahead`. That is where a piece makes a match which arrives from behind. */
static inline MsMask ms_completes_ahead(const MsSurroundings *seen, MsDirection ahead)
{
    MsDirection one_side = ms_direction_turned(ahead, 1), other = ms_direction_turned(ahead, -1);
    return seen->two[ahead] | seen->two[one_side] | seen->two[other] |
           (seen->one[one_side] & seen->one[other]) | seen->corner[ahead] | seen->corner[other];
}

/* The cells that would make a line or a square with the set. */
static inline MsMask ms_completes_match(const MsGeometry *geometry, MsMask cells)
{
    MsSurroundings seen = ms_surroundings(geometry, cells);
    return ms_completes_ahead(&seen, MS_DOWN) | ms_completes_ahead(&seen, MS_UP) |
           (seen.one[MS_DOWN] & seen.one[MS_UP]);
}
