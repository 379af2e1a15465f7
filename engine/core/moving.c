/* Resizes a board, and moves and flips parts of it. */
#include "core/moving.h"

/* Takes x to right + x, or to right - x where it flips; and the same for y. */
typedef struct {
    int right, down;
    MsFlip flip;
} Motion;

static const MsCell nowhere = {-1, -1};

static MsCell carry(MsCell cell, Motion motion)
{
    return (MsCell){motion.right + (motion.flip & MS_FLIP_LEFT_RIGHT ? -cell.x : cell.x),
                    motion.down + (motion.flip & MS_FLIP_UP_DOWN ? -cell.y : cell.y)};
}

/* Where a portal's end or a drop's cell goes: with the area, or nowhere if the area covers it. */
static MsCell follow(MsCell cell, MsArea area, Motion motion)
{
    if (ms_area_contains(area, cell))
        return carry(cell, motion);
    MsCell last = {area.x + area.width - 1, area.y + area.height - 1};
    MsArea covered = ms_area_between(carry((MsCell){area.x, area.y}, motion), carry(last, motion));
    return ms_area_contains(covered, cell) ? nowhere : cell;
}

static void carry_portals(MsLevel *level, MsArea area, Motion motion)
{
    int kept = 0;
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = {follow(level->portals[i].from, area, motion),
                           follow(level->portals[i].to, area, motion)};
        if (ms_board_contains(&level->board, portal.from) &&
            ms_board_contains(&level->board, portal.to))
            level->portals[kept++] = portal;
    }
    level->portal_count = kept;
}

/* A drop keeps to its column even where its own row is covered or cut off. */
static void carry_drops(MsLevel *level, const MsBoard *before, MsArea area, Motion motion)
{
    for (int i = level->drop_count - 1; i >= 0; i--) {
        MsCellSet carried = {0};
        MS_FOR_EACH_CELL (cell, before) {
            MsCell place = ms_area_contains(area, cell) ? carry(cell, motion) : cell;
            place.y = ms_cell_on_board(place, &level->board).y;
            if (ms_cell_set_has(&level->drops[i].at, cell) &&
                ms_board_contains(&level->board, place))
                ms_cell_set_add(&carried, place);
        }
        ms_level_place_drop(level, i, carried);
    }
    ms_level_settle_drops(level, 0, level->board.width - 1);
}

static void copy_cell(MsBoard *target, MsCell to, const MsBoard *source, MsCell from)
{
    if (ms_board_contains(target, to))
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            ms_board_set(target, layer, to, ms_board_get(source, layer, from));
}

/* Lifts the area off the board, and sets it down on one of the given size. */
static void carry_cells(MsLevel *level, MsArea area, Motion motion, int width, int height)
{
    MsBoard before = level->board;
    ms_board_init(&level->board, level->mode, width, height);
    MS_FOR_EACH_CELL (cell, &before)
        if (!ms_area_contains(area, cell))
            copy_cell(&level->board, cell, &before, cell);
    MS_FOR_EACH_CELL (cell, &before)
        if (ms_area_contains(area, cell))
            copy_cell(&level->board, carry(cell, motion), &before, cell);
    carry_portals(level, area, motion);
}

static void relocate(MsLevel *level, MsArea area, Motion motion)
{
    carry_cells(level, area, motion, level->board.width, level->board.height);
    carry_drops(level, &level->board, area, motion);
}

/* Where the spawners or the exits would be if none were painted. */
static MsCellSet default_flow(const MsLevel *level, MsThing flow)
{
    MsLevel plain = *level;
    ms_level_set_flow(&plain, ms_thing_info(flow)->layer, NULL);
    MsBoard board;
    ms_level_full_board(&plain, &board);
    return ms_board_find(&board, flow);
}

static void refit_flow(MsLevel *level, const MsLevel *before, MsThing flow, MsArea area,
                       Motion motion)
{
    MsLayer layer = ms_thing_info(flow)->layer;
    if (!(ms_level_stored_layers(level) & 1U << layer))
        return;
    MsBoard wanted = level->board;
    bool goes_without[MS_MAX_WIDTH] = {0};
    MsCellSet ends = default_flow(before, flow);
    MS_FOR_EACH_CELL (cell, &before->board) {
        if (!ms_cell_set_has(&ends, cell))
            continue;
        goes_without[cell.x] = !ms_level_flow_has(before, flow, cell);
        MsCell place = follow(cell, area, motion);
        if (ms_board_contains(&wanted, place))
            ms_board_set(&wanted, layer, place, ms_tile(MS_THING_NONE));
    }

    ends = default_flow(level, flow);
    MS_FOR_EACH_CELL (cell, &wanted) {
        MsCell origin = ms_cell_on_board((MsCell){cell.x - motion.right, 0}, &before->board);
        if (ms_cell_set_has(&ends, cell) && !goes_without[origin.x])
            ms_board_set(&wanted, layer, cell, ms_tile(flow));
    }
    ms_level_set_flow(level, layer, &wanted);
}

/* As relocate, but spawners and exits at a column's end stay at its end. */
static void reshape(MsLevel *level, MsArea area, Motion motion, int width, int height)
{
    const MsLevel before = *level;
    carry_cells(level, area, motion, width, height);
    refit_flow(level, &before, MS_THING_SPAWNER, area, motion);
    refit_flow(level, &before, MS_THING_EXIT, area, motion);
    carry_drops(level, &before.board, area, motion);
}

bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    MsArea whole = ms_area_whole(&level->board);
    int width = left + whole.width + right;
    int height = top + whole.height + bottom;
    if (width < limits->min_width || width > limits->max_width || height < limits->min_height ||
        height > limits->max_height)
        return false;

    reshape(level, whole, (Motion){.right = left, .down = top}, width, height);
    return true;
}

void ms_level_move(MsLevel *level, MsArea area, int right, int down)
{
    relocate(level, area, (Motion){.right = right, .down = down});
}

void ms_level_flip(MsLevel *level, MsArea area, MsFlip flip)
{
    if (flip & MS_FLIP_LEFT_RIGHT)
        relocate(level, area, (Motion){2 * area.x + area.width - 1, 0, MS_FLIP_LEFT_RIGHT});
    if (flip & MS_FLIP_UP_DOWN)
        reshape(level, area, (Motion){0, 2 * area.y + area.height - 1, MS_FLIP_UP_DOWN},
                level->board.width, level->board.height);
}
