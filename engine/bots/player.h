/* The bot with a skill, "player:N". */
#pragma once

#include "game/position.h"

/* What any bot has before it: a game without its refills and its limit, and the legal moves. */
typedef struct {
    MsPosition position;
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count;
    MsRandom *random;
} MsView;

/* `last` is the bot's move before in this game, or NULL. */
MsMove ms_player_choose(int skill, const MsView *view, const MsMove *last);
