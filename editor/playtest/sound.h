/* The sounds of a game. */
#pragma once

/* Of those that are due in one frame, only the last in this order is heard. */
typedef enum {
    MS_SOUND_NONE,
    MS_SOUND_MATCH, /* each step of a cascade has the next, higher one */
    MS_SOUND_HIGHEST_MATCH = MS_SOUND_MATCH + 4,
    MS_SOUND_SPECIAL,
    MS_SOUND_LOSS,
    MS_SOUND_WIN,
} MsSound;
