/* The things of one level, compiled into rows, and the planes of the board that hold them.
 *
 * A level pays only for the things that can appear in it. Each of those gets a *row*, and the plane
 * of the same number says where it lies. After these come the planes that each layer needs for hit
 * points and colours. For locks of up to three hit points, crates of up to two, and stones:
 *
 *     plane    0       1      2       3  4          5
 *     holds    stone   lock   crate   locks' spare  cells' spare
 *
 * A thing's *spare* hit points are all but its last, so a thing of one needs no plane for them.
 *
 * The rules never ask which thing a row is. They ask for a set of rows, such as all that hold their
 * cell's content in place, and a loop over that set's bits gives its cells.
 */
#pragma once

#include "core/rules.h"
#include "core/sources.h"
#include "swap/counter.h"

enum {
    /* The six built-in obstacles, carpet and homing specials, and the kit's. */
    MS_MAX_ROWS = 8 + MS_MAX_USED_THINGS,
    MS_MOST_COUNTER_BITS = 7, /* for spare hit points, and for what is left of "first" */
    MS_MAX_PLANES = MS_MAX_ROWS +
                    MS_OBSTACLE_LAYER_COUNT * (MS_MOST_COUNTER_BITS + MS_COLOR_COUNT) +
                    MS_MOST_COUNTER_BITS,
};

/* A bit for each row. */
typedef uint32_t MsRowSet;

/* An effect with its names looked up. */
typedef struct {
    const MsEffect *as_written;
    MsThing choices[MS_MAX_CHOICES]; /* MS_THING_DEALT for a piece of the acting thing's colour */
    MsRowSet unless_worn;
} MsRowEffect;

typedef struct {
    int count;
    MsRowEffect items[MS_MAX_EFFECTS];
} MsRowEffects;

typedef struct {
    MsThing thing;
    int plane;
    MsThingInfo info;
    int slot;
    bool wants_all;      /* its goal is "all", and so follows the board */
    MsTile whole;        /* as it is put or dropped, but for its colour */
    int most_hit_points; /* that one has in this level */
    MsCounter spare;
    /* A plane for each colour, with the cells that this colour wears. No bits in a layer where no
     * thing has a "color". */
    MsCounter colors;
    MsMask corners;        /* the cells by which its things are counted: for big ones, one each */
    const MsTile *painted; /* of a big thing: its layer at the start, by index */
    MsThing clears[MS_MAX_CLEARS]; /* MS_THING_DEALT for its own colour */
    MsRowEffects on_break, on_turn;
} MsRow;

typedef struct {
    int count, plane_count;
    MsRowSet obstacles, carpet, homing;
    MsRowSet covers, cell_things, floors, buried;
    MsRowSet pinning, unswappable; /* their cell's content cannot fall, or cannot swap */
    MsRowSet veiling;              /* covers that hide a colour */
    MsRowSet riding;               /* covers that fall */
    MsRowSet matching;             /* cell things that match */
    MsRowSet on_colors; /* those two, and homing specials: all that moves with a colour */
    MsRowSet by_hits;   /* those that list `match`, `beside` or `blast` */
    MsRowSet by_beside, by_blast, by_exit, by_bare, by_clears;
    MsRowSet colored, one_colored, big; /* with a "color"; with one colour, painted or matched */
    MsRowSet by_trait[MS_TRAIT_BITS];   /* see ms_rows_with */
    MsRowSet with_on_break, with_on_turn;

    /* The planes that go wherever a cell's content goes. */
    int moving_count;
    uint8_t moving[MS_MAX_PLANES];

    uint8_t by_name[MS_MAX_ROWS];
    MsRow items[MS_MAX_ROWS];
    MsTile painted[MS_OBSTACLE_LAYER_COUNT][MS_MASK_CELLS];
} MsRows;

/* Visits the rows of a set, as `const MsRow *`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `row` is a name that is declared here. */
#define MS_FOR_EACH_ROW(row, rows, set)                                                       \
    for (MsRowSet row##_rest = (set); row##_rest; row##_rest &= row##_rest - 1)               \
        for (const MsRow *row = &(rows)->items[__builtin_ctz(row##_rest)], *row##_once = row; \
             row##_once; row##_once = NULL)

/* NOLINTEND(bugprone-macro-parentheses) */

/* The rows point into themselves and into the rules' kit. */
MS_LOCAL void ms_rows_init(MsRows *rows, const MsRules *rules, const MsLevel *level,
                           const MsSources *sources);

/* Sets aside planes for numbers up to `most`. */
MS_LOCAL MsCounter ms_rows_add_counter(MsRows *rows, int most);

/* The obstacles that have this one trait. */
static inline MsRowSet ms_rows_with(const MsRows *rows, MsTrait trait)
{
    return rows->by_trait[__builtin_ctz(trait)];
}

static inline MsRowSet ms_row_bit(const MsRow *row)
{
    return 1U << row->plane;
}

/* NULL for a thing that has no row. */
static inline const MsRow *ms_rows_find(const MsRows *rows, MsThing thing)
{
    for (int i = 0; i < rows->count; i++)
        if (rows->items[i].thing == thing)
            return &rows->items[i];
    return NULL;
}

/* All the cells of the row's thing that lies on this one. A big thing never moves, and comes back
 * only where it was, so the level's painting tells. */
static inline MsMask ms_row_extent(const MsRow *row, int index)
{
    if (!MS_RARE(row->painted))
        return ms_mask_of(index);
    MsTile tile = row->painted[index];
    MsCell cell = ms_cell_at(index);
    return ms_mask_rectangle((MsCell){cell.x - tile.x, cell.y - tile.y}, tile.width, tile.height);
}

/* Takes the first of the row's things that has a cell in `rest` out of that, and returns all its
 * cells. */
static inline MsMask ms_row_take_first(const MsRow *row, MsMask *rest)
{
    MsMask thing = ms_row_extent(row, ms_mask_first(*rest));
    *rest &= ~thing;
    return thing;
}

/* All the cells of the row's things that have one of these, which are cells of such things. */
static inline MsMask ms_row_whole(const MsRow *row, MsMask cells)
{
    MsMask whole = cells;
    while (row->painted && ms_mask_any(cells))
        whole |= ms_row_take_first(row, &cells);
    return whole;
}
