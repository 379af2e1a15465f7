/* Cuts figures from reliefs. */
#include "generate/figures.h"

#include "generate/reliefs.h"

enum {
    RELIEFS_TRIED = 4,
    CUTS_TRIED = 8,
    CRUMB = 2, /* cells */
};

static const double worst_misfit = 1.1;

typedef enum {
    SOLID,
    CHECKERED,
    STRIPED_DOWN,
    STRIPED_ACROSS,
    DOTTED,
    RINGED,
    WEAVE_COUNT
} Weave;

typedef struct {
    const MsRelief *relief;
    int low, high;
    Weave weave;
    MsCell phase;
} Cut;

typedef struct {
    MsCellSet cells;
    MsRelief relief;
    double misfit;
} Figure;

double ms_canvas_misfit(const MsCanvas *canvas, const MsCellSet *cells)
{
    const MsRole *role = canvas->role;
    MsLook look = ms_look_of(&canvas->sketch->level->board, cells);
    double misfit = ms_look_misfit(&look, &canvas->wanted);
    if (ms_cell_set_count(&canvas->above) > 0)
        misfit += 0.5 * ABS(ms_share_in(cells, &canvas->above) - role->stacked);
    /* What stays put on a spawner keeps new pieces out. */
    if (!ms_thing_has(canvas->sketch->level->kit, role->thing, MS_TRAIT_FALLS))
        misfit += 2 * MAX(ms_share_in(&canvas->spawners, cells) - role->on_spawners, 0);
    return misfit;
}

static bool is_woven(const MsCanvas *canvas, const Cut *cut, MsCell cell)
{
    bool column = (ms_off_center(&canvas->sketch->level->board, cell) + cut->phase.x) % 2;
    bool row = (cell.y + cut->phase.y) % 2;
    switch (cut->weave) {
    case CHECKERED:
        return column == row;
    case STRIPED_DOWN:
        return column;
    case STRIPED_ACROSS:
        return row;
    case DOTTED:
        return column && row;
    case RINGED:
        return (cut->relief->at[cell.y][cell.x] + cut->phase.x) % 2;
    default:
        return true;
    }
}

static MsCellSet cells_of(const MsCanvas *canvas, const Cut *cut)
{
    const MsBoard *board = &canvas->sketch->level->board;
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, board) {
        int height = cut->relief->at[cell.y][cell.x];
        if (height >= cut->low && height <= cut->high && ms_board_is_open(board, cell) &&
            is_woven(canvas, cut, cell))
            ms_cell_set_add(&cells, cell);
    }
    return ms_with_twins(board, canvas->symmetry, &cells);
}

/* By how many cells the cut has more than the role wants. */
static double excess(const MsCanvas *canvas, const Cut *cut)
{
    MsCellSet open = ms_open_cells(&canvas->sketch->level->board);
    MsCellSet cells = ms_cells_in_both(cells_of(canvas, cut), &canvas->free);
    return ms_cell_set_count(&cells) - canvas->wanted.share * ms_cell_set_count(&open);
}

/* A band that starts at an end of the relief or anywhere, and grows to the size of the role. */
static Cut pick_cut(const MsCanvas *canvas, const MsRelief *relief)
{
    const MsSketch *sketch = canvas->sketch;
    MsSpread heights = {G_MAXINT, 0};
    MS_FOR_EACH_CELL (cell, &sketch->level->board)
        if (ms_cell_set_has(&canvas->free, cell))
            heights = (MsSpread){MIN(heights.least, relief->at[cell.y][cell.x]),
                                 MAX(heights.most, relief->at[cell.y][cell.x])};
    Cut cut = {.relief = relief};
    cut.phase.x = ms_sketch_below(sketch, 2);
    cut.phase.y = ms_sketch_below(sketch, 2);
    bool may_weave = canvas->symmetry & MS_SYMMETRY_LEFT_RIGHT &&
                     canvas->role->thing != MS_THING_DEALT && !ms_sketch_is_well(sketch);
    if (may_weave && ms_sketch_chance(sketch, canvas->wanted.solidity < 0.4 ? 0.5 : 0.1))
        cut.weave = 1 + ms_sketch_below(sketch, WEAVE_COUNT - 1);
    bool rises = ms_sketch_chance(sketch, 0.5);
    cut.low = cut.high = rises ? heights.least : heights.most;
    if (ms_sketch_chance(sketch, 0.6))
        cut.low = cut.high =
            heights.least + ms_sketch_below(sketch, heights.most - heights.least + 1);

    for (double over = excess(canvas, &cut);
         over < 0 && (rises ? cut.high < heights.most : cut.low > heights.least);) {
        Cut wider = cut;
        wider.high += rises;
        wider.low -= !rises;
        double then = excess(canvas, &wider);
        if (then > -over)
            break;
        cut = wider;
        over = then;
    }
    return cut;
}

/* Where the outline or another thing cuts a figure, it may leave crumbs beside the body. */
static MsCellSet without_crumbs(const MsBoard *board, MsCellSet cells, int *islands)
{
    MsCellSet left = cells, crumbs = {0};
    int largest = 0;
    for (MsCell cell; ms_cell_set_list(&left, &cell, 1) > 0;) {
        MsCellSet island = ms_island(board, &left, cell, true);
        largest = MAX(largest, ms_cell_set_count(&island));
        if (ms_cell_set_count(&island) <= CRUMB)
            crumbs = ms_cells_in_either(crumbs, &island);
        ++*islands;
        left = ms_cells_without(left, &island);
    }
    return largest > 2 * CRUMB ? ms_cells_without(cells, &crumbs) : cells;
}

