/* Gives a sketch its outline, and the ways that pieces take through it.
 *
 * A new outline has the top of one level and the bottom of another. Each lends a corner, which is
 * mirrored and drawn out to the new size, so steps and notches keep their form:
 *
 *     # # . .                                # # . . . # #
 *     # . . .    and    . . . .    make      # . . . . . #
 *                       # . . #              . . . . . . .
 *                                            # . . # . . #
 */
#include "core/edits.h"
#include "generate/sketch.h"

enum {
    OUTLINES_TRIED = 5,
    HALF_TURN = MS_FLIP_LEFT_RIGHT | MS_FLIP_UP_DOWN,
};

/* A corner of a level's board, flipped to the top left. Without a board, it is a plain corner with
 * steps cut from it. */
typedef struct {
    const MsBoard *board;
    MsFlip flip;
    int steps, tread, rise;
} Corner;

static MsThing closed_thing(const MsBoard *board, MsCell cell)
{
    return ms_board_is_open(board, cell) ? MS_THING_NONE
                                         : ms_board_thing(board, MS_LAYER_CELLS, cell);
}

/* What closes the cell, which counts from the corner; or MS_THING_NONE. */
static MsThing corner_at(const Corner *corner, MsCell cell)
{
    const MsBoard *board = corner->board;
    if (!board)
        return cell.x / corner->tread + cell.y / corner->rise < corner->steps ? MS_THING_BLOCKED
                                                                              : MS_THING_NONE;
    cell = (MsCell){MIN(cell.x, (board->width - 1) / 2), MIN(cell.y, (board->height - 1) / 2)};
    MsTransform flip = ms_transform_onto(ms_area_whole(board), corner->flip, (MsCell){0, 0});
    return closed_thing(board, ms_transform_cell(flip, cell));
}

static MsDirection first_gravity(const MsBoard *board)
{
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell))
            return ms_board_gravity(board, cell);
    return MS_DOWN;
}

/* Whether pieces do anything but all fall the same way. */
static bool has_plumbing(const MsLevel *level)
{
    MsDirection way = first_gravity(&level->board);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_board_thing(&level->board, MS_LAYER_WALLS, cell) ||
            (ms_board_is_open(&level->board, cell) && ms_board_gravity(&level->board, cell) != way))
            return true;
    return level->portal_count > 0;
}

/* A board that is open all over has no corner to lend, and may be all that the pack has. */
static Corner pick_corner(const MsSketch *sketch, bool bottom)
{
    const MsModel *lender = ms_sketch_relative(sketch);
    for (int i = 0; i < 3 && (lender == sketch->model || !(lender->symmetry & sketch->symmetry));
         i++)
        lender = ms_sketch_relative(sketch);
    if (ms_sketch_is_well(sketch) && !bottom)
        return (Corner){NULL, 0, 0, 1, 1};
    if (has_plumbing(lender->level) || ms_sketch_chance(sketch, 0.05 + 0.4 * sketch->boldness)) {
        int slope = ms_sketch_below(sketch, 5), steps = 1 + ms_sketch_below(sketch, 3);
        return (Corner){NULL, 0, slope < 2 ? MIN(steps, 2) : steps, 1 + (slope == 0),
                        1 + (slope == 1)};
    }
    bool upside_down = !ms_sketch_is_well(sketch) && ms_sketch_chance(sketch, 0.25);
    MsFlip flip = (bottom != upside_down ? MS_FLIP_UP_DOWN : 0) |
                  (ms_sketch_chance(sketch, 0.5) ? MS_FLIP_LEFT_RIGHT : 0);
    return (Corner){&lender->level->board, flip, 0, 0, 0};
}

static void join_corners(const MsSketch *sketch, MsBoard *board)
{
    bool turns = !(sketch->symmetry & MS_SYMMETRY_LEFT_RIGHT);
    Corner top = pick_corner(sketch, false), bottom = pick_corner(sketch, true);
    /* Without a mirror, only a plain slant looks meant. */
    if (turns) {
        bool leans_left = ms_sketch_chance(sketch, 0.5);
        Corner slight = {NULL, 0, ms_sketch_below(sketch, 2), 1, 1};
        Corner deep = {NULL, 0, 2 + ms_sketch_below(sketch, 3), 1, 1};
        top = leans_left ? slight : deep;
        bottom = leans_left ? deep : slight;
    } else if (sketch->model->symmetry >> MS_FLIP_UP_DOWN & 1 && !ms_sketch_is_well(sketch) &&
               ms_sketch_chance(sketch, 0.5)) {
        bottom = top;
    }
    MS_FOR_EACH_CELL (cell, board) {
        MsCell first = ms_first_twin(board, sketch->symmetry, cell);
        MsCell far = {board->width - 1 - first.x, board->height - 1 - first.y};
        const Corner *corner = (turns ? far.x < first.x : far.y < first.y) ? &bottom : &top;
        MsThing thing = corner_at(corner, (MsCell){MIN(first.x, far.x), MIN(first.y, far.y)});
        if (thing)
            ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(thing));
    }
}

