/* The phrases that count turns, in each mode's own word for one: a move, or a piece. */
#pragma once

#include "core/level.h"

typedef enum {
    MS_PHRASE_UNIT,
    MS_PHRASE_LEFT,
    MS_PHRASE_RUN_OUT,
    MS_PHRASE_SOLVABLE,
    MS_PHRASE_SOLVABLE_FROM, /* `figure` is the fewest turns */
    MS_PHRASE_POINTS,        /* `figure` is the score */
    MS_PHRASE_WIN_RATE,      /* `figure` is in percent */
} MsPhrase;

/* Release with g_free. */
char *ms_phrase(MsMode mode, MsPhrase phrase, int turns, int64_t figure);
