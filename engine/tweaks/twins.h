/* The symmetry of a board, so that an edit can keep it. */
#pragma once

#include "core/transform.h"

/* A bit for each of the MsFlip values from 1 to 3: the two mirrors, and both at once, which is half
 * a turn. */
typedef unsigned MsSymmetry;

enum {
    MS_SYMMETRY_LEFT_RIGHT = 1 << MS_FLIP_LEFT_RIGHT
};

/* The flips that leave both the board's outline and these cells as they are. */
MsSymmetry ms_symmetry_of(const MsBoard *board, const MsCellSet *cells);

/* Adds the cell, and those that the symmetry takes it to. */
void ms_add_twins(MsCellSet *set, const MsBoard *board, MsSymmetry symmetry, MsCell cell);
