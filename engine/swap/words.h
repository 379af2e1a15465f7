/* Moves and boosters as the words of a move list. */
#pragma once

#include "swap/state.h"

MS_LOCAL void ms_swap_print(const MsState *state, MsMove move, char word[MS_MAX_WORD]);
MS_LOCAL MsPlayResult ms_swap_perform(MsState *state, const char *text, MsEvents *events);
