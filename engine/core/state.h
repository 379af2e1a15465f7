/* The part of a game that both modes share: goals, score, limit, clock and combo. A mode's own
 * state begins with this, and is copied by assignment. */
#pragma once

#include "core/digest.h"
#include "core/events.h"
#include "core/random.h"
#include "core/rules.h"

/* The branches of a seed. */
enum {
    MS_STREAM_PLAY,
    MS_STREAM_DEAL
};

/* The clock counts half milliseconds, because it speeds up in halves. */
enum {
    MS_TICKS_PER_SECOND = 2000
};

/* In proofs and for bots, this much real time passes before each move. */
enum {
    MS_PACE_MILLISECONDS = 2000
};

typedef struct {
    int64_t last_tick; /* when the last clearing step was */
    int32_t running, best;
    int32_t count, steps; /* of all combos, the running one included */
} MsCombo;

typedef struct {
    const MsRules *rules;
    MsRandom random; /* all that a player cannot know */
    MsStatus status;
    int32_t moves_played;
    int32_t move_limit; /* 0 in a timed level */
    int32_t second_limit;
    int64_t ticks;
    int64_t score;
    MsCombo combo;
    int16_t boosters[MS_BOOSTER_COUNT];
    bool in_tutorial; /* the next move is the tutorial's, number `moves_played` */
    bool won_late; /* by what things did after the move, which a used-up limit would have cut off */
    uint16_t lost_to;            /* the thing whose effect has lost the game, or MS_THING_NONE */
    int32_t left[MS_GOAL_SLOTS]; /* of each goal, by its slot */
} MsState;

void ms_state_init(MsState *state, const MsRules *rules, uint32_t seed);

/* Copies a mode's whole state, but only as far as its level uses it. That is quicker than an
 * assignment, and neither needs more memory than `state_size`. */
static inline void ms_state_copy(MsState *copy, const MsState *state)
{
    memcpy(copy, state, state->rules->state_size);
}

/* What is left of the goal that wants the thing; 0 where there is none. */
static inline int32_t ms_state_left(const MsState *state, MsThing thing)
{
    return state->left[ms_rules_slot(state->rules, thing)];
}

static inline void ms_state_count(MsState *state, int slot, int64_t amount)
{
    int64_t left = state->left[slot] - amount;
    state->left[slot] = left > 0 ? (int32_t)left : 0;
}

static inline void ms_state_add_score(MsState *state, int64_t points)
{
    state->score += points;
    ms_state_count(state, state->rules->score_slot, points);
}

static inline void ms_state_extend_combo(MsState *state, int steps)
{
    MsCombo *combo = &state->combo;
    if (steps == 0)
        return;
    combo->count += combo->running == 0;
    combo->steps += steps;
    combo->running += steps;
    combo->best = combo->running > combo->best ? combo->running : combo->best;
    combo->last_tick = state->ticks;
}

static inline bool ms_state_goals_met(const MsState *state)
{
    int32_t left = 0;
    for (int i = 0; i < state->rules->goal_count; i++)
        left |= state->left[i];
    return left == 0;
}

/* Ends the game as won, with the bonus for what is unused. */
void ms_state_win(MsState *state);

/* The end of a turn: won, else stuck where the mode says so, else out of moves, else playing. */
static inline void ms_state_judge(MsState *state, bool stuck)
{
    if (ms_state_goals_met(state))
        ms_state_win(state);
    else if (stuck)
        state->status = MS_STATUS_STUCK;
    else if (state->move_limit > 0 && state->moves_played >= state->move_limit)
        state->status = MS_STATUS_OUT_OF_MOVES;
}

/* Runs the clock, which can end a combo or the game, and moves nothing on the board. Returns the
 * real milliseconds that passed before time ran out. */
uint32_t ms_state_run_clock(MsState *state, uint32_t milliseconds);

/* The lowest limit of moves under which a game that is won would have been. */
static inline int ms_state_limit_needed(const MsState *state)
{
    return state->moves_played + (state->won_late && state->rules->moves > 0);
}

/* -1 for the limit that the level does not have. */
int ms_state_moves_left(const MsState *state);
int64_t ms_state_milliseconds_left(const MsState *state);

int ms_state_stars(const MsState *state);
int ms_state_average_combo_tenths(const MsState *state);

/* A word for the average combo, to be shown through _(). */
const char *ms_state_rating(const MsState *state);

/* Covers all that decides whether the game can still be won without boosters. */
MsDigest ms_state_digest(const MsState *state);

/* Adds a score event and goal events for whatever differs from `before`. */
void ms_state_record_progress(const MsState *state, const MsState *before, MsEvents *events);
