/* The terms that the rules use for cells and pieces. */
#pragma once

#include "reference/swap.h"

/* Board order: the columns from left to right, each from the bottom up. */
#define REF_FOR_EACH_CELL(cell, grid)                                     \
    for (MsCell cell = {0, (grid)->height - 1}; (cell).x < (grid)->width; \
         (cell) = ref_cell_after(cell, (grid)->height))

static inline MsCell ref_cell_after(MsCell cell, int height)
{
    return cell.y > 0 ? (MsCell){cell.x, cell.y - 1} : (MsCell){cell.x + 1, height - 1};
}

#define REF_RIGHT ((MsCell){1, 0})
#define REF_LEFT ((MsCell){-1, 0})
#define REF_UP ((MsCell){0, -1})
#define REF_DOWN ((MsCell){0, 1})

/* Right, left, up, down. */
extern const MsCell ref_directions[4];

static inline MsCell ref_go(MsCell cell, MsCell direction, int distance)
{
    return (MsCell){cell.x + distance * direction.x, cell.y + distance * direction.y};
}

/* Everything beyond the board is blocked. */
static inline RefCell ref_at(const RefGrid *grid, MsCell cell)
{
    if (cell.x < 0 || cell.x >= grid->width || cell.y < 0 || cell.y >= grid->height)
        return (RefCell){.thing = MS_THING_BLOCKED};
    return grid->cells[cell.y][cell.x];
}

static inline RefCell *ref_edit(RefGrid *grid, MsCell cell)
{
    return &grid->cells[cell.y][cell.x];
}

static inline bool ref_is_open(RefCell cell)
{
    return cell.thing != MS_THING_BLOCKED && cell.thing != MS_THING_GAP;
}

static inline bool ref_is_empty(RefCell cell)
{
    return cell.thing == MS_THING_NONE;
}

static inline bool ref_is_colored(RefCell cell)
{
    return cell.thing >= MS_THING_RED && cell.thing <= MS_THING_WHITE;
}

static inline bool ref_is_piece(RefCell cell)
{
    return ref_is_colored(cell) || cell.thing == MS_THING_DEALT || cell.thing == MS_THING_PRISM ||
           cell.thing == MS_THING_STONE || cell.thing == MS_THING_CARGO;
}

static inline bool ref_is_free(RefCell cell)
{
    return ref_is_piece(cell) && cell.lock_layers == 0;
}

/* Which special a piece is, or MS_THING_NONE. */
static inline MsThing ref_special(RefCell cell)
{
    return cell.thing == MS_THING_PRISM ? MS_THING_PRISM : cell.special;
}

static inline bool ref_is_free_and_plain(RefCell cell)
{
    return ref_is_free(cell) && ref_is_colored(cell) && !cell.special;
}

/* Cells in board order. */
typedef struct {
    int count;
    MsCell items[REF_MAX_SIDE * REF_MAX_SIDE];
} RefList;

static inline void ref_list_add(RefList *list, MsCell cell)
{
    list->items[list->count++] = cell;
}

/* Replaces what the cells layer holds there. Floor and locks stay. */
void ref_put(RefGrid *grid, MsCell cell, MsThing thing, MsThing special);
void ref_exchange(RefGrid *grid, MsCell a, MsCell b);

/* How many cells hold the thing, in whichever layer. */
int ref_count(const RefGrid *grid, MsThing thing);

/* The length of the run of one colour that goes through the cell, along REF_RIGHT or REF_DOWN. */
int ref_run(const RefGrid *grid, MsCell cell, MsCell axis);
bool ref_is_in_line(const RefGrid *grid, MsCell cell);
bool ref_is_in_two_lines(const RefGrid *grid, MsCell cell);
bool ref_is_inner(const RefGrid *grid, MsCell cell);
int ref_count_in_lines(const RefGrid *grid);
bool ref_has_line(const RefGrid *grid);

/* The level's painting, with its `.` cells uncoloured. */
void ref_grid_init(RefGrid *grid, const MsLevel *level);
