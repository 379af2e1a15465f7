/* Rectangles of cells. */
#pragma once

#include "core/board.h"

/* Empty where its width is 0. */
typedef struct {
    int x, y, width, height;
} MsArea;

MsArea ms_area_whole(const MsBoard *board);
MsArea ms_area_between(MsCell corner, MsCell opposite);
bool ms_area_contains(MsArea area, MsCell cell);
bool ms_area_equal(MsArea a, MsArea b);

/* Its top left cell. */
MsCell ms_area_corner(MsArea area);

/* The part of the area that is on the board. */
MsArea ms_area_on_board(MsArea area, const MsBoard *board);

/* The board's cell that is nearest to this one. */
MsCell ms_cell_on_board(MsCell cell, const MsBoard *board);
