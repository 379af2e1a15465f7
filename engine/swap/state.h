/* A swap game as a value. */
#pragma once

#include "swap/moves.h"
#include "swap/rules.h"

typedef struct {
    MsState common;
    MsSwapBoard board;
    MsLegal legal;      /* stale once a listed move has ended the game */
    bool removed_moss;  /* in the last move */
    uint32_t drops_due; /* a bit for each */
    int32_t drops_entered[MS_MAX_DROPS];
} MsSwapState;

static inline const MsSwapState *ms_swap_state(const MsState *state)
{
    return (const MsSwapState *)state;
}

static inline const MsSwapRules *ms_swap_rules(const MsRules *rules)
{
    return (const MsSwapRules *)rules;
}
