/* Players that see only what a person would. A released bot never changes. */
#pragma once

#include "core/bot.h"
#include "game/position.h"

/* The bot's move in a game that is playing, and how many moves it had to choose from. `random` is
 * the bot's own stream. */
MsMove ms_bot_choose(MsBot bot, const MsPosition *position, MsRandom *random, int *choices);

/* A bot's own stream in the game with this number. */
MsRandom ms_bot_stream(uint64_t game);

/* About how many moves the bot plays in its head to choose among so many. */
int ms_bot_work(MsBot bot, const MsPosition *position, int choices);
