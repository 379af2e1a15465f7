/* Phrases with a count that several parts of the editor use. */
#pragma once

#include <glib.h>

#include "core/level.h"

/* These count turns, in each mode's own word for one: a move, or a piece. */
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

/* Ends a list that was cut short with the separator and "and 3 more", if any were left out. */
void ms_phrase_append_more(GString *list, const char *separator, int more);
