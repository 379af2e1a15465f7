/* The bot with a skill. A studio's calibration rests on it, so all here is final once released.
 *
 * Every skill wants the same, and weighs a position in the same way: that is the mode's insight.
 * Skills differ only in how much they see and how hard they think, which is why a higher one plays
 * better on any level. A turn has up to three parts:
 *
 *     plan           work out what matters on this board
 *     look around    spot some of the moves, foresee each, and misjudge it a little
 *     look ahead     play out the best few on made-up refills, and drop the worst in each round
 *
 * The bot draws from its own stream, in this order: its mood; for each listed move, when it is
 * spotted; for each spotted move, its misjudgement; for each round of looking ahead, the refills.
 */
#include "bots/player.h"

#include "game/plan.h"

enum {
    PERCENT = 100,
    MOST_CANDIDATES = 6,
    /* Times are drawn this much finer than they are given, so that two are hardly ever equal. */
    INSTANTS = 1024,

    /* One imagined future is mostly luck, so a move's looks count nearly as much as one. */
    PERCENT_FOR_LOOKS = 80,
    /* A future is worth what its best reply leads to. The rest of it counts the gain that is
     * already made, so that a win now beats a win with the next move. */
    PERCENT_FOR_REPLY = 80,
    /* A candidate that falls so far behind the leader is not worth another round. */
    HOPELESS = 8 * MS_WORTH_OF_A_MOVE,
    HOPELESS_IF_KNOWN = 2 * MS_WORTH_OF_A_MOVE, /* less luck is left to turn things round */
    /* Where the next turn is known, a second look is certain, and so is given to more moves. */
    KNOWN_PER_CANDIDATE = 2,
};

typedef struct {
    int skill;
    int patience;   /* how long it goes on looking once it has spotted a move */
    int misjudges;  /* by up to this worth */
    int keenness;   /* percent of the turns in which it sees what a move sets up */
    int candidates; /* how many moves it thinks through, in percent; one needs no thought */
} Habits;

/* Skills between two rows have habits between theirs. The rows are spaced so that each ten points
 * of skill gain about as much as any other ten. */
static const Habits habits_by_skill[] = {
    {0, .patience = 4, .misjudges = 2600, .keenness = 0, .candidates = 100},
    {20, .patience = 65, .misjudges = 1900, .keenness = 0, .candidates = 100},
    {50, .patience = 220, .misjudges = 1000, .keenness = 0, .candidates = 100},
    {65, .patience = 480, .misjudges = 500, .keenness = 30, .candidates = 100},
    {75, MS_LONGEST_TIME_TO_SPOT, .misjudges = 250, .keenness = 100, .candidates = 100},
    {90, MS_LONGEST_TIME_TO_SPOT, .misjudges = 100, .keenness = 100, .candidates = 280},
    {100, MS_LONGEST_TIME_TO_SPOT, .misjudges = 20, .keenness = 100,
     .candidates = PERCENT * MOST_CANDIDATES},
};

typedef struct {
    MsMove move;
    MsMove reply; /* only where the next turn is known */
    int spotted_at;
    int64_t worth;
} Candidate;

/* The thinking about one move. */
typedef struct {
    const MsView *view;
    const MsModeInterface *mode;
    MsAnyPlan plan;
    int count;
    /* The best comes first. The last place is for the one that is being dropped. */
    Candidate best[KNOWN_PER_CANDIDATE * MOST_CANDIDATES + 1];
} Thought;

