/* Where the board lies in the canvas, and which cell is under a point. */
#pragma once

#include "core/board.h"

/* In pixels. Outwards from the cells come the rim, the rulers and the grips that resize. */
enum {
    MS_RULER_SIZE = 16,
    MS_GRIP_SIZE = 16,
    MS_LARGEST_CELL = 64
};

typedef struct {
    int x, y;          /* the top left of a1 */
    int width, height; /* of all the cells */
    int size, rim;
} MsLayout;

MsLayout ms_layout_fit(const MsBoard *board, int width, int height);

/* The cell may be off the board, as it is for a point at exactly the board's width or height. */
MsCell ms_layout_cell_at(const MsLayout *layout, double x, double y);

/* The cell whose top left corner is nearest. */
MsCell ms_layout_corner_at(const MsLayout *layout, double x, double y);

/* A side of a cell, as the cells whose top left corners are its ends. */
typedef struct {
    MsCell near, far;
} MsCellSide;

/* The nearest side. Close to a corner, where no side is meant yet, both ends are that corner. */
MsCellSide ms_layout_side_at(const MsLayout *layout, double x, double y);
