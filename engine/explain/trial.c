/* Checks and measures an edited level. */
#include "explain/trial.h"

#include "analysis/pace.h"

enum {
    /* A 30th of the usual budget, which is ample for a level that bots win. */
    PROOF_BUDGET = 100000
};

MsValidation *ms_trial_validate(const MsLevel *level, bool search, const MsExplainOptions *options)
{
    return ms_validate(level, &(MsValidationOptions){.budget = search ? PROOF_BUDGET : 0,
                                                     .skip_target = true,
                                                     .workers = options->workers,
                                                     .cancellable = options->cancellable});
}

void ms_trial_count_findings(const MsValidation *validation, int counts[MS_CODE_COUNT])
{
    memset(counts, 0, MS_CODE_COUNT * sizeof *counts);
    for (int i = 0; i < validation->findings.count; i++)
        counts[validation->findings.items[i].code]++;
    for (int i = 0; i < validation->advice.count; i++)
        counts[validation->advice.items[i].code]++;
    counts[MS_CODE_UNPROVEN] = counts[MS_CODE_STALE_SOLUTION] = 0;
}

bool ms_trial_is_sound(const MsDiagnosis *diagnosis, const MsValidation *validation)
{
    int counts[MS_CODE_COUNT];
    ms_trial_count_findings(validation, counts);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (counts[code] > diagnosis->known_findings[code])
            return false;
    return true;
}

MsShowing ms_showing_of(const MsLevel *level, const MsDifficulty *difficulty)
{
    g_auto(MsFindings) errors = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &errors);
    double missing = 0;
    for (int slot = 0; slot < difficulty->goal_count; slot++) {
        /* What spreads can leave more than was ever wanted, and less of that is progress too. */
        int64_t all = difficulty->games * MAX(rules->wanted[slot], 1);
        missing += ms_ratio(difficulty->unmet[slot].shortfall, all) / difficulty->goal_count;
    }
    return (MsShowing){
        .rate = ms_difficulty_rate(difficulty),
        .progress = 1 - missing,
        .moves_left = ms_ratio(difficulty->moves_left, difficulty->wins),
    };
}

bool ms_trial_measure(const MsLevel *level, int first_game, int games,
                      const MsExplainOptions *options, MsShowing *showing)
{
    MsDifficultyOptions measuring = {
        .bot = options->bot,
        .games = games,
        .first_game = first_game,
        .horizon = ms_level_paced_moves(level),
        .workers = options->workers,
        .cancellable = options->cancellable,
    };
    g_autoptr(MsDifficulty) difficulty = ms_measure(level, &measuring, NULL);
    if (!difficulty)
        return false;
    *showing = ms_showing_of(level, difficulty);
    return true;
}
