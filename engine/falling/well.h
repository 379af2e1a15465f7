/* Asking the well what lies where, and where a piece fits. */
#pragma once

#include "falling/masks.h"
#include "falling/rules.h"

static inline MsThing ms_shape_thing(int shape)
{
    return MS_THING_SHAPE_I + shape;
}

static inline MsRowMask ms_bricks(MsBrickRow row)
{
    return ms_lane(row, 0);
}

static inline MsRowMask ms_painted_bricks(MsBrickRow row)
{
    return ms_bricks(row) & ~(ms_lane(row, 1) | ms_lane(row, 2) | ms_lane(row, 3));
}

/* One brick of a shape, in the first column. */
static inline MsBrickRow ms_shape_brick(int shape)
{
    int kind = shape + 1;
    return 1 | ms_in_lane(kind & 1, 1) | ms_in_lane(kind >> 1 & 1, 2) |
           ms_in_lane(kind >> 2 & 1, 3);
}

static inline MsThing ms_brick_thing(MsBrickRow row, int column)
{
    MsBrickRow brick = row >> column & ms_in_every_lane(1);
    int kind = ms_lane(brick, 1) | ms_lane(brick, 2) << 1 | ms_lane(brick, 3) << 2;
    if (kind > 0)
        return ms_shape_thing(kind - 1);
    return brick ? MS_THING_BRICK : MS_THING_NONE;
}

static inline MsRowMask ms_empty_cells(const MsFallingState *state, int row)
{
    return ms_falling_rules(state)->open[row] & ~ms_bricks(state->rows[row]);
}

/* The highest row with a brick, where that is above `lowest`; else `lowest`. */
static inline int ms_top_brick_row(const MsFallingState *state, int lowest)
{
    int row = 0;
    while (row < lowest && !state->rows[row])
        row++;
    return row;
}

/* The highest row with a brick or a blocked cell, else the floor. */
static inline int ms_top_solid_row(const MsFallingState *state)
{
    return ms_top_brick_row(state, ms_falling_rules(state)->top_blocked);
}

static inline MsPiece ms_entry(const MsFallingRules *rules, int shape, int turn)
{
    return (MsPiece){shape, turn, (rules->common.width - MS_BOX_SIZE) / 2 + MS_PIVOT_X, MS_PIVOT_Y};
}

/* A piece's cell number `index`, with its row as y. */
static inline MsCell ms_piece_cell(const MsFallingState *state, MsPiece piece, int index)
{
    MsCell offset = ms_falling_rules(state)->shapes[piece.shape].cells[piece.turn][index];
    return (MsCell){piece.column + offset.x, piece.row + offset.y};
}

static inline bool ms_piece_fits(const MsFallingState *state, MsPiece piece)
{
    for (int i = 0; i < MS_PIECE_CELLS; i++) {
        MsCell cell = ms_piece_cell(state, piece, i);
        if (cell.x < 0 || !(ms_empty_cells(state, cell.y) >> cell.x & 1))
            return false;
    }
    return true;
}

/* Moves the piece by one of the inputs l, r, t and d, unless something is in its way. */
static inline bool ms_piece_nudge(const MsFallingState *state, MsPiece *piece, char input)
{
    MsPiece moved = *piece;
    moved.column += (input == 'r') - (input == 'l');
    moved.turn = (moved.turn + (input == 't')) % MS_TURNS;
    moved.row += input == 'd';
    if (!ms_piece_fits(state, moved))
        return false;
    *piece = moved;
    return true;
}

static inline MsPiece ms_piece_dropped(const MsFallingState *state, MsPiece piece)
{
    while (ms_piece_nudge(state, &piece, 'd'))
        continue;
    return piece;
}
