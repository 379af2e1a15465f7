/* Asks any bot for its move, and holds the four fixed ones. Their numbers are final: a pack's
 * targets were set against them. */
#include "bots/bots.h"

#include "bots/player.h"

enum {
    STREAMS_KEY = 0xB07,
    PERCENT = 100,
    CASUAL_NOTICES = 45, /* percent of the moves */
    CASUAL_HURRIES = 10, /* percent of the turns, in which it sees next to nothing */
    HURRIED_NOTICES = 5,
    CASUAL_MISJUDGES = 2 * MS_WORTH_OF_A_MOVE,
    /* Moves that are this close look alike, so games on one seed differ even for the best bots. */
    KEEN_MISJUDGES = MS_WORTH_OF_A_MOVE / 10,
    EXPERT_CANDIDATES = 6,
    EXPERT_FUTURES = 3,
};

typedef struct {
    MsMove move;
    int64_t worth;
} Choice;

static Choice judge(const MsView *view, int index, int misjudges)
{
    MsMove move = view->moves[index];
    int error = ms_random_below(view->random, misjudges);
    return (Choice){move, ms_position_visible_worth(&view->position, move) + error};
}

/* One move is always noticed, and each other one by chance. */
static MsMove choose_among_noticed(const MsView *view, int notices, int misjudges)
{
    int first = ms_random_below(view->random, view->count);
    Choice best = judge(view, first, misjudges);
    for (int i = 0; i < view->count; i++) {
        if (i == first || ms_random_below(view->random, PERCENT) >= notices)
            continue;
        Choice choice = judge(view, i, misjudges);
        best = choice.worth > best.worth ? choice : best;
    }
    return best.move;
}

static MsMove choose_casually(const MsView *view)
{
    if (ms_position_mode(&view->position)->moves_in_plain_sight)
        return choose_among_noticed(view, PERCENT, CASUAL_MISJUDGES);
    bool hurries = ms_random_below(view->random, PERCENT) < CASUAL_HURRIES;
    return choose_among_noticed(view, hurries ? HURRIED_NOTICES : CASUAL_NOTICES, CASUAL_MISJUDGES);
}

/* Fills in the moves that look best, the best first, and returns how many. */
static int shortlist(const MsView *view, Choice best[EXPERT_CANDIDATES + 1])
{
    int count = 0;
    for (int i = 0; i < view->count; i++) {
        Choice choice = judge(view, i, KEEN_MISJUDGES);
        int place = count;
        for (; place > 0 && best[place - 1].worth < choice.worth; place--)
            best[place] = best[place - 1];
        best[place] = choice;
        count += count < EXPERT_CANDIDATES;
    }
    return count;
}

/* The worth after a move with made-up refills, plus that after the best reply. */
static int64_t imagine(const MsView *view, MsMove move, MsRandom refills)
{
    MS_MASK_ALIGNED MsPosition future;
    MsOutcome outcome;
    ms_position_copy(&future, &view->position);
    future.state.random = refills;
    ms_position_mode(&future)->play(&future.state, move, &outcome);
    int64_t worth = ms_position_worth(&future), reply = worth;
    if (ms_position_is_playing(&future))
        ms_position_best_move(&future, &reply);
    return worth / 4 + reply;
}

static MsMove choose_expertly(const MsView *view)
{
    Choice candidates[EXPERT_CANDIDATES + 1], best = {.worth = INT64_MIN};
    int count = shortlist(view, candidates);
    /* All candidates meet the same futures, so that luck favours none. */
    uint64_t key = ms_random_next(view->random);
    for (int i = 0; i < count; i++) {
        Choice choice = {.move = candidates[i].move};
        for (int future = 0; future < EXPERT_FUTURES; future++)
            choice.worth += imagine(view, choice.move, ms_random_branch(key, future));
        best = choice.worth > best.worth ? choice : best;
    }
    return best.move;
}

static MsMove deliberate(MsBot bot, const MsPosition *position, MsMind *mind, int *choices)
{
    MsView view;
    ms_position_copy(&view.position, position);
    view.random = &mind->random;
    /* Neither the refills nor the moves left are in the bot's copy, so it cannot use them. */
    view.position.state.random = (MsRandom){0};
    view.position.state.move_limit = 0;
    *choices = view.count = ms_position_mode(position)->list_moves(&position->state, view.moves);
    if (ms_bot_has_skill(bot)) {
        mind->last_move =
            ms_player_choose(ms_bot_skill(bot), &view, mind->has_moved ? &mind->last_move : NULL);
        mind->has_moved = true;
        return mind->last_move;
    }
    if (bot == MS_BOT_CASUAL)
        return choose_casually(&view);
    return bot == MS_BOT_GREEDY ? choose_among_noticed(&view, PERCENT, KEEN_MISJUDGES)
                                : choose_expertly(&view);
}

MsMove ms_bot_choose(MsBot bot, const MsPosition *position, MsMind *mind, int *choices)
{
    if (bot != MS_BOT_RANDOM)
        return deliberate(bot, position, mind, choices);
    return ms_position_mode(position)->pick_move(&position->state, ms_random_next(&mind->random),
                                                 choices);
}

MsRandom ms_bot_stream(uint64_t game)
{
    return ms_random_branch(STREAMS_KEY, game);
}

int ms_bot_work(MsBot bot, const MsPosition *position, int choices)
{
    if (bot == MS_BOT_RANDOM)
        return 0;
    int candidates = choices < EXPERT_CANDIDATES ? choices : EXPERT_CANDIDATES;
    if (bot == MS_BOT_EXPERT)
        return choices + candidates * EXPERT_FUTURES * (1 + choices);
    bool overlooks = bot == MS_BOT_CASUAL && !ms_position_mode(position)->moves_in_plain_sight;
    return overlooks ? 1 + choices * CASUAL_NOTICES / PERCENT : choices;
}
