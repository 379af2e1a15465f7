/* "Things and pieces": the terms that the rules use for cells and what they hold. */
#pragma once

#include "reference/swap.h"

/* Board order: the columns from left to right, each from the bottom up. */
#define REF_FOR_EACH_CELL(cell, grid)                                     \
    for (MsCell cell = {0, (grid)->height - 1}; (cell).x < (grid)->width; \
         (cell) = ref_cell_after(cell, (grid)->height))

#define REF_FOR_EACH_COLOR(color) \
    for (MsThing color = MS_THING_RED; (color) <= MS_THING_WHITE; (color)++)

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

static inline bool ref_is_on_board(const RefGrid *grid, MsCell cell)
{
    return cell.x >= 0 && cell.x < grid->width && cell.y >= 0 && cell.y < grid->height;
}

/* Everything beyond the board is blocked. */
static inline const RefCell *ref_at(const RefGrid *grid, MsCell cell)
{
    static const RefCell beyond = {.places[REF_CONTENT].thing = MS_THING_BLOCKED};
    return ref_is_on_board(grid, cell) ? &grid->cells[cell.y][cell.x] : &beyond;
}

static inline RefCell *ref_edit(RefGrid *grid, MsCell cell)
{
    return &grid->cells[cell.y][cell.x];
}

static inline MsTile ref_tile(const RefGrid *grid, MsCell cell, RefPlace place)
{
    return ref_at(grid, cell)->places[place];
}

static inline MsThing ref_content(const RefGrid *grid, MsCell cell)
{
    return ref_at(grid, cell)->places[REF_CONTENT].thing;
}

static inline const MsThingInfo *ref_info(const RefGrid *grid, MsThing thing)
{
    return ms_thing_info(grid->level->kit, thing);
}

/* The traits of the thing in that place, or NULL where it has none. A piece is no thing. */
const MsThingInfo *ref_thing(const RefGrid *grid, MsCell cell, RefPlace place);

/* Whether there is a thing in that place whose `hitBy` has any of these causes. */
bool ref_lists(const RefGrid *grid, MsCell cell, RefPlace place, unsigned causes);

static inline bool ref_is_open(const RefGrid *grid, MsCell cell)
{
    return ref_content(grid, cell) != MS_THING_BLOCKED && ref_content(grid, cell) != MS_THING_GAP;
}

static inline bool ref_is_empty(const RefGrid *grid, MsCell cell)
{
    return ref_content(grid, cell) == MS_THING_NONE;
}

static inline bool ref_is_covered(const RefGrid *grid, MsCell cell)
{
    return ref_at(grid, cell)->places[REF_COVER].thing != MS_THING_NONE;
}

static inline bool ref_is_piece(const RefGrid *grid, MsCell cell)
{
    MsThing content = ref_content(grid, cell);
    return ms_thing_is_color(content) || content == MS_THING_DEALT || content == MS_THING_PRISM ||
           content == MS_THING_COLORLESS;
}

static inline bool ref_is_uncovered_piece(const RefGrid *grid, MsCell cell)
{
    return ref_is_piece(grid, cell) && !ref_is_covered(grid, cell);
}

/* Which special the cell has, or MS_THING_NONE. */
static inline MsThing ref_special(const RefGrid *grid, MsCell cell)
{
    return ref_content(grid, cell) == MS_THING_PRISM ? MS_THING_PRISM : ref_at(grid, cell)->special;
}

static inline MsThing ref_uncovered_special(const RefGrid *grid, MsCell cell)
{
    return ref_is_covered(grid, cell) ? MS_THING_NONE : ref_special(grid, cell);
}

static inline bool ref_is_uncovered_and_plain(const RefGrid *grid, MsCell cell)
{
    return ms_thing_is_color(ref_content(grid, cell)) && !ref_is_covered(grid, cell) &&
           !ref_special(grid, cell);
}

/* The one colour of a piece or a thing, or MS_THING_NONE. */
MsThing ref_tile_color(const RefGrid *grid, MsTile tile);

/* The cell's colour if it is *coloured*, or MS_THING_NONE. */
MsThing ref_color_by_traits(const RefGrid *grid, MsCell cell);

static inline MsThing ref_color(const RefGrid *grid, MsCell cell)
{
    MsThing content = ref_content(grid, cell);
    if (ref_is_covered(grid, cell) || content >= MS_THING_KIT_FIRST)
        return ref_color_by_traits(grid, cell);
    return ms_thing_is_color(content) ? content : MS_THING_NONE;
}

/* Whether the cell has content that can do this: MS_TRAIT_FALLS or MS_TRAIT_SWAPS. */
bool ref_can(const RefGrid *grid, MsCell cell, unsigned trait);

/* Whether a wall lies between the cell and the next one in that direction. */
static inline bool ref_has_wall(const RefGrid *grid, MsCell cell, MsCell direction)
{
    const RefCell *owner =
        ref_at(grid, direction.x + direction.y > 0 ? cell : ref_go(cell, direction, 1));
    return direction.x != 0 ? owner->wall_right : owner->wall_below;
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

static inline bool ref_set_has(const RefGrid *grid, const MsCellSet *set, MsCell cell)
{
    return ref_is_on_board(grid, cell) && ms_cell_set_has(set, cell);
}

/* One thing where it lies, however many cells it has. */
typedef struct {
    RefPlace place;
    MsCell corner; /* its top left cell */
    MsTile tile;   /* of that cell */
} RefThing;

typedef struct {
    int count;
    RefThing items[REF_PLACE_COUNT * REF_MAX_SIDE * REF_MAX_SIDE];
} RefThings;

/* Visits the cells of a RefThing in board order. */
#define REF_FOR_EACH_CELL_OF(cell, thing)                                   \
    for (MsCell cell = ref_first_cell(thing); ref_thing_is_on(thing, cell); \
         (cell) = ref_cell_of_thing_after(thing, cell))

MsCell ref_first_cell(RefThing thing);
bool ref_thing_is_on(RefThing thing, MsCell cell);
MsCell ref_cell_of_thing_after(RefThing thing, MsCell cell);

RefThing ref_thing_at(const RefGrid *grid, MsCell cell, RefPlace place);
RefPlace ref_place_of(const RefGrid *grid, MsThing thing);

/* All the things on the board, in board order of their first cells. */
void ref_list_things(const RefGrid *grid, RefThings *things);

/* Sets all the cells of the thing. One without hit points is taken away. */
void ref_set_thing(RefGrid *grid, RefThing thing);
void ref_remove_thing(RefGrid *grid, RefThing thing);

/* Replaces the cell's content by a piece of that colour, or by nothing. A special gets the colour
 * only if the rules give it one. */
void ref_set_piece(RefGrid *grid, MsCell cell, MsThing color, MsThing special);
bool ref_special_has_color(const RefGrid *grid, MsThing special);

/* The tile of a small thing as it is put or dropped. It gets the colour only if it needs one. */
MsTile ref_new_tile(const RefGrid *grid, MsThing thing, MsThing color);

/* Exchanges the contents of two cells, and their covers. */
void ref_exchange(RefGrid *grid, MsCell a, MsCell b);

/* Moves content to an empty cell, with its cover if it has one. */
void ref_move_content(RefGrid *grid, MsCell from, MsCell to);

/* The level's painting, with the cells that are to be dealt uncoloured. */
void ref_grid_init(RefGrid *grid, const MsLevel *level);
