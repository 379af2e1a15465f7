/* The bot with a skill. */
#include "bots/player.h"

#include "game/plan.h"

enum {
    PERCENT = 100,
    MOST_CANDIDATES = 32,
};

enum { /* tuned */
    WEIGHT_OF_LOOKS = 200,
    SHARE_OF_REPLY = 0,
    HOPELESS = 6000,
    WIDER = 15,
};

typedef struct {
    int skill;
    int patience;
    int misjudges;
    int keenness;
    int candidates;
} Habits;

static const Habits habits_by_skill[] = {
    {0, 40, 2500, 0, 100},    {25, 130, 1300, 0, 100}, {50, 270, 500, 0, 100},
    {70, 500, 150, 100, 100}, {85, 800, 60, 100, 500}, {100, 800, 20, 100, 1200},
};

typedef struct {
    MsMove move;
    int spotted_at;
    int64_t worth;
} Candidate;

typedef struct {
    const MsView *view;
    const MsModeInterface *mode;
    MsAnyPlan plan;
    int count;
    Candidate best[MOST_CANDIDATES + 1];
} Thought;

static int between(int low, int high, int part, int whole)
{
    return low + (high - low) * part / whole;
}

static Habits habits_of(int skill)
{
    const Habits *high = &habits_by_skill[1];
    while (high->skill < skill)
        high++;
    const Habits *low = high - 1;
    int part = skill - low->skill, whole = high->skill - low->skill;
    return (Habits){
        .skill = skill,
        .patience = between(low->patience, high->patience, part, whole),
        .misjudges = between(low->misjudges, high->misjudges, part, whole),
        .keenness = between(low->keenness, high->keenness, part, whole),
        .candidates = between(low->candidates, high->candidates, part, whole),
    };
}

static int64_t weigh(const Thought *thought, const MsState *state, MsSight sight)
{
    if (state->status == MS_STATUS_WON)
        return MS_WORTH_OF_WINNING;
    int64_t worth = thought->mode->insight->weigh(&thought->plan.common, state, sight);
    return state->status == MS_STATUS_STUCK ? worth - MS_COST_OF_LOSING : worth;
}

static int64_t foresee(const Thought *thought, const MsPosition *position, MsMove move)
{
    MsPosition seen;
    ms_position_copy(&seen, position);
    thought->mode->foresee(&seen.state, move);
    return weigh(thought, &seen.state, MS_SIGHT_FORESEEN);
}

static bool is_better(Candidate one, Candidate other)
{
    return one.worth != other.worth ? one.worth > other.worth : one.spotted_at < other.spotted_at;
}

static void rank(Candidate *ranked, int count, Candidate candidate)
{
    for (; count > 0 && is_better(candidate, ranked[count - 1]); count--)
        ranked[count] = ranked[count - 1];
    ranked[count] = candidate;
}

static void look_around(Thought *thought, const Habits *habits, const MsMove *last, int room)
{
    const MsView *view = thought->view;
    int times[MS_MAX_LEGAL_MOVES], first = INT32_MAX;
    for (int i = 0; i < view->count; i++) {
        int longest =
            thought->mode->insight->time_to_spot(&thought->plan.common, view->moves[i], last);
        times[i] = ms_random_below(view->random, 1024 * longest);
        first = times[i] < first ? times[i] : first;
    }
    thought->count = 0;
    for (int i = 0; i < view->count; i++) {
        if (times[i] > first + 1024 * habits->patience)
            continue;
        int64_t worth = foresee(thought, &view->position, view->moves[i]) +
                        ms_random_below(view->random, habits->misjudges);
        rank(thought->best, thought->count, (Candidate){view->moves[i], times[i], worth});
        thought->count += thought->count < room;
    }
}

static int64_t best_reply(const Thought *thought, const MsPosition *position)
{
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = thought->mode->list_moves(&position->state, moves);
    int64_t best = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t worth = foresee(thought, position, moves[i]);
        best = worth > best ? worth : best;
    }
    return best;
}

static int64_t imagine(const Thought *thought, MsMove move, MsRandom refills)
{
    MsPosition future;
    MsOutcome outcome;
    ms_position_copy(&future, &thought->view->position);
    future.state.random = refills;
    thought->mode->play(&future.state, move, &outcome);
    int64_t worth = weigh(thought, &future.state, MS_SIGHT_PLAYED);
    int share = thought->mode->insight->next_turn_is_known ? 1000 : SHARE_OF_REPLY;
    if (share == 0 || !ms_position_is_playing(&future))
        return worth;
    return worth +
           (best_reply(thought, &future) - worth) * (share > PERCENT ? 95 : share) / PERCENT;
}

static void look_ahead(Thought *thought, int room)
{
    bool known = thought->mode->insight->next_turn_is_known;
    for (int i = 0; i < thought->count; i++)
        thought->best[i].worth =
            thought->best[i].worth * (known ? WIDER : WEIGHT_OF_LOOKS) / PERCENT;
    for (int round = 1; thought->count > 1; round++) {
        MsRandom refills = {ms_random_next(thought->view->random)};
        for (int i = 0; i < thought->count; i++) {
            Candidate candidate = thought->best[i];
            candidate.worth += imagine(thought, candidate.move, refills);
            rank(thought->best, i, candidate);
        }
        room = known ? 1 : room - 1;
        thought->count = thought->count < room ? thought->count : room;
        while (thought->best[0].worth - thought->best[thought->count - 1].worth > HOPELESS)
            thought->count--;
    }
}

MsMove ms_player_choose(int skill, const MsView *view, const MsMove *last)
{
    Habits habits = habits_of(skill);
    int mood = ms_random_below(view->random, PERCENT);
    int room = (habits.candidates + mood) / PERCENT;

    Thought thought;
    thought.view = view;
    thought.mode = ms_position_mode(&view->position);
    thought.plan.common = (MsPlan){&view->position.state, .is_keen = mood < habits.keenness};
    if (thought.mode->insight->plan)
        thought.mode->insight->plan(&thought.plan.common);
    look_around(&thought, &habits, last, room);
    look_ahead(&thought, room);
    return thought.best[0].move;
}
