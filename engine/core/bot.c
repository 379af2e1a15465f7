/* The names of the bots. */
#include "core/bot.h"

#include <stdio.h>

#include "core/ascii.h"

MsBotName ms_bot_name(MsBot bot)
{
    static const char *const fixed[MS_FIXED_BOT_COUNT] = {"random", "casual", "greedy", "expert"};
    MsBotName name;
    if (ms_bot_has_skill(bot))
        snprintf(name.text, sizeof name.text, "player:%d", ms_bot_skill(bot));
    else
        snprintf(name.text, sizeof name.text, "%s",
                 bot == MS_BOT_FORECAST ? "forecast" : fixed[bot]);
    return name;
}

bool ms_bot_parse(const char *name, MsBot *bot)
{
    for (MsBot known = 0; known < MS_BOT_COUNT; known++)
        if (ms_equal_in_any_case(name, ms_bot_name(known).text)) {
            *bot = known;
            return true;
        }
    return false;
}
