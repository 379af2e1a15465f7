/* Landing a piece and clearing rows. A set of rows is a word with a bit for each. */
#include "falling/clearing.h"

#include "falling/recorder.h"

int ms_falling_points(int rows)
{
    static const int points[MS_BEST_ROUND + 1] = {0, 100, 300, 500, 800};
    return points[rows < MS_BEST_ROUND ? rows : MS_BEST_ROUND];
}

static void lay_bricks(MsFallingState *state)
{
    MsBrickRow brick = ms_shape_brick(state->piece.shape);
    for (int i = 0; i < MS_PIECE_CELLS; i++) {
        MsCell cell = ms_piece_cell(state, state->piece, i);
        state->rows[cell.y] |= brick << cell.x;
    }
}

static uint64_t find_full_rows(const MsFallingState *state, int first, int last)
{
    uint64_t full = 0;
    for (int row = first > MS_ROOM_ROWS ? first : MS_ROOM_ROWS; row <= last; row++)
        if (state->rows[row] && !ms_empty_cells(state, row))
            full |= UINT64_C(1) << row;
    return full;
}

/* Each open cell of the row takes what is above it, and so on up its column to a blocked cell. */
static void remove_row(MsFallingState *state, int row)
{
    const MsRowMask *open = ms_falling_rules(state)->open;
    int top = ms_top_brick_row(state, row);
    for (MsRowMask moving = open[row]; row > top && moving; moving &= open[--row]) {
        MsBrickRow cells = ms_in_every_lane(moving);
        state->rows[row] = (state->rows[row] & ~cells) | (state->rows[row - 1] & cells);
        state->rows[row - 1] &= ~cells;
    }
}

/* From the top, so that the full rows still to come stay where they are. */
static void clear_round(MsFallingState *state, uint64_t full, MsClearing *clearing)
{
    int lines = 0;
    for (uint64_t left = full; left; left &= left - 1, lines++) {
        int row = __builtin_ctzll(left);
        clearing->bricks += ms_count_cells(ms_bricks(state->rows[row]));
        ms_state_count(&state->common, ms_falling_rules(state)->brick_slot,
                       ms_count_cells(ms_painted_bricks(state->rows[row])));
        state->rows[row] = 0;
        remove_row(state, row);
    }
    ms_state_count(&state->common, ms_falling_rules(state)->lines_slot, lines);
    ms_state_add_score(&state->common, ms_falling_points(lines));
    clearing->rounds++;
    clearing->rows |= full;
}

static void clear_recorded_round(MsFallingState *state, uint64_t full, MsClearing *clearing,
                                 MsEvents *events)
{
    MsFallingState before = *state;
    clear_round(state, full, clearing);
    ms_falling_record_round(&before, state, full, clearing->rounds, events);
}

MsClearing ms_falling_land(MsFallingState *state, MsEvents *events)
{
    lay_bricks(state);
    if (events)
        ms_falling_record_landing(state, events);

    /* Nothing below the piece changes, and only its own rows can be full at first. */
    int first = ms_piece_cell(state, state->piece, 0).y;
    int last = ms_piece_cell(state, state->piece, MS_PIECE_CELLS - 1).y;
    MsClearing clearing = {0};
    for (uint64_t full = find_full_rows(state, first, last); full;
         full = find_full_rows(state, MS_ROOM_ROWS, last)) {
        if (events)
            clear_recorded_round(state, full, &clearing, events);
        else
            clear_round(state, full, &clearing);
    }
    return clearing;
}
