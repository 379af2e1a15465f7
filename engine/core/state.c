/* Goals, score, limit, clock and combo. */
#include "core/state.h"

#include "core/text.h"

enum {
    TICKS_PER_MILLISECOND = MS_TICKS_PER_SECOND / 1000,
    TICKS_PER_SPEED_UP = 60 * MS_TICKS_PER_SECOND,
    TICKS_TO_END_COMBO = 3 * MS_TICKS_PER_SECOND,
};

void ms_state_init(MsState *state, const MsRules *rules, uint32_t seed)
{
    *state = (MsState){
        .rules = rules,
        .random = ms_random_branch(seed, MS_STREAM_PLAY),
        .move_limit = rules->moves,
        .second_limit = rules->seconds,
    };
    memcpy(state->left, rules->wanted, sizeof state->left);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        state->boosters[booster] = (int16_t)rules->boosters[booster];
}

void ms_state_win(MsState *state)
{
    const MsPoints *points = &state->rules->options.points;
    state->status = MS_STATUS_WON;
    state->lost_to = MS_THING_NONE;
    if (state->move_limit > 0)
        state->score += (int64_t)points->move_left * ms_state_moves_left(state);
    else
        state->score += points->second_left * (ms_state_milliseconds_left(state) / 1000);
}

/* Runs the clock at its present speed, no further than its next speed-up or its end, and returns
 * the real milliseconds that this took. */
static uint32_t run_at_one_speed(MsState *state, uint32_t milliseconds)
{
    int64_t speed = TICKS_PER_MILLISECOND;
    int64_t stop = (int64_t)state->second_limit * MS_TICKS_PER_SECOND;
    if (state->rules->options.speed_up) {
        int64_t minutes = state->ticks / TICKS_PER_SPEED_UP;
        int64_t next_speed_up = (minutes + 1) * TICKS_PER_SPEED_UP;
        speed += minutes;
        stop = next_speed_up < stop ? next_speed_up : stop;
    }
    int64_t until_stop = (stop - state->ticks + speed - 1) / speed;
    uint32_t passed = until_stop < milliseconds ? (uint32_t)until_stop : milliseconds;
    state->ticks += speed * passed;
    return passed;
}

uint32_t ms_state_run_clock(MsState *state, uint32_t milliseconds)
{
    uint32_t passed = 0;
    if (state->second_limit == 0) {
        passed = milliseconds;
        state->ticks += (int64_t)TICKS_PER_MILLISECOND * passed;
    }
    while (passed < milliseconds && state->status == MS_STATUS_PLAYING) {
        passed += run_at_one_speed(state, milliseconds - passed);
        if (state->ticks >= (int64_t)state->second_limit * MS_TICKS_PER_SECOND)
            state->status = MS_STATUS_OUT_OF_TIME;
    }
    if (state->ticks - state->combo.last_tick >= TICKS_TO_END_COMBO)
        state->combo.running = 0;
    return passed;
}

int ms_state_moves_left(const MsState *state)
{
    return state->move_limit > 0 ? state->move_limit - state->moves_played : -1;
}

int64_t ms_state_milliseconds_left(const MsState *state)
{
    if (state->second_limit == 0)
        return -1;
    int64_t ticks = (int64_t)state->second_limit * MS_TICKS_PER_SECOND - state->ticks;
    return ticks > 0 ? ticks / TICKS_PER_MILLISECOND : 0;
}

int ms_state_stars(const MsState *state)
{
    if (state->status != MS_STATUS_WON)
        return 0;
    int stars = 1;
    while (stars < state->rules->star_count && state->score >= state->rules->stars[stars])
        stars++;
    return stars;
}

int ms_state_average_combo_tenths(const MsState *state)
{
    const MsCombo *combo = &state->combo;
    return combo->count > 0 ? (int)(10 * (int64_t)combo->steps / combo->count) : 0;
}

const char *ms_state_rating(const MsState *state)
{
    int tenths = ms_state_average_combo_tenths(state);
    if (tenths >= 120)
        return N_("Brilliant");
    if (tenths >= 60)
        return N_("Great");
    return tenths >= 30 ? N_("Good") : N_("Steady");
}

MsDigest ms_state_digest(const MsState *state)
{
    MsDigest digest = {state->random.counter, (uint64_t)state->ticks};
    ms_digest_add_pair(&digest, (uint64_t)state->moves_played,
                       2 * state->status + state->in_tutorial);
    for (int i = 0; i < state->rules->goal_count; i++)
        ms_digest_add_pair(&digest, (uint64_t)state->left[i], 0);
    return digest;
}

void ms_state_record_progress(const MsState *state, const MsState *before, MsEvents *events)
{
    if (state->score != before->score)
        ms_events_add(events, (MsEvent){.kind = MS_EVENT_SCORE, .amount = state->score});
    for (int i = 0; i < state->rules->goal_count; i++) {
        MsThing goal = state->rules->goals[i];
        if (state->left[i] != before->left[i])
            ms_events_add(
                events, (MsEvent){.kind = MS_EVENT_GOAL, .thing = goal, .amount = state->left[i]});
    }
}
