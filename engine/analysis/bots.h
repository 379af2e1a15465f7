/* Players that see only what a person would. A released bot never changes. */
#pragma once

#include "game/position.h"

typedef enum {
    MS_BOT_RANDOM,
    MS_BOT_CASUAL,
    MS_BOT_GREEDY,
    MS_BOT_EXPERT,
    MS_BOT_COUNT
} MsBot;

const char *ms_bot_name(MsBot bot);

/* The bot's move in a game that is playing, and how many moves it had to choose from. `random` is
 * the bot's own stream. */
MsMove ms_bot_choose(MsBot bot, const MsPosition *position, MsRandom *random, int *choices);
