/* The board that is played on: it draws a play, and gives it input and time. */
#pragma once

#include <gtk/gtk.h>

#include "editor/playtest/play.h"

#define MS_TYPE_STAGE (ms_stage_get_type())
G_DECLARE_FINAL_TYPE(MsStage, ms_stage, MS, STAGE, GtkWidget)

/* Once, before it is shown. It keeps a reference. */
void ms_stage_set_play(MsStage *self, MsPlay *play);
