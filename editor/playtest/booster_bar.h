/* A button with a count for each booster that the level grants. They activate playtest.booster. */
#pragma once

#include <gtk/gtk.h>

#include "editor/playtest/play.h"

#define MS_TYPE_BOOSTER_BAR (ms_booster_bar_get_type())
G_DECLARE_FINAL_TYPE(MsBoosterBar, ms_booster_bar, MS, BOOSTER_BAR, GtkBox)

void ms_booster_bar_show(MsBoosterBar *self, const MsPlay *play);

/* What to do with a booster that is being aimed, for people. */
const char *ms_booster_prompt(MsBooster booster);
