/* The symmetry of a board, so that an edit can keep it. */
#pragma once

#include "core/transform.h"

/* A bit for each MsFlip value but 0. */
typedef unsigned MsSymmetry;

enum {
    MS_SYMMETRY_LEFT_RIGHT = 1 << MS_FLIP_LEFT_RIGHT
};

/* Which of the two mirrors and half a turn leave both the board's outline and these cells as they
 * are. */
MsSymmetry ms_symmetry_of(const MsBoard *board, const MsCellSet *cells);

/* The same with diagonals and quarter turns, where there is no mirror for the eye to see first. */
MsSymmetry ms_any_symmetry_of(const MsBoard *board, const MsCellSet *cells);

/* Adds the cell, and those that the symmetry takes it to. */
void ms_add_twins(MsCellSet *set, const MsBoard *board, MsSymmetry symmetry, MsCell cell);
