/* Decides whether one seed of a level can be won without boosters. It needs only libc, so that it
 * also runs in WebAssembly. Code that has GLib calls it through analysis/solver.h. */
#pragma once

#include "search/search.h"

/* Simulated moves for each seed. A seed that they leave undecided gets up to five times as many
 * again; with a smaller budget, up to 64 times. docs/architecture.md has the stages. */
#define MS_DEFAULT_BUDGET UINT64_C(3000000)

typedef enum {
    MS_VERDICT_UNKNOWN,
    MS_VERDICT_SOLVABLE,
    MS_VERDICT_UNSOLVABLE
} MsVerdict;

typedef struct {
    uint64_t budget;
    bool shortest;       /* spend the rest of the budget on shorter wins */
    char *const *stored; /* words up to a NULL, to try first at no cost; or NULL */
    MsCancel cancel;     /* a cancelled search ends as unknown */
} MsProofOptions;

typedef struct {
    uint32_t seed;
    MsVerdict verdict;
    char **solution; /* the words that won, "wait:" included, up to a NULL; else NULL */
    int moves;       /* in the solution, not counting waits */
    bool stored;     /* the solution is the stored one */
    bool stale;      /* the stored one does not win */
    bool proved_shortest;
    bool dead_end;                  /* unsolvable with any limit: every line gets stuck before it */
    uint64_t work;                  /* in the budget's unit, of all stages */
    int32_t closest[MS_GOAL_SLOTS]; /* without a win: the goals left by the best line */
} MsProof;

const char *ms_verdict_name(MsVerdict verdict);

/* Searches from `start`, which is the deal of `seed`. */
MsProof ms_prove(const MsPosition *start, uint32_t seed, const MsProofOptions *options);
void ms_proof_clear(MsProof *proof);
