/* What the pane shares with its actions. */
#pragma once

#include "editor/playtest/booster_bar.h"
#include "editor/playtest/card.h"
#include "editor/playtest/options.h"
#include "editor/playtest/playtest.h"
#include "editor/playtest/scoreboard.h"
#include "editor/playtest/stage.h"
#include "editor/playtest/tutorial_bar.h"

struct _MsPlaytest {
    AdwBin parent;

    MsScoreboard *scoreboard;
    MsStage *stage;
    MsCard *card;
    MsPlayOptions *options;
    MsTutorialBar *tutorial;
    GtkLabel *note, *watch_label;
    GtkWidget *pad, *next_piece, *bots, *record, *watch_bar, *watch_spinner, *watch_buttons;
    GtkButton *watch_toggle;
    MsBoosterBar *boosters;

    MsDocument *document;
    MsPlay *play;
    gboolean expanded, tall;
    uint32_t announced_seed;
};

void ms_playtest_install_actions(GtkWidgetClass *class);
void ms_playtest_update_actions(MsPlaytest *self);
