/* The popover in which the seed and the speed of animation are chosen. */
#pragma once

#include <gtk/gtk.h>

#include "editor/playtest/play.h"

#define MS_TYPE_PLAY_OPTIONS (ms_play_options_get_type())
G_DECLARE_FINAL_TYPE(MsPlayOptions, ms_play_options, MS, PLAY_OPTIONS, GtkPopover)

/* Once, before it is shown. It keeps a reference. */
void ms_play_options_set_play(MsPlayOptions *self, MsPlay *play);
