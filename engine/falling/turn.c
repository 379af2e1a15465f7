/* The course of a falling game. */
#include "falling/turn.h"

static int count_taken(const MsFallingState *state)
{
    int taken = 0;
    for (int shape = 0; shape < MS_SHAPE_COUNT; shape++)
        taken += state->taken[shape];
    return taken;
}

/* Without the rule `bag`, nothing is ever taken, and the weights are the whole chances. */
static int draw_shape(MsFallingState *state)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int ticket = ms_random_below(&state->common.random, rules->total_weight - count_taken(state));
    int shape = 0;
    while ((ticket -= rules->weights[shape] - state->taken[shape]) >= 0)
        shape++;
    return shape;
}

static void take_from_bag(MsFallingState *state, int shape)
{
    state->taken[shape]++;
    if (count_taken(state) == ms_falling_rules(state)->total_weight)
        memset(state->taken, 0, sizeof state->taken);
}

/* A piece of the sequence takes its two draws too, so editing the sequence changes no other. */
static MsPiece draw_piece(MsFallingState *state)
{
    const MsFallingRules *rules = ms_falling_rules(state);
    int shape = draw_shape(state);
    int turn = ms_random_below(&state->common.random, MS_TURNS);
    if (state->sequence_used < rules->sequence_length)
        shape = rules->sequence[state->sequence_used++];
    else if (rules->common.options.bag)
        take_from_bag(state, shape);
    return ms_entry(rules, shape, turn);
}

void ms_falling_bring_next(MsFallingState *state)
{
    state->piece = state->next;
    state->next = draw_piece(state);
    state->hanging_ms = 0;
}

void ms_falling_start(MsFallingState *state, const MsFallingRules *rules, uint32_t seed)
{
    *state = (MsFallingState){0};
    ms_state_init(&state->common, &rules->common, seed);
    for (int row = 0; row < rules->floor; row++)
        state->rows[row] = rules->painted[row];
    state->next = draw_piece(state);
    ms_falling_bring_next(state);
}

static void judge(MsFallingState *state)
{
    bool overflowed = ms_top_brick_row(state, MS_ROOM_ROWS) < MS_ROOM_ROWS;
    ms_state_judge(&state->common, overflowed);
}

static void judge_and_record(MsFallingState *state, MsEvents *events)
{
    MsState before = state->common;
    judge(state);
    ms_state_record_progress(&state->common, &before, events);
    ms_events_end_beat(events);
}

MsClearing ms_falling_lock(MsFallingState *state, MsEvents *events)
{
    MsClearing clearing = ms_falling_land(state, events);
    state->common.moves_played++;
    ms_state_extend_combo(&state->common, clearing.rounds);
    if (events)
        judge_and_record(state, events);
    else
        judge(state);
    return clearing;
}

MsClearing ms_falling_finish_turn(MsFallingState *state, MsEvents *events)
{
    MsClearing clearing = ms_falling_lock(state, events);
    if (state->common.status == MS_STATUS_PLAYING)
        ms_falling_bring_next(state);
    return clearing;
}

/* A pull in the last millisecond still happens, so that granted time leaves none overdue. */
static void pull_down(MsFallingState *state, MsEvents *events)
{
    MsStatus by_the_clock = state->common.status;
    state->common.status = MS_STATUS_PLAYING;
    state->hanging_ms = 0;
    if (!ms_piece_nudge(state, &state->piece, 'd'))
        ms_falling_finish_turn(state, events);
    if (state->common.status == MS_STATUS_PLAYING)
        state->common.status = by_the_clock;
}

void ms_falling_pull(MsFallingState *state, uint32_t milliseconds, MsEvents *events)
{
    uint32_t fall_ms = ms_falling_rules(state)->fall_ms;
    while (milliseconds > 0 && state->common.status == MS_STATUS_PLAYING) {
        uint32_t until_pull = fall_ms - state->hanging_ms;
        uint32_t wait = milliseconds < until_pull ? milliseconds : until_pull;
        state->hanging_ms += ms_state_run_clock(&state->common, wait);
        milliseconds -= wait;
        if (state->hanging_ms == fall_ms)
            pull_down(state, events);
    }
}