static int between(int from, int to, int part, int whole)
{
    return from + (to - from) * part / whole;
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

static int64_t weigh(const Thought *thought, const MsPosition *position, MsSight sight)
{
    MsStatus status = position->state.status;
    if (status == MS_STATUS_WON)
        return MS_WORTH_OF_WINNING;
    int64_t worth = thought->mode->insight->weigh(&thought->plan.common, &position->state, sight);
    return status == MS_STATUS_STUCK ? worth - MS_COST_OF_LOSING : worth;
}

static int64_t foresee(const Thought *thought, const MsPosition *position, MsMove move)
{
    MS_MASK_ALIGNED MsPosition seen;
    ms_position_copy(&seen, position);
    thought->mode->foresee(&seen.state, move);
    return weigh(thought, &seen, MS_SIGHT_FORESEEN);
}

/* Of two that are worth the same, the one that was spotted first: never the first in the list. */
static bool is_better(Candidate one, Candidate other)
{
    return one.worth != other.worth ? one.worth > other.worth : one.spotted_at < other.spotted_at;
}

/* Puts the candidate in its place among the first `count`, which are in order. */
static void rank(Thought *thought, int count, Candidate candidate)
{
    for (; count > 0 && is_better(candidate, thought->best[count - 1]); count--)
        thought->best[count] = thought->best[count - 1];
    thought->best[count] = candidate;
}

/* Each move is spotted at a random moment, up to the longest that it can take. The bot looks until
 * it has one, and then for as long as its patience lasts:
 *
 *     moves spotted     a   b     c        d    e
 *     time          ----+---+-----+---|----+----+--->
 *                       |- patience --|               d and e are overlooked
 *
 * This keeps the `room` that look best. */
static void look_around(Thought *thought, const Habits *habits, const MsMove *last, int room)
{
    const MsView *view = thought->view;
    const MsInsight *insight = thought->mode->insight;
    int times[MS_MAX_LEGAL_MOVES], count = view->count, first = INT32_MAX;
    for (int i = 0; i < count; i++) {
        int longest = thought->mode->moves_in_plain_sight
                          ? 1
                          : insight->time_to_spot(&thought->plan.common, view->moves[i], last);
        times[i] = ms_random_below(view->random, INSTANTS * longest);
        first = times[i] < first ? times[i] : first;
    }
    thought->count = 0;
    thought->best[0] = (Candidate){0}; /* the move spotted first always replaces it */
    for (int i = 0; i < count; i++) {
        if (times[i] - first > INSTANTS * habits->patience)
            continue;
        Candidate candidate = {.move = view->moves[i], .spotted_at = times[i]};
        candidate.worth = foresee(thought, &view->position, candidate.move) +
                          ms_random_below(view->random, habits->misjudges);
        rank(thought, thought->count, candidate);
        thought->count += thought->count < room;
    }
}

/* The worth of a position that the bot has imagined, given the best reply to it, and that reply. */
static int64_t weigh_with_reply(const Thought *thought, const MsPosition *future, MsMove *reply)
{
    int64_t now = weigh(thought, future, MS_SIGHT_PLAYED), best = INT64_MIN;
    if (!ms_position_is_playing(future))
        return now;
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = thought->mode->list_moves(&future->state, moves);
    for (int i = 0; i < count; i++) {
        int64_t worth = foresee(thought, future, moves[i]);
        *reply = worth > best ? moves[i] : *reply;
        best = worth > best ? worth : best;
    }
    return now + (best - now) * PERCENT_FOR_REPLY / PERCENT;
}

/* Plays a move of the present position on a copy, with made-up draws. */
static void imagine(const Thought *thought, MsMove move, MsRandom draws, MsPosition *future)
{
    MsOutcome outcome;
    ms_position_copy(future, &thought->view->position);
    future->state.random = draws;
    thought->mode->play(&future->state, move, &outcome);
}

/* Where the next turn is known, as with a falling piece, each candidate gets its reply once and for
 * all. Luck only begins after that. */
static void add_known_replies(Thought *thought)
{
    for (int i = 0; i < thought->count; i++) {
        Candidate candidate = thought->best[i];
        MS_MASK_ALIGNED MsPosition future;
        imagine(thought, candidate.move, (MsRandom){0}, &future);
        candidate.worth = weigh_with_reply(thought, &future, &candidate.reply);
        rank(thought, i, candidate);
    }
}

static int64_t try_future(const Thought *thought, Candidate candidate, MsRandom draws)
{
    MS_MASK_ALIGNED MsPosition future;
    MsOutcome outcome;
    imagine(thought, candidate.move, draws, &future);
    if (thought->mode->insight->next_turn_is_known && ms_position_is_playing(&future))
        thought->mode->play(&future.state, candidate.reply, &outcome);
    return weigh_with_reply(thought, &future, &candidate.reply);
}

static void keep_hopeful(Thought *thought, int room)
{
    int gap = thought->mode->insight->next_turn_is_known ? HOPELESS_IF_KNOWN : HOPELESS;
    thought->count = thought->count < room ? thought->count : room;
    while (thought->count > 1 &&
           thought->best[0].worth - thought->best[thought->count - 1].worth > gap)
        thought->count--;
}

/* A knockout. In each round all candidates meet the same future, so that luck favours none, and add
 * its worth to their own. Then there is room for one fewer. So the closest rivals are compared the
 * most often, and little time goes to the rest. */
static void look_ahead(Thought *thought, int room)
{
    keep_hopeful(thought, room);
    for (int i = 0; i < thought->count; i++)
        thought->best[i].worth = thought->best[i].worth * PERCENT_FOR_LOOKS / PERCENT;
    while (thought->count > 1) {
        MsRandom draws = {ms_random_next(thought->view->random)};
        for (int i = 0; i < thought->count; i++) {
            Candidate candidate = thought->best[i];
            candidate.worth += try_future(thought, candidate, draws);
            rank(thought, i, candidate);
        }
        keep_hopeful(thought, --room);
    }
}

MsMove ms_player_choose(int skill, const MsView *view, const MsMove *last)
{
    /* Some habits are fractions, such as 2.8 candidates. A random `mood` rounds them up or down for
     * this turn, so that every point of skill makes a difference on average. */
    Habits habits = habits_of(skill);
    int mood = ms_random_below(view->random, PERCENT);
    int room = (habits.candidates + mood) / PERCENT;

    /* Field by field, because a plan is large and fills in only what it uses. */
    Thought thought;
    thought.view = view;
    thought.mode = ms_position_mode(&view->position);
    thought.plan.common =
        (MsPlan){&view->position.state, .is_keen = room > 1 || mood < habits.keenness};
    const MsInsight *insight = thought.mode->insight;
    if (insight->plan)
        insight->plan(&thought.plan.common);

    bool sees_next = insight->next_turn_is_known && thought.plan.common.is_keen;
    look_around(&thought, &habits, last, sees_next ? KNOWN_PER_CANDIDATE * room : room);
    if (sees_next)
        add_known_replies(&thought);
    look_ahead(&thought, room);
    return thought.best[0].move;
}
