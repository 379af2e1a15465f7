/* The bar under the board that has a tutorial's line: to read, or while recording to type. */
#pragma once

#include <adwaita.h>

#include "editor/playtest/play.h"

#define MS_TYPE_TUTORIAL_BAR (ms_tutorial_bar_get_type())
G_DECLARE_FINAL_TYPE(MsTutorialBar, ms_tutorial_bar, MS, TUTORIAL_BAR, AdwBin)

/* Once, before it is shown. It keeps a reference, and hides while there is nothing to say. */
void ms_tutorial_bar_set_play(MsTutorialBar *self, MsPlay *play);
