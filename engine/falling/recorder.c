/* The events of a falling game. */
#include "falling/recorder.h"

static MsEvent event_at(MsEventKind kind, MsThing thing, int column, int row)
{
    MsCell cell = ms_well_cell(column, row);
    return (MsEvent){.kind = kind, .thing = thing, .cell = cell, .source = cell};
}

void ms_falling_record_landing(const MsFallingState *state, MsEvents *events)
{
    MsThing shape = ms_shape_thing(state->piece.shape);
    for (int i = 0; i < MS_PIECE_CELLS; i++) {
        MsCell cell = ms_piece_cell(state, state->piece, i);
        ms_events_add(events, event_at(MS_EVENT_PLACE, shape, cell.x, cell.y));
    }
    ms_events_end_beat(events);
}

static void record_bricks(const MsFallingState *state, uint64_t rows, MsEventKind kind,
                          MsEvents *events)
{
    for (; rows; rows &= rows - 1) {
        int row = __builtin_ctzll(rows);
        for (int column = 0; column < state->common.rules->width; column++) {
            MsThing brick = ms_brick_thing(state->rows[row], column);
            if (brick != MS_THING_NONE)
                ms_events_add(events, event_at(kind, brick, column, row));
        }
    }
}

/* A brick falls a row for each cleared cell between it and the blocked cell or floor below. */
static void record_falls(const MsFallingState *state, uint64_t full, int column, MsEvents *events)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int distance = 0;
    for (int row = rules->floor - 1; row >= 0; row--) {
        MsThing brick = ms_brick_thing(state->rows[row], column);
        if (!(rules->open[row] & ms_column_bit(column))) {
            distance = 0;
        } else if (full >> row & 1) {
            distance++;
        } else if (brick != MS_THING_NONE && distance > 0) {
            MsEvent fall = event_at(MS_EVENT_FALL, brick, column, row);
            fall.cell.y += distance;
            ms_events_add(events, fall);
        }
    }
}

void ms_falling_record_round(const MsFallingState *before, const MsFallingState *after,
                             uint64_t full, int round, MsEvents *events)
{
    ms_events_add(events, (MsEvent){.kind = MS_EVENT_STEP, .amount = round});
    record_bricks(before, full, MS_EVENT_MATCH, events);
    ms_events_end_beat(events);

    record_bricks(before, full, MS_EVENT_CLEAR, events);
    ms_state_record_progress(&after->common, &before->common, events);
    ms_events_end_beat(events);

    for (int column = 0; column < before->common.rules->width; column++)
        record_falls(before, full, column, events);
    ms_events_end_beat(events);
}
