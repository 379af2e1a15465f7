/* Players that see only what a person would. A released bot never changes. */
#pragma once

#include "core/bot.h"
#include "game/position.h"

/* All that a bot carries from one move of a game to the next. A game starts with
 * `(MsMind){.random = ms_bot_stream(number)}`. */
typedef struct {
    MsRandom random; /* the bot's own stream */
    bool has_moved;
    MsMove last_move;
} MsMind;

/* The bot's move in a game that is playing, and how many moves it had to choose from. */
MsMove ms_bot_choose(MsBot bot, const MsPosition *position, MsMind *mind, int *choices);

/* A bot's own stream in the game with this number. */
MsRandom ms_bot_stream(uint64_t game);

/* About how many moves one of the four fixed bots plays in its head to choose among so many. */
int ms_bot_work(MsBot bot, const MsPosition *position, int choices);
