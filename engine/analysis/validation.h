/* Every check on one level, and a verdict for each of its seeds. */
#pragma once

#include "analysis/deals.h"
#include "analysis/solver.h"
#include "analysis/workers.h"

enum {
    MS_TARGET_GAMES = 2000,
    /* Several times what the casual bot's game takes at the longest limit, so only endless cascades
     * use it up, or a deep thinker in long games. The games that ended by then have a wider
     * interval, which errs on the level's side. */
    MS_WORK_FOR_A_GAME = 5000
};

typedef struct {
    uint64_t budget;
    bool shortest;
    bool skip_target;         /* for a caller that measures the win rate itself */
    const uint32_t *one_seed; /* judge this seed in place of the level's; or NULL */
    MsWorkers *workers;       /* or NULL */
    GCancellable *cancellable;
} MsValidationOptions;

typedef struct {
    MsFindings findings; /* less those that the level ignores; not yet located in any text */
    MsFindings advice;   /* likewise; only codes of advice, which `findings` never has */
    bool sample;         /* the level names no seeds, so these are 1, 2 and 3 */
    int proof_count;     /* 0 where the level cannot be dealt */
    MsProof proofs[MS_MAX_SEEDS];
} MsValidation;

/* What a cancelled validation holds means nothing. */
MsValidation *ms_validate(const MsLevel *level, const MsValidationOptions *options);
void ms_validation_free(MsValidation *validation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsValidation, ms_validation_free)

/* The worst of the seeds' verdicts: unsolvable, then unknown. Unknown too when there are none. */
MsVerdict ms_validation_verdict(const MsValidation *validation);

/* Gives the level each solution that was found for it. False if it had them all. */
bool ms_validation_store_proofs(const MsValidation *validation, MsLevel *level);
