/* Plays a play as the pane would. */
#pragma once

#include "editor/playtest/play.h"

/* These take JSON as test_level does. */
MsPlay *open_level(const char *json);
void edit(MsPlay *play, const char *json);

void drag(MsPlay *play, MsSpot from, MsSpot to);
void click(MsPlay *play, double x, double y);

/* The two moves of TWO_SWAPS. */
void swap_reds(MsPlay *play);
void swap_blues(MsPlay *play);

/* Passes time until nothing stirs. */
void settle(MsPlay *play);

int moves_played(const MsPlay *play);
