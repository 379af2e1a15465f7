/* Decides whether one seed of a level can be won without boosters. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"
#include "search/proof.h"

typedef struct {
    uint64_t budget;
    bool shortest;             /* spend the rest of the budget on shorter wins */
    const char *stored;        /* words with a space between, to try first at no cost; or NULL */
    GCancellable *cancellable; /* or NULL; a cancelled search ends as unknown */
} MsSolveOptions;

/* Searches from `start`, which is the deal of `seed`. */
MsProof ms_solve(const MsPosition *start, uint32_t seed, const MsSolveOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsProof, ms_proof_clear)
