/* Pulls the levers that a tuning may use, and checks the result on fresh games. */
#include "analysis/validation.h"
#include "tuning/tuner.h"

enum {
    CHECKING_GAMES = 4000,
    FIRST_CHECKING_GAME = 1000000,
    FIRST_GAME_OF_SECOND_TRY = 100000,
    NARROW_MISS = MS_TUNING_TOLERANCE + 3, /* points */
};

const char *ms_lever_name(MsLever lever)
{
    static const char *const names[MS_LEVER_COUNT] = {
        [MS_LEVER_LIMIT] = "limit",   [MS_LEVER_SEEDS] = "seeds", [MS_LEVER_GOALS] = "goals",
        [MS_LEVER_COLORS] = "colors", [MS_LEVER_BOARD] = "board",
    };
    return names[lever];
}

/* A level that stores solutions gets one for each of its new seeds, where one is found. */
static void renew_solutions(MsLevel *level, const MsLevel *original, GCancellable *cancellable)
{
    if (original->solution_count == 0)
        return;
    MsValidationOptions options = {
        .budget = MS_DEFAULT_BUDGET, .skip_target = true, .cancellable = cancellable};
    g_autoptr(MsValidation) validation = ms_validate(level, &options);
    for (int i = 0; i < original->seed_count; i++)
        if (ms_level_find_seed(level, original->seeds[i]) < 0)
            ms_level_set_solution(level, original->seeds[i], NULL);
    ms_validation_store_proofs(validation, level);
}

static bool can_be_dealt(const MsLevel *level, MsFindings *findings)
{
    g_auto(MsDeals) deals;
    return ms_deals_init(&deals, level, NULL, findings);
}

static MsLevel *pull(MsTuner *tuner, MsLeverSet levers, const MsLevel *level, MsFindings *findings)
{
    if (ms_levers_reshape(levers))
        return ms_reshape(tuner, level);
    MsLevel *tuned = levers == MS_TUNE_LIMIT ? ms_tune_limit(tuner, level)
                                             : ms_tune_seeds(tuner, level, findings);
    if (tuned)
        renew_solutions(tuned, level, tuner->options->cancellable);
    return tuned;
}

static MsTuning *pull_and_check(MsTuner *tuner, MsLeverSet levers, const MsLevel *level,
                                MsFindings *findings)
{
    g_autoptr(MsTuning) tuning = g_new0(MsTuning, 1);
    tuning->changes = g_array_ref(tuner->changes);
    tuning->level = pull(tuner, levers, level, findings);
    if (tuning->level)
        tuning->check = ms_tuner_measure(tuner, tuning->level, CHECKING_GAMES, FIRST_CHECKING_GAME,
                                         ms_level_paced_moves(tuning->level));
    if (!tuning->check)
        return NULL;
    tuning->reached = ms_tuner_accepts(tuner, ms_difficulty_rate(tuning->check));
    return g_steal_pointer(&tuning);
}

/* About one search in fifty is misled by the luck of its games, and then fails its check narrowly.
 * It starts again with other games, both to choose and to check. */
static MsTuning *try_twice(MsTuner *tuner, const MsLevel *level, MsFindings *findings)
{
    const MsTuningOptions *options = tuner->options;
    MsTuning *tuning = pull_and_check(tuner, options->by, level, findings);
    if (!tuning || tuning->reached || !ms_levers_reshape(options->by) ||
        100 * fabs(ms_difficulty_rate(tuning->check).value - options->win_rate) > NARROW_MISS)
        return tuning;
    ms_tuning_free(tuning);
    g_array_set_size(tuner->changes, 0);
    tuner->first_game = FIRST_GAME_OF_SECOND_TRY;
    return pull_and_check(tuner, options->by, level, findings);
}

/* New seeds give every player another game, so they come last, and only if they reach the rate. */
static MsTuning *finish_with_seeds(MsTuner *tuner, MsTuning *reshaped)
{
    guint earlier_changes = tuner->changes->len;
    g_autoptr(MsTuning) reseeded = pull_and_check(tuner, MS_TUNE_SEEDS, reshaped->level, NULL);
    if (!reseeded || !reseeded->reached) {
        g_array_set_size(tuner->changes, earlier_changes);
        return reshaped;
    }
    ms_tuning_free(reshaped);
    return g_steal_pointer(&reseeded);
}

static void clear_change(gpointer change)
{
    g_free(((MsChange *)change)->sentence);
}

MsTuning *ms_tune(const MsLevel *level, const MsTuningOptions *options, MsFindings *findings)
{
    if (!can_be_dealt(level, findings) || !ms_check_bot(level, options->bot, findings))
        return NULL;
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(MsChange));
    g_array_set_clear_func(changes, clear_change);
    MsTuner tuner = {.options = options, .changes = changes};
    g_autoptr(MsTuning) tuning = try_twice(&tuner, level, findings);
    if (tuning && !tuning->reached && ms_levers_reshape(options->by) && options->by & MS_TUNE_SEEDS)
        tuning = finish_with_seeds(&tuner, tuning);
    return ms_tuner_is_cancelled(&tuner) ? NULL : g_steal_pointer(&tuning);
}

void ms_tuning_free(MsTuning *tuning)
{
    if (!tuning)
        return;
    ms_level_free(tuning->level);
    g_array_unref(tuning->changes);
    ms_difficulty_free(tuning->check);
    g_free(tuning);
}