typedef struct {
    double closed; /* of all cells */
    int thin;      /* open cells in no open 2×2, where few matches reach */
    int pockets;   /* those of them in the bottom row, where fewer still do */
    int bends;     /* of the outline */
} Contour;

static Contour contour_of(const MsBoard *board)
{
    MsCellSet open = ms_open_cells(board), roomy = {0};
    Contour contour = {0};
    MsArea padded = {-1, -1, board->width + 1, board->height + 1};
    MS_FOR_EACH_CELL_IN (corner, padded) {
        MsArea square = {corner.x, corner.y, 2, 2};
        int count = ms_cell_set_count_in(&open, ms_area_on_board(square, board));
        contour.bends += count % 2;
        if (count == 4)
            ms_cell_set_add_area(&roomy, square);
    }
    contour.thin = ms_cell_set_count(&open) - ms_cell_set_count(&roomy);
    MsArea foot = {0, board->height - 1, board->width, 1};
    contour.pockets = ms_cell_set_count_in(&open, foot) - ms_cell_set_count_in(&roomy, foot);
    contour.closed = 1 - (double)ms_cell_set_count(&open) / (board->width * board->height);
    return contour;
}

/* In one piece, and reaching all four edges. */
static bool is_whole(const MsBoard *board)
{
    MsCellSet open = ms_open_cells(board);
    MsCell first;
    if (ms_cell_set_list(&open, &first, 1) == 0)
        return false;
    MsCellSet island = ms_island(board, &open, first, false);
    MsArea bounds = {first.x, first.y, 1, 1};
    MS_FOR_EACH_CELL (cell, board)
        if (ms_cell_set_has(&open, cell))
            bounds = ms_area_around(bounds, (MsArea){cell.x, cell.y, 1, 1});
    return ms_share_in(&open, &island) == 1 && ms_area_equal(bounds, ms_area_whole(board));
}

static double misfit(const MsBoard *board, const Contour *wanted)
{
    Contour contour = contour_of(board);
    return 5 * ABS(contour.closed - wanted->closed) + 0.1 * MAX(contour.thin - wanted->thin, 0) +
           0.5 * MAX(contour.pockets - wanted->pockets, 0) +
           0.03 * MAX(ABS(contour.bends - wanted->bends) - 4, 0);
}

static int vary(const MsSketch *sketch, int size, int other, MsSpread spread, int least, int most)
{
    if (ms_sketch_chance(sketch, 0.3))
        return other;
    if (!ms_sketch_chance(sketch, 0.15 + 0.5 * sketch->boldness))
        return size;
    int slack = sketch->boldness > 0.5;
    size += 2 * ms_sketch_below(sketch, 2) - 1;
    return CLAMP(size, MAX(spread.least - slack, least), MIN(spread.most + slack, most));
}

static MsLevel *new_level(const MsSketch *sketch, int width, int height)
{
    const MsLevel *model = sketch->model->level;
    MsLevel *level = ms_level_new(model->mode, width, height);
    ms_level_set_kit(level, model->kit, model->kit_path);
    level->options = model->options;
    level->given_options = model->given_options;
    return level;
}

static MsLevel *new_level_of_usual_size(const MsSketch *sketch)
{
    const MsBoard *own = &sketch->model->level->board;
    const MsBoard *other = &ms_sketch_relative(sketch)->level->board;
    const MsFamily *family = sketch->model->family;
    const MsSizeLimits *limits = ms_size_limits(sketch->model->level->mode);
    if (ABS(other->width - own->width) + ABS(other->height - own->height) > 3)
        other = own;
    int width =
        vary(sketch, own->width, other->width, family->width, limits->min_width, limits->max_width);
    int height = vary(sketch, own->height, other->height, family->height, limits->min_height,
                      limits->max_height);
    return new_level(sketch, width, height);
}

/* Some games let pieces in at the top row only, and leave the shoulders to fill by sliding. */
static void copy_spawning(MsLevel *level, const MsLevel *model)
{
    MsCellSet spawners = ms_spawner_cells(model);
    MsArea top_row = {0, 0, model->board.width, 1};
    if (!model->painted_spawners || ms_level_turns_gravity(model) ||
        ms_cell_set_count_in(&spawners, top_row) < ms_cell_set_count(&spawners))
        return;
    MsBoard wanted = level->board;
    for (MsCell cell = {0, 0}; cell.x < wanted.width; cell.x++)
        if (ms_board_is_open(&wanted, cell))
            ms_board_set(&wanted, MS_LAYER_SPAWNERS, cell, ms_tile(MS_THING_SPAWNER));
    ms_level_set_flow(level, MS_LAYER_SPAWNERS, &wanted);
}

