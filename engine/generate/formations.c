/* Sets big things out in rows, columns and slants. */
#include "generate/figures.h"

enum {
    FORMATIONS_TRIED = 60,
    MOST_RANKS = 3,
};

static const double worst_misfit = 1.0;

static MsArea flipped(const MsBoard *board, MsFlip flip, MsArea area)
{
    return ms_transform_area(ms_transform_onto(ms_area_whole(board), flip, (MsCell){0, 0}), area);
}

/* Buried things show so faintly that two which touch would look like one. */
static MsArea room_for(const MsCanvas *canvas, MsArea area)
{
    if (ms_thing_layer(canvas->role->thing) != MS_LAYER_BURIED)
        return area;
    MsArea around = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    return ms_area_on_board(around, &canvas->sketch->level->board);
}

static bool has_wall_within(const MsBoard *board, MsArea area)
{
    MS_FOR_EACH_CELL_IN (cell, area)
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
            if (ms_area_contains(area, ms_cell_next(cell, way)) &&
                ms_board_has_wall(board, cell, way))
                return true;
    return false;
}

static bool add_area(const MsCanvas *canvas, MsFormation *formation, MsArea area)
{
    for (int i = 0; i < formation->count; i++)
        if (ms_area_equal(formation->areas[i], area))
            return true;
    if (formation->count == MS_MAX_FORMATION ||
        !ms_area_encloses(ms_area_whole(&canvas->sketch->level->board), area) ||
        has_wall_within(&canvas->sketch->level->board, area) ||
        ms_cell_set_count_in(&canvas->free, area) < area.width * area.height ||
        ms_cell_set_count_in(&formation->cells, room_for(canvas, area)) > 0)
        return false;
    formation->areas[formation->count++] = area;
    ms_cell_set_add_area(&formation->cells, area);
    return true;
}

/* All of them, or none. */
static bool add_with_twins(const MsCanvas *canvas, MsFormation *formation, MsArea area)
{
    MsFormation larger = *formation;
    for (int flip = 0; flip < MS_FLIP_DIAGONAL; flip++)
        if ((flip == 0 || canvas->symmetry >> flip & 1) &&
            !add_area(canvas, &larger, flipped(&canvas->sketch->level->board, flip, area)))
            return false;
    *formation = larger;
    return true;
}

static bool wants_more(const MsCanvas *canvas, const MsFormation *formation)
{
    MsCellSet open = ms_open_cells(&canvas->sketch->level->board);
    return ms_cell_set_count(&formation->cells) <
           0.85 * canvas->wanted.share * ms_cell_set_count(&open);
}

/* Half of all ranks start against the middle or against a side, where they look meant. */
static MsArea pick_start(const MsCanvas *canvas)
{
    const MsSketch *sketch = canvas->sketch;
    const MsBoard *board = &sketch->level->board;
    MsTile tile = canvas->role->samples[ms_sketch_below(sketch, MS_ROLE_SAMPLES)];
    int middle = MAX((board->width - tile.width) / 2, 0);
    MsArea area = {ms_sketch_below(sketch, middle + 1), 0, tile.width, tile.height};
    if (ms_sketch_chance(sketch, 0.5))
        area.x = ms_sketch_chance(sketch, 0.5) ? middle : 0;
    area.y = ms_sketch_below(sketch, MAX(board->height - tile.height + 1, 1));
    return area;
}

/* Things of one size, at even steps. */
static void add_rank(const MsCanvas *canvas, MsFormation *formation)
{
    MsArea area = pick_start(canvas);
    int gap = ms_sketch_chance(canvas->sketch, 0.6);
    const MsCell steps[] = {
        {area.width + gap, 0}, {0, area.height + gap},     {0, area.height + gap},
        {1, area.height},      {-1, area.height},          {area.width, area.height},
        {area.width, 1},       {-area.width, area.height},
    };
    MsCell step = steps[ms_sketch_below(canvas->sketch, MS_LENGTH(steps))];
    while (wants_more(canvas, formation) && add_with_twins(canvas, formation, area)) {
        area.x += step.x;
        area.y += step.y;
    }
}

MsFormation ms_draw_formation(const MsCanvas *canvas)
{
    MsFormation best = {0};
    double least = worst_misfit;
    for (int i = 0; i < FORMATIONS_TRIED; i++) {
        MsFormation formation = {0};
        int ranks = 0;
        for (int tries = 0; tries < 3 * MOST_RANKS && ranks < MOST_RANKS; tries++) {
            int before = formation.count;
            add_rank(canvas, &formation);
            ranks += formation.count > before;
        }
        double misfit = ms_canvas_misfit(canvas, &formation.cells) + 0.15 * (ranks - 1);
        if (formation.count > 0 && misfit < least) {
            least = misfit;
            best = formation;
        }
    }
    return best;
}
