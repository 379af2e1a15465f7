/* Holds an edited level to what `validate` said of the original. */
#include "tweaks/vetting.h"

MsKnownFindings ms_known_findings(const MsValidation *validation)
{
    MsKnownFindings known = {0};
    for (int i = 0; i < validation->findings.count; i++)
        known.counts[validation->findings.items[i].code]++;
    for (int i = 0; i < validation->advice.count; i++)
        known.counts[validation->advice.items[i].code]++;
    known.counts[MS_CODE_UNPROVEN] = known.counts[MS_CODE_STALE_SOLUTION] = 0;
    return known;
}

bool ms_adds_no_finding(const MsKnownFindings *known, const MsValidation *validation)
{
    MsKnownFindings now = ms_known_findings(validation);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (now.counts[code] > known->counts[code])
            return false;
    return true;
}

static const MsProof *find_proof(const MsValidation *validation, uint32_t seed)
{
    for (int i = 0; i < validation->proof_count; i++)
        if (validation->proofs[i].seed == seed)
            return &validation->proofs[i];
    return NULL;
}

void ms_renew_solutions(MsLevel *level, const MsValidation *validation,
                        const MsValidationOptions *options)
{
    for (int i = level->solution_count - 1; i >= 0; i--) {
        /* A level can keep solutions for seeds that it is not judged on. */
        uint32_t seed = level->solutions[i].seed;
        MsValidationOptions on_this_seed = *options;
        on_this_seed.one_seed = &seed;
        g_autoptr(MsValidation) extra =
            find_proof(validation, seed) ? NULL : ms_validate(level, &on_this_seed);
        const MsProof *proof = find_proof(extra ? extra : validation, seed);
        g_autofree char *moves = proof && proof->solution ? g_strjoinv(" ", proof->solution) : NULL;
        if (!proof || !proof->stored)
            ms_level_set_solution(level, seed, moves);
    }
}
