/* A cell's place, its spreadsheet name, and sets of cells. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MS_MAX_WIDTH = 16,
    MS_MAX_HEIGHT = 32
};

/* Counts from 0 at the top left. */
typedef struct {
    int x, y;
} MsCell;

/* Each is the one before it, turned a quarter clockwise. */
typedef enum {
    MS_DOWN,
    MS_LEFT,
    MS_UP,
    MS_RIGHT,
    MS_DIRECTION_COUNT,
} MsDirection;

typedef struct {
    char text[8];
} MsCellName;

/* Bands of 16 rows, each a word for every column with its top row in the highest bit. A band has
 * the layout of the swap mode's masks, so a move hands its cells over by copying. */
typedef struct {
    uint16_t bands[MS_MAX_HEIGHT / 16][MS_MAX_WIDTH];
} MsCellSet;

/* Visits the cells of anything with a width and a height, in reading order. */
#define MS_FOR_EACH_CELL(cell, area)                      \
    for (MsCell cell = {0, 0}; (cell).y < (area)->height; \
         (cell) = ms_cell_after(cell, (area)->width))

static inline MsCell ms_cell_after(MsCell cell, int width)
{
    return cell.x + 1 < width ? (MsCell){cell.x + 1, cell.y} : (MsCell){0, cell.y + 1};
}

static inline MsDirection ms_direction_turned(MsDirection direction, int quarters_clockwise)
{
    return (direction + (unsigned)quarters_clockwise) % MS_DIRECTION_COUNT;
}

static inline MsCell ms_cell_next(MsCell cell, MsDirection direction)
{
    return (MsCell){cell.x + (direction == MS_RIGHT) - (direction == MS_LEFT),
                    cell.y + (direction == MS_DOWN) - (direction == MS_UP)};
}

static inline bool ms_cell_equal(MsCell a, MsCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool ms_cell_set_has(const MsCellSet *set, MsCell cell)
{
    return set->bands[cell.y / 16][cell.x] & 0x8000 >> cell.y % 16;
}

static inline void ms_cell_set_add(MsCellSet *set, MsCell cell)
{
    set->bands[cell.y / 16][cell.x] |= (uint16_t)(0x8000 >> cell.y % 16);
}

MsCellName ms_cell_name(MsCell cell);

/* Reads a name such as "c4" or "C4" at the start of `text`, and returns what follows it, or NULL.
 * The cell may lie outside any board: up to z99. */
const char *ms_cell_parse(const char *text, MsCell *cell);

/* "c4, d4 and e4", cut short when there are many. The caller frees it. */
char *ms_cell_set_describe(const MsCellSet *set);
int ms_cell_set_count(const MsCellSet *set);

/* Fills `cells` in reading order, with no more than `capacity`, and returns how many it got. */
int ms_cell_set_list(const MsCellSet *set, MsCell *cells, int capacity);
