/* Checks and measures an edited level. */
#include "explain/trial.h"

#include "analysis/pace.h"
#include "tweaks/goals.h"

enum {
    /* A 30th of the usual budget, which is ample for a level that bots win. */
    PROOF_BUDGET = 100000
};

MsValidationOptions ms_trial_checks(bool search, const MsExplainOptions *options)
{
    return (MsValidationOptions){.budget = search ? PROOF_BUDGET : 0,
                                 .skip_target = true,
                                 .workers = options->workers,
                                 .cancellable = options->cancellable};
}

MsShowing ms_showing_of(const MsLevel *level, const MsDifficulty *difficulty)
{
    return (MsShowing){
        .rate = ms_difficulty_rate(difficulty),
        .progress = ms_goal_progress(level, difficulty),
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
