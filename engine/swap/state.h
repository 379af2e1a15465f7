/* A swap game as a value. */
#pragma once

#include "swap/moves.h"
#include "swap/rules.h"

typedef struct {
    MsState common;
    /* What the rest of a turn needs to know of its move, should granted moves resume it. */
    MsRowSet worn;
    int32_t steps;

    uint32_t drops_due; /* a bit for each */
    int32_t drops_entered[MS_MAX_DROPS];
    uint16_t drops_wait[MS_MAX_DROPS]; /* new pieces until the next that it sees; 0 for never */
    MsLegal legal;                     /* stale once a listed move has ended the game */
    char padding[16];                  /* see below */
    MsSwapBoard board;                 /* last, because only its start is in use */
} MsSwapState;

/* A plane that straddles two cache lines is slow to read back after a write. The padding puts the
 * planes at a multiple of their size, so in a state that is MS_MASK_ALIGNED none does. */
#if defined(__x86_64__) && defined(__LP64__)
_Static_assert(offsetof(MsSwapState, board.pieces) % sizeof(MsMask) == 0, "Adjust the padding.");
#endif

static inline const MsSwapState *ms_swap_state(const MsState *state)
{
    return (const MsSwapState *)state;
}

static inline const MsSwapRules *ms_swap_rules(const MsRules *rules)
{
    return (const MsSwapRules *)rules;
}
