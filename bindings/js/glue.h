/* What the binding needs beyond the public API. These names are between this file and
 * src/engine.ts, which are always built together, and may change in any release. */
#pragma once

#include "bots/bots.h"
#include "game/game.h"

/* Solves a game that has just been dealt, with the default budget if `budget` is 0. Returns the
 * solution's words, each after a space, for the caller to free. */
MS_API char *ms_js_solve(const MsGame *game, double budget, bool shortest, int *verdict, int *moves,
                         int *proved_shortest);

/* A bot in one game. It holds no pointer, so JavaScript keeps its bytes and need not free it. */
typedef struct {
    MsBot bot;
    MsMind mind;
    char word[MS_MAX_WORD];
} MsJsBot;

MS_API int ms_js_bot_size(void);

/* False if no bot of that name makes moves. */
MS_API bool ms_js_bot_init(MsJsBot *player, const char *name, uint32_t game_number);

/* Its move, which lives in the bot. NULL when the game is over. */
MS_API const char *ms_js_bot_choose(MsJsBot *player, const MsGame *game);
