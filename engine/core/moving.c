/* Resizes a board, and moves, flips and rotates parts of it. */
#include "core/moving.h"

/* One edit: `area` of the level as it was `before` is carried by `transform`. */
typedef struct {
    const MsLevel *before;
    MsArea area;
    MsTransform transform;
} Motion;

static const MsCell nowhere = {-1, -1};

static MsCell carry(const Motion *motion, MsCell cell)
{
    return ms_area_contains(motion->area, cell) ? ms_transform_cell(motion->transform, cell) : cell;
}

/* As carry, but nowhere for a cell that the area comes to cover. */
static MsCell follow(const Motion *motion, MsCell cell)
{
    bool covered = !ms_area_contains(motion->area, cell) &&
                   ms_area_contains(ms_transform_area(motion->transform, motion->area), cell);
    return covered ? nowhere : carry(motion, cell);
}

static bool rotates(const Motion *motion)
{
    return motion->transform.flip & MS_FLIP_DIAGONAL;
}

/* How far to the right the ends of the columns go, where they do not go with their cells. */
static int column_shift(const Motion *motion, const MsBoard *after)
{
    return rotates(motion) ? (after->width - motion->before->board.width) / 2
                           : motion->transform.shift.x;
}

/* The top of the column that takes over the ends of column `x` in a rotation. */
static MsCell heir_of_column(const Motion *motion, const MsBoard *after, int x)
{
    return ms_cell_on_board((MsCell){x + column_shift(motion, after), 0}, after);
}

/* Where the spawners or the exits would be if none were painted. */
static MsCellSet default_flow(const MsLevel *level, MsThing flow)
{
    MsLevel plain = *level;
    ms_level_set_flow(&plain, ms_thing_layer(flow), NULL);
    MsBoard board;
    ms_level_full_board(&plain, &board);
    return ms_board_find(&board, flow);
}

static void carry_portals(MsLevel *level, const Motion *motion)
{
    int kept = 0;
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = {follow(motion, level->portals[i].from),
                           follow(motion, level->portals[i].to)};
        if (ms_board_contains(&level->board, portal.from) &&
            ms_board_contains(&level->board, portal.to))
            level->portals[kept++] = portal;
    }
    level->portal_count = kept;
}

/* A drop keeps to its column even where its own row is covered or cut off. */
static void carry_drops(MsLevel *level, const Motion *motion)
{
    MsCellSet tops = default_flow(motion->before, MS_THING_SPAWNER);
    for (int i = level->drop_count - 1; i >= 0; i--) {
        MsCellSet carried = {0};
        MS_FOR_EACH_CELL (cell, &motion->before->board) {
            MsCell place = rotates(motion) && ms_cell_set_has(&tops, cell)
                               ? heir_of_column(motion, &level->board, cell.x)
                               : carry(motion, cell);
            place.y = ms_cell_on_board(place, &level->board).y;
            if (ms_cell_set_has(&level->drops[i].at, cell) &&
                ms_board_contains(&level->board, place))
                ms_cell_set_add(&carried, place);
        }
        ms_level_place_drop(level, i, carried);
    }
    ms_level_settle_drops(level, 0, level->board.width - 1);
}

static void copy_cell(MsBoard *target, const MsBoard *source, MsCell from, MsTransform transform)
{
    MsCell to = ms_transform_cell(transform, from);
    if (ms_board_contains(target, to))
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            ms_board_set(target, layer, to,
                         ms_flip_tile(transform.flip, ms_board_get(source, layer, from)));
}

/* Lifts the area off the board, and sets it down on one of the given size. */
static void carry_cells(MsLevel *level, const Motion *motion, MsArea size)
{
    const MsBoard *before = &motion->before->board;
    ms_board_init(&level->board, level->mode, size.width, size.height);
    MS_FOR_EACH_CELL (cell, before)
        if (!ms_area_contains(motion->area, cell))
            copy_cell(&level->board, before, cell, (MsTransform){0});
    MS_FOR_EACH_CELL (cell, before)
        if (ms_area_contains(motion->area, cell))
            copy_cell(&level->board, before, cell, motion->transform);
    carry_portals(level, motion);
}