static void copy_gravity(MsLevel *level, const MsLevel *model)
{
    MsDirection way = first_gravity(&model->board);
    MsCellSet open = ms_open_cells(&level->board);
    if (way != MS_DOWN)
        ms_level_paint_cells(level, MS_LAYER_GRAVITY, &open, ms_gravity_tile(way));
}

static bool draw_outline(MsSketch *sketch)
{
    const MsModel *model = sketch->model;
    bool turns = !(model->symmetry & MS_SYMMETRY_LEFT_RIGHT) && !ms_sketch_is_well(sketch) &&
                 (model->symmetry >> HALF_TURN & 1 || ms_sketch_chance(sketch, 0.5));
    sketch->symmetry = turns ? 1U << HALF_TURN : MS_SYMMETRY_LEFT_RIGHT;
    MsLevel *level = sketch->level = new_level_of_usual_size(sketch);
    Contour wanted = contour_of(&model->level->board);
    double least = G_MAXDOUBLE;
    for (int i = 0; i < OUTLINES_TRIED - (int)(4 * sketch->boldness); i++) {
        MsBoard board;
        ms_board_init(&board, level->mode, level->board.width, level->board.height);
        join_corners(sketch, &board);
        if (is_whole(&board) && misfit(&board, &wanted) < least) {
            least = misfit(&board, &wanted);
            level->board = board;
        }
    }
    copy_gravity(level, model->level);
    copy_spawning(level, model->level);
    return least < G_MAXDOUBLE;
}

/* The model with one of its rows repeated, or left out. */
typedef struct {
    int row, extra;
} Stretch;

static MsCell stretched(MsCell cell, Stretch stretch)
{
    return (MsCell){cell.x, cell.y + (cell.y > stretch.row ? stretch.extra : 0)};
}

/* Whether the row is like the one below it, in all that decides where pieces go. */
static bool can_stretch(const MsLevel *level, int y)
{
    const MsBoard *board = &level->board;
    for (int i = 0; i < level->portal_count; i++)
        if (level->portals[i].from.y == y || level->portals[i].to.y == y)
            return false;
    for (MsCell cell = {0, y}; cell.x < board->width; cell.x++)
        if (y == 0 || y == board->height - 1 || ms_board_has_wall(board, cell, MS_DOWN) ||
            closed_thing(board, cell) != closed_thing(board, ms_cell_next(cell, MS_DOWN)))
            return false;
    return true;
}

static Stretch pick_stretch(const MsSketch *sketch)
{
    const MsLevel *model = sketch->model->level;
    int most = MIN(sketch->model->family->height.most + 1, ms_size_limits(model->mode)->max_height);
    Stretch stretch = {ms_sketch_below(sketch, model->board.height),
                       ms_sketch_below(sketch, 4) - 1};
    if (!can_stretch(model, stretch.row) || model->board.height + stretch.extra > most)
        stretch.extra = 0;
    return stretch;
}

/* Portals, walls and bends work only in the outline that they were made for, so they come with it.
 */
static void copy_plumbing(MsSketch *sketch)
{
    static const MsLayer layers[] = {MS_LAYER_SPAWNERS, MS_LAYER_EXITS, MS_LAYER_WALLS,
                                     MS_LAYER_GRAVITY};
    const MsLevel *model = sketch->model->level;
    Stretch stretch = pick_stretch(sketch);
    MsLevel *level = new_level(sketch, model->board.width, model->board.height + stretch.extra);
    MS_FOR_EACH_CELL (cell, &level->board) {
        bool moved = cell.y >= stretch.row + MAX(stretch.extra, 0);
        MsCell from = {cell.x, moved ? cell.y - stretch.extra : MIN(cell.y, stretch.row)};
        if (closed_thing(&model->board, from))
            ms_board_set(&level->board, MS_LAYER_CELLS, cell,
                         ms_tile(closed_thing(&model->board, from)));
        for (int i = 0; i < MS_LENGTH(layers); i++)
            ms_board_set(&level->board, layers[i], cell,
                         ms_board_get(&model->board, layers[i], from));
    }
    level->painted_spawners = model->painted_spawners;
    level->painted_exits = model->painted_exits;
    for (int i = 0; i < model->portal_count; i++)
        level->portals[level->portal_count++] = (MsPortal){
            stretched(model->portals[i].from, stretch), stretched(model->portals[i].to, stretch)};
    sketch->level = level;
    sketch->symmetry = MS_SYMMETRY_LEFT_RIGHT;
}

bool ms_sketch_outline(MsSketch *sketch)
{
    if (!has_plumbing(sketch->model->level))
        return draw_outline(sketch);
    copy_plumbing(sketch);
    return true;
}
