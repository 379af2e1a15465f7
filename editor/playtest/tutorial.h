/* Showing a level's tutorial in a play, and recording one. */
#pragma once

#include "editor/playtest/play.h"

/* The tutorial's move that is due, or that is still being shown; else NULL. */
const MsTutorialMove *ms_tutorial_current(const MsPlay *play);

/* The tutorial's move that the board waits for, or NULL. */
const MsTutorialMove *ms_tutorial_due(const MsPlay *play);

/* The cells that the move is about: its own, and those that it will match. */
MsCellSet ms_tutorial_spotlight(const MsPlay *play, const MsTutorialMove *move);

/* A recording deals again without the level's tutorial. The moves that are then played, and not
 * taken back, are its moves. It starts with the old tutorial's lines. */
bool ms_recording_is_possible(const MsPlay *play);
void ms_recording_start(MsPlay *play);
void ms_recording_stop(MsPlay *play);

/* How many moves it has, and whether that is all that a tutorial can hold. */
int ms_recording_count(const MsPlay *play);
bool ms_recording_is_full(const MsPlay *play);

/* Gives the latest move its line. */
void ms_recording_set_line(MsPlay *play, const char *line);

/* Makes the recording the level's tutorial. Its moves fit one deal, so the seed that is played
 * becomes the level's only one. */
void ms_recording_apply(const MsPlay *play, MsLevel *level);

/* For the play itself: forgets a recording, and leaves the game as it is. */
void ms_recording_clear(MsPlay *play);
