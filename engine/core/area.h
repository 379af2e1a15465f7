/* Rectangles of cells. */
#pragma once

#include "core/board.h"

/* Empty where its width is 0. */
typedef struct {
    int x, y, width, height;
} MsArea;

/* Visits the cells of an area in reading order, counting from the board's top left. */
#define MS_FOR_EACH_CELL_IN(cell, area)                                    \
    for (MsCell cell = ms_area_corner(area); ms_area_contains(area, cell); \
         (cell) = ms_area_after(area, cell))

MsCell ms_area_after(MsArea area, MsCell cell);

MsArea ms_area_whole(const MsBoard *board);
MsArea ms_area_between(MsCell corner, MsCell opposite);
bool ms_area_contains(MsArea area, MsCell cell);
bool ms_area_encloses(MsArea area, MsArea part);
bool ms_area_equal(MsArea a, MsArea b);

/* The smallest area that encloses both. */
MsArea ms_area_around(MsArea a, MsArea b);

/* Both take an area that is on a board. */
void ms_cell_set_add_area(MsCellSet *set, MsArea area);
int ms_cell_set_count_in(const MsCellSet *set, MsArea area);

/* Its top left cell. */
MsCell ms_area_corner(MsArea area);

/* The part of the area that is on the board. */
MsArea ms_area_on_board(MsArea area, const MsBoard *board);

/* The board's cell that is nearest to this one. */
MsCell ms_cell_on_board(MsCell cell, const MsBoard *board);
