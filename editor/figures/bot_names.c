/* What the editor calls bots. */
#include "editor/figures/bot_names.h"

#include <glib.h>

#include "core/text.h"

char *ms_bot_title(MsBot bot)
{
    static const char *const titles[MS_FIXED_BOT_COUNT] = {N_("Random bot"), N_("Casual bot"),
                                                           N_("Greedy bot"), N_("Expert bot")};
    if (ms_bot_has_skill(bot))
        return g_strdup_printf(_("Player bot, skill %d"), ms_bot_skill(bot));
    return g_strdup(bot == MS_BOT_FORECAST ? _("Players’ forecast") : _(titles[bot]));
}

char *ms_bot_tag(MsBot bot)
{
    /* Translators: it follows a percentage, and says that this is the players' forecast. */
    return g_strdup(bot == MS_BOT_FORECAST ? _("forecast") : ms_bot_name(bot).text);
}
