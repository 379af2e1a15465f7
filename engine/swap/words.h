/* Moves and boosters as the words of a move list. */
#pragma once

#include "swap/state.h"

void ms_swap_print(const MsState *state, MsMove move, char word[MS_MAX_WORD]);
MsPlayResult ms_swap_perform(MsState *state, const char *word, MsEvents *events);
