/* The Level, Goals and Difficulty pages, for the document that the judge follows. */
#pragma once

#include <adwaita.h>

#include "editor/judge/judge.h"

#define MS_TYPE_INSPECTOR (ms_inspector_get_type())
G_DECLARE_FINAL_TYPE(MsInspector, ms_inspector, MS, INSPECTOR, AdwBin)

void ms_inspector_set_judge(MsInspector *self, MsJudge *judge);

/* Puts a row under the bot's win rate on the Difficulty page, and turns to that page. */
void ms_inspector_add_win_rate(MsInspector *self, GtkWidget *row);
void ms_inspector_show_difficulty(MsInspector *self);
