/* Offers the solver and the bots to JavaScript, in calls that take only numbers and addresses. */
#include "glue.h"

#include "search/proof.h"

static char *join(char *const *words)
{
    MsJournal journal = {0};
    for (; words && *words; words++)
        ms_journal_add(&journal, *words);
    char *text = ms_journal_print(&journal);
    ms_journal_clear(&journal);
    return text;
}

char *ms_js_solve(const MsGame *game, double budget, bool shortest, int *verdict, int *moves,
                  int *proved_shortest)
{
    MsProofOptions options = {
        .budget = budget > 0 ? (uint64_t)budget : MS_DEFAULT_BUDGET,
        .shortest = shortest,
    };
    MsProof proof = ms_prove(&game->position, ms_game_seed(game), &options);
    *verdict = proof.verdict;
    *moves = proof.moves;
    *proved_shortest = proof.proved_shortest;
    char *solution = join(proof.solution);
    ms_proof_clear(&proof);
    return solution;
}

int ms_js_bot_size(void)
{
    return sizeof(MsJsBot);
}

bool ms_js_bot_init(MsJsBot *player, const char *name, uint32_t game_number)
{
    *player = (MsJsBot){.mind.random = ms_bot_stream(game_number)};
    return ms_bot_parse(name, &player->bot) && player->bot != MS_BOT_FORECAST;
}

const char *ms_js_bot_choose(MsJsBot *player, const MsGame *game)
{
    const MsPosition *position = &game->position;
    if (!ms_position_is_playing(position))
        return NULL;
    int choices;
    MsMove move = ms_bot_choose(player->bot, position, &player->mind, &choices);
    ms_position_mode(position)->print(&position->state, move, player->word);
    return player->word;
}
