/* Lays one board over another, in each way that would disguise a copy. */
#include "generate/likeness.h"

#include <glib.h>

#include "core/transform.h"

enum {
    CLOSED = 0,
    OPEN = 1 << MS_OBSTACLE_LAYER_COUNT,

    /* A new board differs in at least so many cells, in so many of a hundred, and in so many for
     * each hundred that are not plain: on a crowded board, a few changes go unnoticed. */
    LEAST_CELLS = 8,
    LEAST_PERCENT = 16,
    LEAST_PERCENT_OF_DRAWN = 45,
};

static uint8_t describe(const MsLevel *level, MsCell cell)
{
    unsigned marks = ms_board_is_open(&level->board, cell) ? OPEN : 0;
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++) {
        MsThing thing = ms_board_thing(&level->board, ms_obstacle_layers[i], cell);
        if (ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL))
            marks |= 1U << i;
    }
    return (uint8_t)marks;
}

/* All wells are empty at the top, which makes none a copy. */
static int first_telling_row(const MsLevel *level)
{
    if (level->mode != MS_MODE_FALLING)
        return 0;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (describe(level, cell) != OPEN)
            return cell.y;
    return level->board.height - 1;
}

MsLikeness ms_likeness_of(const MsLevel *level)
{
    int top = first_telling_row(level);
    MsLikeness likeness = {level->mode, level->board.width, level->board.height - top, {{0}}};
    MS_FOR_EACH_CELL (cell, &likeness)
        likeness.cells[cell.y][cell.x] = describe(level, (MsCell){cell.x, cell.y + top});
    return likeness;
}

static int count_other_than(const MsLikeness *likeness, uint8_t marks)
{
    int count = 0;
    MS_FOR_EACH_CELL (cell, likeness)
        count += likeness->cells[cell.y][cell.x] != marks;
    return count;
}

/* With `a` laid on `b`. Beyond its edges, a board counts as closed. */
static int count_differences(const MsLikeness *a, const MsLikeness *b, MsTransform transform,
                             int enough)
{
    MsArea whole = {0, 0, b->width, b->height};
    int differences = 0, open_under = 0;
    MS_FOR_EACH_CELL (cell, a) {
        MsCell place = ms_transform_cell(transform, cell);
        uint8_t under = ms_area_contains(whole, place) ? b->cells[place.y][place.x] : 0;
        open_under += under != 0;
        differences += under != a->cells[cell.y][cell.x];
        if (differences >= enough)
            return enough;
    }
    return differences + count_other_than(b, CLOSED) - open_under;
}

bool ms_is_near_copy(const MsLikeness *a, const MsLikeness *b)
{
    if (a->mode != b->mode)
        return false;
    int cells = MAX(a->width * a->height, b->width * b->height);
    int drawn = MIN(count_other_than(a, OPEN), count_other_than(b, OPEN));
    int hundredths = MAX(cells * LEAST_PERCENT, drawn * LEAST_PERCENT_OF_DRAWN);
    int enough = MAX(LEAST_CELLS, (hundredths + 99) / 100);
    MsArea whole = {0, 0, a->width, a->height};
    for (int flip = 0; flip < 2 * MS_FLIP_DIAGONAL; flip++) {
        MsArea flipped = ms_flip_size(flip, whole);
        MsCell room = {b->width - flipped.width, b->height - flipped.height};
        if (ABS(room.x) > 2 || ABS(room.y) > 2)
            continue;
        MS_FOR_EACH_CELL_IN (corner, ms_area_between((MsCell){0, 0}, room))
            if (count_differences(a, b, ms_transform_onto(whole, flip, corner), enough) < enough)
                return true;
    }
    return false;
}
