/* Planting a legal move, for the deals where chance gave none. */
#include "swap/coloring.h"

/* Where the other cells of a match lie, seen from the cell that a piece lands on. Here they are in
 * order, for a piece `o` that moves right and lands on `*`:
 *
 *                                   x
 *                         x         x                  x x
 *     o * x x   o *     o *       o *      o * x     o * x
 *                 x       x                  x x
 *                 x
 */
typedef enum {
    TWO_AHEAD,
    TWO_ON_THE_EARLIER_SIDE,
    ONE_ON_EACH_SIDE,
    TWO_ON_THE_LATER_SIDE,
    SQUARE_ON_THE_EARLIER_SIDE,
    SQUARE_ON_THE_LATER_SIDE,
    SHAPES,
} OpeningShape;

enum {
    PATTERNS_OF_A_COLOR = MS_DIRECTION_COUNT * SHAPES
};

typedef struct {
    MsDirection ahead, earlier, later; /* the sides are named for board order */
    OpeningShape shape;
} Pattern;

static Pattern pattern_numbered(int number)
{
    static const MsDirection directions[] = {MS_RIGHT, MS_LEFT, MS_UP, MS_DOWN};
    MsDirection ahead = directions[number / SHAPES];
    MsDirection later = ahead == MS_RIGHT || ahead == MS_LEFT ? MS_UP : MS_RIGHT;
    return (Pattern){ahead, ms_direction_turned(later, 2), later, number % SHAPES};
}

static MsMask seeing_corner(const MsSurroundings *seen, MsDirection one, MsDirection other)
{
    return seen->corner[ms_direction_turned(one, 1) == other ? one : other];
}

static MsMask seeing_shape(const MsSurroundings *seen, Pattern pattern)
{
    const MsMask landings[SHAPES] = {
        seen->two[pattern.ahead],
        seen->two[pattern.earlier],
        seen->one[pattern.earlier] & seen->one[pattern.later],
        seen->two[pattern.later],
        seeing_corner(seen, pattern.ahead, pattern.earlier),
        seeing_corner(seen, pattern.ahead, pattern.later),
    };
    return landings[pattern.shape];
}

static void find_landings(const MsColoring *coloring, MsMask free, int color,
                          MsMask landings[PATTERNS_OF_A_COLOR])
{
    const MsGeometry *geometry = &coloring->rules->geometry;
    MsMask may_have = coloring->has[color] | (coloring->uncolored & coloring->allowed[color]);
    MsSurroundings seen = ms_surroundings(geometry, may_have);
    for (int number = 0; number < PATTERNS_OF_A_COLOR; number++) {
        Pattern pattern = pattern_numbered(number);
        MsDirection behind = ms_direction_turned(pattern.ahead, 2);
        landings[number] = free & ~coloring->has[color] & seeing_shape(&seen, pattern) &
                           ms_facing(geometry, may_have & free, behind);
    }
}

int ms_coloring_count_openings(const MsColoring *coloring, MsMask free)
{
    int count = 0;
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        MsMask landings[PATTERNS_OF_A_COLOR];
        find_landings(coloring, free, color, landings);
        for (int number = 0; number < PATTERNS_OF_A_COLOR; number++)
            count += ms_mask_count(landings[number]);
    }
    return count;
}

static MsMask two_steps(MsMask cell, MsDirection first, MsDirection second)
{
    return ms_step(cell, first) | ms_step(ms_step(cell, first), second);
}

static MsMask cells_of_shape(Pattern pattern, MsMask landing)
{
    const MsMask cells[SHAPES] = {
        two_steps(landing, pattern.ahead, pattern.ahead),
        two_steps(landing, pattern.earlier, pattern.earlier),
        ms_step(landing, pattern.earlier) | ms_step(landing, pattern.later),
        two_steps(landing, pattern.later, pattern.later),
        two_steps(landing, pattern.ahead, pattern.earlier) | ms_step(landing, pattern.earlier),
        two_steps(landing, pattern.ahead, pattern.later) | ms_step(landing, pattern.later),
    };
    return cells[pattern.shape];
}

static bool plant_at(MsColoring *coloring, int color, Pattern pattern, MsMask landing)
{
    MsMask cells = ms_step_back(landing, pattern.ahead) | cells_of_shape(pattern, landing);
    cells &= coloring->uncolored;
    MS_FOR_EACH_INDEX (index, cells) {
        if (!ms_mask_has(&coloring->allowed[color], index))
            return false;
        ms_coloring_toggle(coloring, ms_mask_of(index), color);
    }
    return true;
}

bool ms_coloring_plant(MsColoring *coloring, MsMask free, int number)
{
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        MsMask landings[PATTERNS_OF_A_COLOR];
        find_landings(coloring, free, color, landings);
        for (int i = 0; i < PATTERNS_OF_A_COLOR; i++) {
            int count = ms_mask_count(landings[i]);
            if (number < count)
                return plant_at(coloring, color, pattern_numbered(i),
                                ms_mask_of(ms_mask_nth(landings[i], number)));
            number -= count;
        }
    }
    return false;
}
