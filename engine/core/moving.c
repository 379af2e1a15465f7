/* Resizes a board, and moves, flips and rotates parts of it. */
#include "core/moving.h"

#include <stdlib.h>

/* One edit: `area` of the level as it was `before` is carried by `transform`. */
typedef struct {
    const MsLevel *before;
    MsArea area;
    MsTransform transform;
    const MsBoard *after;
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
static MsCell carry_drop(MsCell cell, const void *data)
{
    const Motion *motion = data;
    if (ms_level_turns_gravity(motion->before))
        return ms_cell_on_board(carry(motion, cell), motion->after);
    MsCellSet tops = ms_level_stream_ends(motion->before, MS_THING_SPAWNER);
    MsCell place = rotates(motion) && ms_cell_set_has(&tops, cell)
                       ? heir_of_column(motion, motion->after, cell.x)
                       : carry(motion, cell);
    return (MsCell){place.x, ms_cell_on_board(place, motion->after).y};
}

static void carry_drops(MsLevel *level, const Motion *motion)
{
    ms_level_map_drops(level, carry_drop, motion);
    ms_level_reattach_drops(level, 0, level->board.width - 1);
}

/* A move with only one cell in the area stays where it is. One that leaves the board is removed. */
static void carry_tutorial(MsLevel *level, const Motion *motion)
{
    int kept = 0;
    for (int i = 0; i < level->tutorial_count; i++) {
        MsTutorialMove move = level->tutorial[i];
        if (ms_area_encloses(motion->area, ms_area_between(move.from, move.to))) {
            move.from = carry(motion, move.from);
            move.to = carry(motion, move.to);
        }
        if (ms_area_encloses(ms_area_whole(&level->board), ms_area_between(move.from, move.to)))
            level->tutorial[kept++] = move;
        else
            free(move.text);
    }
    level->tutorial_count = kept;
}

/* Whether a big thing that is not lifted loses a cell to the area, where that is set down. */
static bool is_covered(const Motion *motion, MsArea extent)
{
    MsArea place = ms_transform_area(motion->transform, motion->area);
    MS_FOR_EACH_CELL_IN (cell, extent)
        if (ms_area_contains(place, cell))
            return true;
    return false;
}

static void carry_thing(MsLevel *level, const Motion *motion, MsLayer layer, MsCell corner)
{
    MsTile tile = ms_board_get(&motion->before->board, layer, corner);
    MsArea extent = ms_tile_extent(tile, corner);
    if (ms_area_encloses(motion->area, extent)) {
        if (rotates(motion) && ms_tile_is_rigid(level->kit, tile))
            return;
        tile = ms_flip_tile(motion->transform.flip, tile);
        extent = ms_transform_area(motion->transform, extent);
    } else if (is_covered(motion, extent)) {
        return;
    }
    if (ms_area_encloses(ms_area_whole(&level->board), extent))
        ms_board_set_whole(&level->board, layer, ms_area_corner(extent), tile);
}

static void carry_wall(MsBoard *board, const Motion *motion, MsCell cell, MsDirection side)
{
    const MsBoard *before = &motion->before->board;
    MsCell other = ms_cell_next(cell, side);
    if (!ms_board_contains(before, other) || !ms_board_has_wall(before, cell, side))
        return;
    MsArea both = ms_area_between(cell, other);
    if (ms_area_encloses(motion->area, both))
        ms_board_set_wall(board, carry(motion, cell), carry(motion, other), true);
    else if (!ms_area_encloses(ms_transform_area(motion->transform, motion->area), both))
        ms_board_set_wall(board, cell, other, true);
}

static MsDirection commonest_gravity(const MsBoard *board)
{
    int counts[MS_DIRECTION_COUNT] = {0};
    MS_FOR_EACH_CELL (cell, board)
        counts[ms_board_gravity(board, cell)] += ms_board_is_open(board, cell);
    MsDirection commonest = MS_DOWN;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        commonest = counts[way] > counts[commonest] ? way : commonest;
    return commonest;
}

static void carry_gravity(MsBoard *board, const Motion *motion)
{
    const MsBoard *before = &motion->before->board;
    MsTile usual = ms_gravity_tile(commonest_gravity(before));
    MS_FOR_EACH_CELL (cell, board)
        ms_board_set(board, MS_LAYER_GRAVITY, cell, usual);
    MS_FOR_EACH_CELL (cell, before) {
        MsFlip flip = ms_area_contains(motion->area, cell) ? motion->transform.flip : 0;
        if (ms_board_contains(board, follow(motion, cell)))
            ms_board_set(board, MS_LAYER_GRAVITY, follow(motion, cell),
                         ms_gravity_tile(ms_flip_direction(flip, ms_board_gravity(before, cell))));
    }
}

/* Lifts the area off the board, and sets it down on one of the given size. */
static void carry_cells(MsLevel *level, const Motion *motion, MsArea size)
{
    const MsBoard *before = &motion->before->board;
    ms_board_init(&level->board, level->mode, size.width, size.height);
    MS_FOR_EACH_CELL (cell, before) {
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            if (layer != MS_LAYER_WALLS && layer != MS_LAYER_GRAVITY &&
                ms_tile_is_corner(ms_board_get(before, layer, cell)))
                carry_thing(level, motion, layer, cell);
        carry_wall(&level->board, motion, cell, MS_RIGHT);
        carry_wall(&level->board, motion, cell, MS_DOWN);
    }
    if (ms_level_turns_gravity(motion->before))
        carry_gravity(&level->board, motion);
    carry_portals(level, motion);
    carry_tutorial(level, motion);
}

/* The columns of the new board that are to have a spawner or an exit at their end, a bit each. */
static unsigned served_columns(const Motion *motion, const MsBoard *after, MsThing flow)
{
    const MsBoard *before = &motion->before->board;
    MsCellSet ends = ms_level_stream_ends(motion->before, flow);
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
    MsCellSet ends = ms_level_stream_ends(motion->before, flow);
    MS_FOR_EACH_CELL (cell, &motion->before->board)
        if (ms_cell_set_has(&ends, cell) && ms_board_contains(&wanted, follow(motion, cell)))
            ms_board_set(&wanted, layer, follow(motion, cell), ms_tile(MS_THING_NONE));

    unsigned served = served_columns(motion, &wanted, flow);
    ends = ms_level_stream_ends(level, flow);
    MS_FOR_EACH_CELL (cell, &wanted)
        if (ms_cell_set_has(&ends, cell) && served & 1U << cell.x)
            ms_board_set(&wanted, layer, cell, ms_tile(flow));
    ms_level_set_flow(level, layer, &wanted);
}

static void carry_set(MsCellSet *set, const Motion *motion)
{
    const MsCellSet before = *set;
    *set = (MsCellSet){0};
    MS_FOR_EACH_CELL (cell, &motion->before->board) {
        MsCell place = follow(motion, cell);
        if (ms_cell_set_has(&before, cell) && ms_board_contains(motion->after, place))
            ms_cell_set_add(set, place);
    }
}

/* With gravity, the ends go with their cells, and then to wherever the streams end now. */
static void carry_ends(MsLevel *level, const Motion *motion)
{
    MsEnds ends = ms_level_note_ends(motion->before);
    for (int i = 0; i < MS_END_KINDS; i++) {
        carry_set(&ends.of[i].ends, motion);
        carry_set(&ends.of[i].marked, motion);
        carry_set(&ends.of[i].unserved, motion);
    }
    ms_level_follow_ends(level, &ends);
}

static void relocate(MsLevel *level, MsArea area, MsTransform transform)
{
    const MsLevel before = *level;
    const Motion motion = {&before, area, transform, &level->board};
    carry_cells(level, &motion, ms_area_whole(&before.board));
    carry_drops(level, &motion);
}

/* As relocate, but spawners and exits at a column's end stay at its end, and the board comes to
 * have the given size. */
static void reshape(MsLevel *level, MsArea area, MsTransform transform, MsArea size)
{
    const MsLevel before = *level;
    const Motion motion = {&before, area, transform, &level->board};
    carry_cells(level, &motion, size);
    if (ms_level_turns_gravity(&before)) {
        carry_ends(level, &motion);
    } else {
        refit_flow(level, &motion, MS_THING_SPAWNER);
        refit_flow(level, &motion, MS_THING_EXIT);
    }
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
    if (flip & MS_FLIP_DIAGONAL || ms_level_turns_gravity(level)) {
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

MsThing ms_level_find_rigid(const MsLevel *level, MsArea area)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL_IN (cell, area)
            if (ms_tile_is_rigid(level->kit, ms_board_get(&level->board, layer, cell)))
                return ms_board_thing(&level->board, layer, cell);
    return MS_THING_NONE;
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
