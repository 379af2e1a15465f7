/* Words of inputs: playing one, and finding one for a place. */
#pragma once

#include "falling/places.h"

MsPlayResult ms_falling_perform(MsFallingState *state, const char *word, MsEvents *events);

/* The shortest word that ends in a drop and locks the piece at a listed place. */
void ms_falling_print(const MsFallingState *state, MsMove move, char word[MS_MAX_WORD]);