/* In a well, each column's cells sink to its bottom. */
static MsCellSet sunk(const MsCanvas *canvas, const MsCellSet *cells)
{
    const MsBoard *board = &canvas->sketch->level->board;
    MsCellSet pile = {0};
    for (int x = 0; x < board->width; x++) {
        int count = ms_cell_set_count_in(cells, (MsArea){x, 0, 1, board->height});
        for (MsCell cell = {x, board->height - 1}; cell.y >= 0 && count > 0; cell.y--)
            if (ms_cell_set_has(&canvas->free, cell)) {
                ms_cell_set_add(&pile, cell);
                count--;
            }
    }
    return pile;
}

/* A full row would be no task. The lowest column in it becomes a shaft for pieces to fill. */
static MsCellSet with_shafts(const MsCanvas *canvas, MsCellSet pile)
{
    const MsBoard *board = &canvas->sketch->level->board;
    for (int y = board->height - 1; y >= 0; y--) {
        MsCellSet gaps = ms_cells_without(canvas->free, &pile);
        MsArea shaft = {0};
        for (int x = 0; x < board->width; x++) {
            MsArea column = {x, 0, 1, y + 1};
            if (ms_cell_set_has(&pile, (MsCell){x, y}) &&
                (shaft.width == 0 ||
                 ms_cell_set_count_in(&pile, column) <= ms_cell_set_count_in(&pile, shaft)))
                shaft = column;
        }
        if (ms_cell_set_count_in(&gaps, (MsArea){0, y, board->width, 1}) > 0)
            continue;
        MsCellSet cleared = {0};
        ms_cell_set_add_area(&cleared, shaft);
        cleared = ms_with_twins(board, canvas->symmetry, &cleared);
        pile = ms_cells_without(pile, &cleared);
    }
    return pile;
}

/* Cuts figures from the relief, and keeps the best so far. `favor` is subtracted from the misfit of
 * each, to make this relief win more often. */
static void try_relief(const MsCanvas *canvas, const MsRelief *relief, double favor, Figure *best)
{
    const MsBoard *board = &canvas->sketch->level->board;
    for (int i = 0; i < CUTS_TRIED; i++) {
        Cut cut = pick_cut(canvas, relief);
        MsCellSet whole = cells_of(canvas, &cut);
        int islands = 0;
        MsCellSet cells = without_crumbs(board, ms_cells_in_both(whole, &canvas->free), &islands);
        double lost = 1 - ms_share_in(&whole, &cells);
        if (ms_sketch_is_well(canvas->sketch))
            cells = with_shafts(canvas, sunk(canvas, &cells));
        double misfit = ms_canvas_misfit(canvas, &cells) + 2 * lost - favor;
        /* A weave is a pattern, but a solid figure in many parts is noise. */
        if (cut.weave == SOLID && canvas->wanted.solidity > 0.3)
            misfit += 0.1 * MAX(islands - 2, 0);
        if (canvas->role->thing == MS_THING_DEALT)
            misfit += 0.3 * (islands - 1);
        if (ms_cell_set_count(&cells) > 0 && misfit < best->misfit)
            *best = (Figure){cells, *relief, misfit};
    }
}

/* The lines that the things already on the board suggest: on them, round them, and away from them.
 */
static void try_echoes(const MsCanvas *canvas, Figure *best)
{
    const MsSketch *sketch = canvas->sketch;
    for (int i = 0; i < sketch->cast_count && &sketch->cast[i] != canvas->role; i++) {
        MsCellSet cells = ms_board_find(&sketch->level->board, sketch->cast[i].thing);
        if (ms_cell_set_count(&cells) == 0 || sketch->cast[i].thing == MS_THING_DEALT)
            continue;
        MsRelief relief = ms_distances(&sketch->level->board, &cells, true);
        try_relief(canvas, &relief, 0.25, best);
    }
}

MsCellSet ms_draw_figure(const MsCanvas *canvas)
{
    MsSketch *sketch = canvas->sketch;
    /* A level does well without an ornament, so only a good one is taken. */
    Figure best = {.misfit = canvas->role->thing == MS_THING_DEALT ? 0.5 : worst_misfit};
    if (ms_cell_set_count(&canvas->free) == 0)
        return best.cells;
    for (int i = 0; i < 2 && sketch->has_idea; i++)
        try_relief(canvas, &sketch->idea, 0.5, &best);
    if (canvas->symmetry & MS_SYMMETRY_LEFT_RIGHT)
        try_echoes(canvas, &best);
    for (int i = 0; i < RELIEFS_TRIED; i++) {
        MsRelief relief = ms_pick_relief(sketch, ms_thing_layer(canvas->role->thing));
        try_relief(canvas, &relief, 0, &best);
    }
    if (!sketch->has_idea && ms_cell_set_count(&best.cells) > 2 * CRUMB) {
        sketch->idea = best.relief;
        sketch->has_idea = true;
    }
    return best.cells;
}
