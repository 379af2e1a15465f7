/* What the editor calls bots. Release each text with g_free. */
#pragma once

#include "core/bot.h"

/* To stand by itself: "Casual bot", "Player bot, skill 40", "Players’ forecast". */
char *ms_bot_title(MsBot bot);

/* To follow a figure where there is little room: "casual", "player:40", "forecast". */
char *ms_bot_tag(MsBot bot);
