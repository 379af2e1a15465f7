/* The symmetry of a board. */
#include "tweaks/twins.h"

enum {
    HALF_TURN = MS_FLIP_LEFT_RIGHT | MS_FLIP_UP_DOWN,
    FLIP_COUNT = 2 * MS_FLIP_DIAGONAL,
    MIRRORS = 1 << MS_FLIP_LEFT_RIGHT | 1 << MS_FLIP_UP_DOWN
};

static MsCell twin_of(const MsBoard *board, int flip, MsCell cell)
{
    return ms_transform_cell(ms_transform_onto(ms_area_whole(board), flip, (MsCell){0, 0}), cell);
}

static bool keeps(const MsBoard *board, const MsCellSet *cells, int flip)
{
    MS_FOR_EACH_CELL (cell, board) {
        MsCell twin = twin_of(board, flip, cell);
        if (ms_board_is_open(board, cell) != ms_board_is_open(board, twin) ||
            ms_cell_set_has(cells, cell) != ms_cell_set_has(cells, twin))
            return false;
    }
    return true;
}

MsSymmetry ms_symmetry_of(const MsBoard *board, const MsCellSet *cells)
{
    MsSymmetry symmetry = 0;
    for (int flip = 1; flip <= HALF_TURN; flip++)
        symmetry |= (MsSymmetry)keeps(board, cells, flip) << flip;
    return symmetry;
}

MsSymmetry ms_any_symmetry_of(const MsBoard *board, const MsCellSet *cells)
{
    MsSymmetry symmetry = ms_symmetry_of(board, cells);
    if (symmetry & MIRRORS || board->width != board->height)
        return symmetry;
    for (int flip = MS_FLIP_DIAGONAL; flip < FLIP_COUNT; flip++)
        symmetry |= (MsSymmetry)keeps(board, cells, flip) << flip;
    return symmetry;
}

void ms_add_twins(MsCellSet *set, const MsBoard *board, MsSymmetry symmetry, MsCell cell)
{
    ms_cell_set_add(set, cell);
    for (int flip = 1; flip < FLIP_COUNT; flip++)
        if (symmetry >> flip & 1)
            ms_cell_set_add(set, twin_of(board, flip, cell));
}
