/* Planting a legal move, for the deals where chance gave none. */
#include "swap/coloring.h"

enum {
    DIRECTIONS = 4,
    SHAPES = 4,
    PATTERNS = MS_COLOR_COUNT * DIRECTIONS * SHAPES
};

/* A colour, and where an opening's three cells lie as seen from its landing cell. */
typedef struct {
    int color;
    MsCell mover, partners[2];
} Pattern;

static MsCell times(MsCell step, int count)
{
    return (MsCell){step.x * count, step.y * count};
}

static Pattern pattern_numbered(int number)
{
    static const MsCell directions[DIRECTIONS] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    static const int distances[SHAPES][2] = {{1, 2}, {-2, -1}, {-1, 1}, {1, 2}};
    int shape = number % SHAPES;
    MsCell ahead = directions[number / SHAPES % DIRECTIONS];
    MsCell later_side = ahead.x != 0 ? (MsCell){0, -1} : (MsCell){1, 0};
    MsCell along = shape == 0 ? ahead : later_side;
    return (Pattern){
        .color = number / (SHAPES * DIRECTIONS),
        .mover = times(ahead, -1),
        .partners = {times(along, distances[shape][0]), times(along, distances[shape][1])},
    };
}

/* The cells from which one of `cells` lies at that offset. */
static MsMask seeing(MsMask cells, MsCell offset)
{
    return ms_mask_shift(cells, -offset.x, -offset.y);
}

static MsMask find_landings(const MsColoring *coloring, MsMask free, Pattern pattern)
{
    MsMask has = coloring->has[pattern.color];
    MsMask may_have = has | (coloring->uncolored & coloring->allowed[pattern.color]);
    return free & ~has & seeing(may_have & free, pattern.mover) &
           seeing(may_have, pattern.partners[0]) & seeing(may_have, pattern.partners[1]);
}

int ms_coloring_count_openings(const MsColoring *coloring, MsMask free)
{
    int count = 0;
    for (int number = 0; number < PATTERNS; number++)
        count += ms_mask_count(find_landings(coloring, free, pattern_numbered(number)));
    return count;
}

static bool plant_at(MsColoring *coloring, Pattern pattern, MsMask landing)
{
    MsCell offsets[] = {pattern.mover, pattern.partners[0], pattern.partners[1]};
    for (int i = 0; i < MS_LENGTH(offsets); i++) {
        MsMask cell = ms_mask_shift(landing, offsets[i].x, offsets[i].y) & coloring->uncolored;
        if (ms_mask_any(cell & ~coloring->allowed[pattern.color]))
            return false;
        if (ms_mask_any(cell))
            ms_coloring_toggle(coloring, cell, pattern.color);
    }
    return true;
}

bool ms_coloring_plant(MsColoring *coloring, MsMask free, int number)
{
    for (int i = 0; i < PATTERNS; i++) {
        MsMask landings = find_landings(coloring, free, pattern_numbered(i));
        int count = ms_mask_count(landings);
        if (number < count)
            return plant_at(coloring, pattern_numbered(i),
                            ms_mask_of(ms_mask_nth(landings, number)));
        number -= count;
    }
    return false;
}
