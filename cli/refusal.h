/* Why a word of a move list was refused. The engine only says no; this says what the board shows.
 */
#pragma once

#include "game/position.h"

/* The caller frees it. */
char *explain_refusal(const MsLevel *level, const MsPosition *position, const char *word,
                      MsPlayResult result);
