/* A list of bots, with a slider for the player bot's skill. */
#pragma once

#include <adwaita.h>

#include "core/bot.h"

#define MS_TYPE_BOT_CHOOSER (ms_bot_chooser_get_type())
G_DECLARE_FINAL_TYPE(MsBotChooser, ms_bot_chooser, MS, BOT_CHOOSER, GtkBox)

/* Signals, which only the user causes:
 *   "chosen" (int bot)  from the list: an MsBot, or MS_BOT_DEFAULT
 *   "slid" (int bot)    by the slider, at each step of a drag
 *   "left"              the slider lost the focus
 */

enum {
    MS_BOT_DEFAULT = -1
};

/* `name` is the list's accessible name. */
GtkWidget *ms_bot_chooser_new(const char *name);

/* Starts the list with an item for naming no bot, which says who then plays. */
void ms_bot_chooser_offer_default(MsBotChooser *self, MsBot inherited);

/* An MsBot, or MS_BOT_DEFAULT where that is on offer. */
void ms_bot_chooser_show(MsBotChooser *self, int bot);