/* The columns of the new board that are to have a spawner or an exit at their end, a bit each. */
static unsigned served_columns(const Motion *motion, const MsBoard *after, MsThing flow)
{
    const MsBoard *before = &motion->before->board;
    MsCellSet ends = default_flow(motion->before, flow);
    bool goes_without[MS_MAX_WIDTH] = {0};
    unsigned served = 0;
    MS_FOR_EACH_CELL (cell, before) {
        if (!ms_cell_set_has(&ends, cell))
            continue;
        goes_without[cell.x] = !ms_level_flow_has(motion->before, flow, cell);
        /* A board that a rotation makes narrower must not lose its only exit. */
        if (rotates(motion) && !goes_without[cell.x])
            served |= 1U << heir_of_column(motion, after, cell.x).x;
    }
    for (int x = 0; x < after->width; x++)
        if (!goes_without[ms_cell_on_board((MsCell){x - column_shift(motion, after), 0}, before).x])
            served |= 1U << x;
    return served;
}

/* Takes painted spawners or exits off the cells that ended the columns, and puts them on those that
 * do now. */
static void refit_flow(MsLevel *level, const Motion *motion, MsThing flow)
{
    MsLayer layer = ms_thing_layer(flow);
    if (!(ms_level_stored_layers(level) & 1U << layer))
        return;
    MsBoard wanted = level->board;
    MsCellSet ends = default_flow(motion->before, flow);
    MS_FOR_EACH_CELL (cell, &motion->before->board)
        if (ms_cell_set_has(&ends, cell) && ms_board_contains(&wanted, follow(motion, cell)))
            ms_board_set(&wanted, layer, follow(motion, cell), ms_tile(MS_THING_NONE));

    unsigned served = served_columns(motion, &wanted, flow);
    ends = default_flow(level, flow);
    MS_FOR_EACH_CELL (cell, &wanted)
        if (ms_cell_set_has(&ends, cell) && served & 1U << cell.x)
            ms_board_set(&wanted, layer, cell, ms_tile(flow));
    ms_level_set_flow(level, layer, &wanted);
}

static void relocate(MsLevel *level, MsArea area, MsTransform transform)
{
    const MsLevel before = *level;
    const Motion motion = {&before, area, transform};
    carry_cells(level, &motion, ms_area_whole(&before.board));
    carry_drops(level, &motion);
}

/* As relocate, but spawners and exits at a column's end stay at its end, and the board comes to
 * have the given size. */
static void reshape(MsLevel *level, MsArea area, MsTransform transform, MsArea size)
{
    const MsLevel before = *level;
    const Motion motion = {&before, area, transform};
    carry_cells(level, &motion, size);
    refit_flow(level, &motion, MS_THING_SPAWNER);
    refit_flow(level, &motion, MS_THING_EXIT);
    carry_drops(level, &motion);
}

static bool is_within_limits(MsMode mode, MsArea size)
{
    const MsSizeLimits *limits = ms_size_limits(mode);
    return size.width >= limits->min_width && size.width <= limits->max_width &&
           size.height >= limits->min_height && size.height <= limits->max_height;
}

bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom)
{
    MsArea whole = ms_area_whole(&level->board);
    MsArea size = {0, 0, left + whole.width + right, top + whole.height + bottom};
    if (!is_within_limits(level->mode, size))
        return false;
    reshape(level, whole, (MsTransform){.shift = {left, top}}, size);
    return true;
}

static void set_down(MsLevel *level, MsArea area, MsFlip flip, MsCell corner, MsArea size)
{
    if (flip & MS_FLIP_DIAGONAL) {
        reshape(level, area, ms_transform_onto(area, flip, corner), size);
        return;
    }
    /* A column that goes sideways takes its ends along, before it is turned upside down. */
    relocate(level, area, ms_transform_onto(area, flip & MS_FLIP_LEFT_RIGHT, corner));
    MsArea place = {corner.x, corner.y, area.width, area.height};
    if (flip & MS_FLIP_UP_DOWN)
        reshape(level, place, ms_transform_onto(place, MS_FLIP_UP_DOWN, corner), size);
}

void ms_level_transform(MsLevel *level, MsArea area, MsFlip flip, MsCell corner)
{
    set_down(level, area, flip, corner, ms_area_whole(&level->board));
}

bool ms_level_can_flip(const MsLevel *level, MsFlip flip)
{
    return is_within_limits(level->mode, ms_flip_size(flip, ms_area_whole(&level->board)));
}

void ms_level_flip(MsLevel *level, MsFlip flip)
{
    MsArea whole = ms_area_whole(&level->board);
    set_down(level, whole, flip, ms_area_corner(whole), ms_flip_size(flip, whole));
}
