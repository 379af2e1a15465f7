/* Sets of cells as the eye takes them in: how large, how solid, and where on the board. */
#pragma once

#include "core/area.h"
#include "tweaks/twins.h"

/* All but the count are from 0 to 1, so that looks on boards of different sizes compare. */
typedef struct {
    int count;
    double share;    /* of the open cells */
    double solidity; /* 0 for scattered dots, about a half for lines, near 1 for a block */
    double depth;    /* from the top row to the bottom one */
    double spread;   /* from the middle column to the sides */
    double rim;      /* how much of it touches the outline */
} MsLook;

MsLook ms_look_of(const MsBoard *board, const MsCellSet *cells);

/* 0 for the same look, and about 1 for one that nobody would take for it. */
double ms_look_misfit(const MsLook *look, const MsLook *wanted);

/* A number for each cell. */
typedef struct {
    int at[MS_MAX_HEIGHT][MS_MAX_WIDTH];
} MsRelief;

/* How far each cell is from the nearest of these. A diagonal counts as one step or as two. */
MsRelief ms_distances(const MsBoard *board, const MsCellSet *cells, bool diagonals);

MsCellSet ms_open_cells(const MsBoard *board);

/* The cells of the set that hang together with this one, by sides or also by corners. */
MsCellSet ms_island(const MsBoard *board, const MsCellSet *cells, MsCell cell, bool diagonals);

MsCellSet ms_with_twins(const MsBoard *board, MsSymmetry symmetry, const MsCellSet *cells);

/* Of the cell and its twins, the first in reading order. */
MsCell ms_first_twin(const MsBoard *board, MsSymmetry symmetry, MsCell cell);

MsCellSet ms_cells_in_both(MsCellSet a, const MsCellSet *b);
MsCellSet ms_cells_in_either(MsCellSet a, const MsCellSet *b);
MsCellSet ms_cells_without(MsCellSet a, const MsCellSet *b);

/* How much of `cells` is also in `other`, from 0 to 1. */
double ms_share_in(const MsCellSet *cells, const MsCellSet *other);

/* Columns from the middle one, or from the middle two. */
static inline int ms_off_center(const MsBoard *board, MsCell cell)
{
    int twice = 2 * cell.x - (board->width - 1);
    return (twice < 0 ? -twice : twice) / 2;
}
