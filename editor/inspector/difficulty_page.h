/* The Difficulty page: how the level's bot fares on it as it now stands. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"
#include "editor/judge/judge.h"

#define MS_TYPE_DIFFICULTY_PAGE (ms_difficulty_page_get_type())
G_DECLARE_FINAL_TYPE(MsDifficultyPage, ms_difficulty_page, MS, DIFFICULTY_PAGE, AdwBin)

void ms_difficulty_page_follow(MsDifficultyPage *self, MsJudge *judge, MsForm *form);

/* Puts the row under the bot's win rate. */
void ms_difficulty_page_add_win_rate(MsDifficultyPage *self, GtkWidget *row);
