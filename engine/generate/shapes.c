/* Measures sets of cells, and combines them. */
#include "generate/shapes.h"

#include <glib.h>
#include <math.h>

MsLook ms_look_of(const MsBoard *board, const MsCellSet *cells)
{
    MsLook sum = {0};
    int open = 0;
    MS_FOR_EACH_CELL (cell, board) {
        open += ms_board_is_open(board, cell);
        if (!ms_cell_set_has(cells, cell))
            continue;
        int neighbors = 0, alike = 0;
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
            MsCell next = ms_cell_next(cell, way);
            if (!ms_board_contains(board, next))
                continue;
            neighbors += ms_board_is_open(board, next);
            alike += ms_cell_set_has(cells, next);
        }
        sum.count++;
        sum.solidity += (double)alike / MAX(neighbors, 1);
        sum.depth += (double)cell.y / MAX(board->height - 1, 1);
        sum.spread += (double)ms_off_center(board, cell) / MAX((board->width - 1) / 2, 1);
        sum.rim += neighbors < MS_DIRECTION_COUNT;
    }
    int count = MAX(sum.count, 1);
    return (MsLook){sum.count,
                    (double)sum.count / MAX(open, 1),
                    sum.solidity / count,
                    sum.depth / count,
                    sum.spread / count,
                    sum.rim / count};
}

/* Amount, solidity and depth decide how a thing plays. Its place between the sides is mostly taste,
 * and so is left freer. */
double ms_look_misfit(const MsLook *look, const MsLook *wanted)
{
    double amount = fabs(look->share - wanted->share) / MAX(look->share + wanted->share, 0.01);
    return 2.5 * amount + 1.2 * fabs(look->solidity - wanted->solidity) +
           1.5 * fabs(look->depth - wanted->depth) + 0.2 * fabs(look->spread - wanted->spread) +
           0.3 * fabs(look->rim - wanted->rim);
}

MsRelief ms_distances(const MsBoard *board, const MsCellSet *cells, bool diagonals)
{
    MsCell listed[MS_MAX_WIDTH * MS_MAX_HEIGHT];
    int count = ms_cell_set_list(cells, listed, G_N_ELEMENTS(listed));
    MsRelief distances = {0};
    MS_FOR_EACH_CELL (cell, board) {
        int least = board->width + board->height;
        for (int i = 0; i < count; i++) {
            int across = ABS(listed[i].x - cell.x), down = ABS(listed[i].y - cell.y);
            least = MIN(least, diagonals ? MAX(across, down) : across + down);
        }
        distances.at[cell.y][cell.x] = least;
    }
    return distances;
}

MsCellSet ms_open_cells(const MsBoard *board)
{
    MsCellSet open = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (ms_board_is_open(board, cell))
            ms_cell_set_add(&open, cell);
    return open;
}

MsCellSet ms_island(const MsBoard *board, const MsCellSet *cells, MsCell cell, bool diagonals)
{
    MsCell waiting[MS_MAX_WIDTH * MS_MAX_HEIGHT] = {cell};
    MsCellSet island = {0};
    ms_cell_set_add(&island, cell);
    for (int count = 1; count > 0;) {
        MsCell from = waiting[--count];
        MsArea around = ms_area_on_board((MsArea){from.x - 1, from.y - 1, 3, 3}, board);
        MS_FOR_EACH_CELL_IN (next, around)
            if ((diagonals || next.x == from.x || next.y == from.y) &&
                ms_cell_set_has(cells, next) && !ms_cell_set_has(&island, next)) {
                ms_cell_set_add(&island, next);
                waiting[count++] = next;
            }
    }
    return island;
}

MsCellSet ms_with_twins(const MsBoard *board, MsSymmetry symmetry, const MsCellSet *cells)
{
    MsCellSet all = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (ms_cell_set_has(cells, cell))
            ms_add_twins(&all, board, symmetry, cell);
    return all;
}

MsCell ms_first_twin(const MsBoard *board, MsSymmetry symmetry, MsCell cell)
{
    MsCellSet twins = {0};
    ms_add_twins(&twins, board, symmetry, cell);
    ms_cell_set_list(&twins, &cell, 1);
    return cell;
}

MsCellSet ms_cells_without(MsCellSet a, const MsCellSet *b)
{
    for (size_t band = 0; band < G_N_ELEMENTS(a.bands); band++)
        for (int x = 0; x < MS_MAX_WIDTH; x++)
            a.bands[band][x] &= (uint16_t)~b->bands[band][x];
    return a;
}

MsCellSet ms_cells_in_either(MsCellSet a, const MsCellSet *b)
{
    for (size_t band = 0; band < G_N_ELEMENTS(a.bands); band++)
        for (int x = 0; x < MS_MAX_WIDTH; x++)
            a.bands[band][x] |= b->bands[band][x];
    return a;
}

MsCellSet ms_cells_in_both(MsCellSet a, const MsCellSet *b)
{
    MsCellSet only_in_a = ms_cells_without(a, b);
    return ms_cells_without(a, &only_in_a);
}

double ms_share_in(const MsCellSet *cells, const MsCellSet *other)
{
    MsCellSet both = ms_cells_in_both(*cells, other);
    return (double)ms_cell_set_count(&both) / MAX(ms_cell_set_count(cells), 1);
}
