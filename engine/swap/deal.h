/* Colouring cells so that a board has no match and a legal move. */
#pragma once

#include "swap/rules.h"

/* Colours the cells anew, keeping their specials. On failure the board stays as it was. `effort`
 * goes up with the work done. */
MS_LOCAL bool ms_swap_deal(const MsSwapRules *rules, MsSwapBoard *board, MsMask cells, uint64_t key,
                           int *effort);

/* False where no colouring of the cells, which have no colour, could give a legal move. */
MS_LOCAL bool ms_swap_can_open(const MsSwapRules *rules, const MsSwapBoard *board, MsMask cells);
