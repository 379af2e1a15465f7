/* Who plays, wherever a level, a kit or a command names a bot. */
#pragma once

#include <stdbool.h>

enum {
    MS_MAX_SKILL = 100
};

typedef enum {
    MS_BOT_RANDOM,
    MS_BOT_CASUAL,
    MS_BOT_GREEDY,
    MS_BOT_EXPERT,
    MS_FIXED_BOT_COUNT,
    /* "player:0". The other skills follow it in order. */
    MS_BOT_PLAYER = MS_FIXED_BOT_COUNT,
    /* The studio's players, as a kit's calibration forecasts them. It makes no moves of its own. */
    MS_BOT_FORECAST = MS_BOT_PLAYER + MS_MAX_SKILL + 1,
    MS_BOT_COUNT
} MsBot;

typedef struct {
    char text[16];
} MsBotName;

MsBotName ms_bot_name(MsBot bot);

/* Reads a name such as "casual" or "player:40", in any letter case. */
bool ms_bot_parse(const char *name, MsBot *bot);

static inline MsBot ms_bot_player(int skill)
{
    return (MsBot)(MS_BOT_PLAYER + skill);
}

static inline bool ms_bot_has_skill(MsBot bot)
{
    return bot >= MS_BOT_PLAYER && bot <= MS_BOT_PLAYER + MS_MAX_SKILL;
}

static inline int ms_bot_skill(MsBot bot)
{
    return (int)bot - MS_BOT_PLAYER;
}
