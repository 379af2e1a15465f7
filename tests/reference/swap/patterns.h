/* Lines and squares, and the shapes that a move can complete. */
#pragma once

#include "reference/swap/grid.h"

/* The length of the run of one colour that goes through the cell, along a direction. */
int ref_run(const RefGrid *grid, MsCell cell, MsCell axis);
bool ref_is_in_two_lines(const RefGrid *grid, MsCell cell);
bool ref_is_inner(const RefGrid *grid, MsCell cell);

/* Whether the next cell in that direction is beside this one, and coloured alike. */
bool ref_is_alike(const RefGrid *grid, MsCell cell, MsCell direction);

/* Whether one square has both the cell and the next one in that direction. */
bool ref_shares_square(const RefGrid *grid, MsCell cell, MsCell direction);
bool ref_is_in_square(const RefGrid *grid, MsCell cell);
bool ref_is_in_line_or_square(const RefGrid *grid, MsCell cell);
bool ref_has_match(const RefGrid *grid);

enum {
    REF_SHAPE_COUNT = 6
};

/* The other cells of a line or a square that content completes by moving to a landing cell. */
typedef struct {
    int count;
    MsCell cells[3];
} RefShape;

/* Finds the shape of that number, in the order of "The deal". False where a wall lies inside it or
 * the level has no such shape. */
bool ref_find_shape(const RefGrid *grid, MsCell landing, MsCell direction, int number,
                    RefShape *shape);
