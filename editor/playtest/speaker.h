/* Makes the sounds of a game heard, unless they are switched off. It knows no widget. */
#pragma once

#include "editor/playtest/play.h"

/* False in a build without libcanberra, which is silent. */
bool ms_speaker_exists(void);

/* The switch is the same for all windows, and is remembered from one run to the next. */
bool ms_speaker_is_on(void);
void ms_speaker_set_on(bool on);

/* Plays the play's sounds from now on, off the main thread. Without a sound server it is silent. */
void ms_speaker_listen_to(MsPlay *play);
