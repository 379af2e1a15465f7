/* Sweeps: beams that know nothing of the limit, and that keep their positions unlike each other. */
#include "search/beam.h"

enum {
    /* The move after n others gets 1 / (4 (n + 16)) of the budget. That spends a quarter of it on
     * the first 30 moves, and leaves something for 800. */
    TAPER = 4,
    TAPER_START = 16,
    WORK_FOR_A_POSITION = 15, /* a guess for the first move; then it is measured */
    LEAST_WORK_FOR_A_WIDTH = 256,
    MOST_MOVES = MS_MAX_SECONDS * 1000 / MS_PACE_MILLISECONDS,
    KINDS = 4096,
};

/* A beam that follows the promise alone fills up with near copies of one position, and all of them
 * meet the same dead end. So each position loses some rank for every earlier one of its kind. */
typedef struct {
    bool hurried;   /* positions are judged as if one move were left, so that nothing is hoarded */
    bool by_parent; /* a kind has the same goals left and the same parent; else the same promise */
    int penalty;
} Style;

static const Style styles[] = {
    {.hurried = true, .penalty = 20},
    {.hurried = true, .by_parent = true, .penalty = 60},
    {.penalty = 20},
};

typedef struct {
    const Style *style;
    int crowds[KINDS];
} Sweep;

/* The score differs between almost any two positions, so it would make each a kind of its own. */
static uint64_t hash_goals(const MsState *state)
{
    uint64_t hash = 0;
    for (int i = 0; i < state->rules->goal_count; i++)
        if (state->rules->goals[i] != MS_THING_SCORE)
            hash = ms_mix(hash + state->left[i] + 1);
    return hash;
}

static int64_t rank(MsState *state, int parent, void *data)
{
    Sweep *sweep = data;
    state->move_limit = sweep->style->hurried ? state->moves_played + 1 : 0;
    int64_t promise = state->rules->mode->promise(state);
    state->move_limit = 0;
    uint64_t kind = ms_mix(hash_goals(state) + (sweep->style->by_parent ? parent : promise));
    return promise - (int64_t)sweep->style->penalty * sweep->crowds[kind % KINDS]++;
}

static bool sweep_wins(MsSearch *search, const Style *style)
{
    Sweep sweep;
    MsPosition start = ms_search_start_without_limit(search);
    uint64_t widest = ms_beam_widest(start.state.rules, MOST_MOVES), cost = WORK_FOR_A_POSITION;
    widest = MS_CLAMP(search->budget / LEAST_WORK_FOR_A_WIDTH, 1, widest);
    MsBeam *beam = ms_beam_new(search, &start, (int)widest, rank, &sweep);
    MsSearchResult result = MS_SEARCH_EXHAUSTED;
    for (int move = 0; move < search->start.state.move_limit && ms_beam_size(beam) > 0; move++) {
        sweep = (Sweep){.style = style};
        uint64_t first_work = search->work, parents = ms_beam_size(beam);
        uint64_t width = search->budget / TAPER / (move + TAPER_START) / cost;
        result = ms_beam_advance(beam, (int)MS_CLAMP(width, 1, widest));
        if (result != MS_SEARCH_EXHAUSTED)
            break;
        cost = MS_MAX((search->work - first_work) / parents, 1);
    }
    ms_beam_free(beam);
    return result == MS_SEARCH_WON;
}

bool ms_search_sweeps(MsSearch *search, uint64_t budget)
{
    for (int i = 0; i < MS_LENGTH(styles); i++) {
        ms_search_renew(search, budget);
        if (!ms_search_is_over(search) && sweep_wins(search, &styles[i]))
            return true;
    }
    return false;
}
