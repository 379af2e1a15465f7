/* The search for a proof, with GLib's way to cancel. */
#include "analysis/solver.h"

static bool is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

MsProof ms_solve(const MsPosition *start, uint32_t seed, const MsSolveOptions *options)
{
    g_auto(GStrv) stored = options->stored ? g_strsplit(options->stored, " ", -1) : NULL;
    MsProofOptions plain = {
        .budget = options->budget,
        .shortest = options->shortest,
        .stored = stored,
        .cancel = {options->cancellable ? is_cancelled : NULL, options->cancellable},
    };
    return ms_prove(start, seed, &plain);
}
