/* Bots' games on the seed: the unguided way to a win, for levels that mislead a search. */
#include <stdlib.h>

#include "bots/bots.h"
#include "search/search.h"

enum {
    SHARES = 16,
    MOST_GAMES = 50000 /* of a series, which holds them all in memory */
};

/* Games of one bot that share a part of the budget. */
typedef struct {
    MsBot bot;
    int work_for_a_game;
    int shares;
} Series;

/* The default budget gives the random and the casual bot 200 long games each, and 2,000 in all. */
static const Series all_series[] = {
    {MS_BOT_RANDOM, 1800, 2}, {MS_BOT_RANDOM, 100, 2},  {MS_BOT_CASUAL, 4500, 5},
    {MS_BOT_CASUAL, 400, 4},  {MS_BOT_GREEDY, 2000, 1}, {MS_BOT_EXPERT, 20000, 2},
};

/* Plays the game again, since keeping every game's moves would take far more memory. */
static void write_line(MsSearch *search, MsBot bot, int number)
{
    MS_MASK_ALIGNED MsPosition game = ms_search_start_without_limit(search);
    MsMind mind = {.random = ms_bot_stream(number)};
    ms_search_resize_line(search, 0);
    while (ms_position_is_playing(&game)) {
        int choices;
        MsOutcome outcome;
        MsMove move = ms_bot_choose(bot, &game, &mind, &choices);
        ms_position_mode(&game)->play(&game.state, move, &outcome);
        ms_search_resize_line(search, search->line_length + 1);
        search->line[search->line_length - 1] = move;
    }
}

static bool wins_with_next_move(MsSearch *search, MsBot bot, MsPosition *game, MsMind *mind)
{
    if (!ms_position_is_playing(game) || ms_search_is_over(search))
        return false;
    int choices;
    MsMove move = ms_bot_choose(bot, game, mind, &choices);
    ms_search_try(search, game, move, game);
    search->work += ms_bot_work(bot, game, choices);
    return game->state.status == MS_STATUS_WON;
}

/* All the games play their first move, then their second, and so on. If they were played one after
 * another, a higher limit would make the first games longer, and leave no budget for a later one
 * that wins. */
static bool wins_any(MsSearch *search, MsBot bot, int first, int count)
{
    MsPosition start = ms_search_start_without_limit(search);
    MsPositionList games = ms_position_list_new(start.state.rules, count);
    MsMind *minds = ms_allocate(count * sizeof *minds);
    for (int i = 0; i < count; i++) {
        ms_position_copy(ms_position_list_at(games, i), &start);
        minds[i] = (MsMind){.random = ms_bot_stream(first + i)};
    }
    int winner = -1, limit = search->start.state.move_limit;
    for (int move = 0; move < limit && winner < 0 && !ms_search_is_over(search); move++)
        for (int i = 0; i < count && winner < 0; i++)
            if (wins_with_next_move(search, bot, ms_position_list_at(games, i), &minds[i]))
                winner = i;
    ms_position_list_clear(&games);
    free(minds);
    if (winner >= 0)
        write_line(search, bot, first + winner);
    return winner >= 0;
}

bool ms_search_playouts(MsSearch *search, uint64_t budget)
{
    int played[MS_FIXED_BOT_COUNT] = {0};
    for (int i = 0; i < MS_LENGTH(all_series); i++) {
        const Series *series = &all_series[i];
        ms_search_renew(search, budget / SHARES * series->shares);
        int count = (int)MS_CLAMP(search->budget / series->work_for_a_game, 1, MOST_GAMES);
        if (!ms_search_is_over(search) && wins_any(search, series->bot, played[series->bot], count))
            return true;
        played[series->bot] += count;
    }
    return false;
}
