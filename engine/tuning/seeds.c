/* Finds a pool of seeds that gives a wanted win rate. */
#include "analysis/validation.h"
#include "core/text.h"
#include "tuning/tuner.h"

enum {
    GAMES_PER_SEED = 400,
    SEEDS_PER_ROUND = 32,
    MOST_CANDIDATES = 256,
    DEFAULT_POOL = 8,
    /* A seed that takes long to prove is a poor one to ship, and there are always others. */
    SEED_BUDGET = 300000,
};

typedef struct {
    const MsLevel *level;
    const MsTuner *tuner;
    int count;
    /* Of the seeds from 1. One has no games where it is unproven, or taken. */
    MsRate rates[MOST_CANDIDATES];
} Candidates;

static bool suits(const MsLevel *level, uint32_t seed, GCancellable *cancellable)
{
    MsValidationOptions options = {
        .budget = SEED_BUDGET, .skip_target = true, .one_seed = &seed, .cancellable = cancellable};
    g_autoptr(MsValidation) validation = ms_validate(level, &options);
    for (int i = 0; i < validation->findings.count; i++)
        if (validation->findings.items[i].code == MS_CODE_TUTORIAL_ILLEGAL)
            return false;
    return ms_validation_verdict(validation) == MS_VERDICT_SOLVABLE;
}

bool ms_try_seed(const MsLevel *level, MsBot bot, uint32_t seed, int games,
                 GCancellable *cancellable, MsRate *result)
{
    if (!suits(level, seed, cancellable))
        return false;
    g_autoptr(MsLevel) trial = ms_level_copy(level);
    trial->seeds[0] = seed;
    trial->seed_count = 1;
    MsDifficultyOptions options = {.bot = bot,
                                   .games = games,
                                   .horizon = ms_level_paced_moves(trial),
                                   .cancellable = cancellable};
    g_autoptr(MsDifficulty) difficulty = ms_measure(trial, &options, NULL);
    if (difficulty)
        *result = ms_difficulty_rate(difficulty);
    return difficulty != NULL;
}

static void try_candidate(int index, gpointer data)
{
    Candidates *candidates = data;
    const MsTuningOptions *options = candidates->tuner->options;
    index += candidates->count;
    ms_try_seed(candidates->level, options->bot, (uint32_t)index + 1, GAMES_PER_SEED,
                options->cancellable, &candidates->rates[index]);
}

/* The miss is counted in the playing bot's wins, because those can be added up over a pool of seeds
 * and forecasts cannot. */
static double miss_of(const Candidates *candidates, int index)
{
    const MsRate *rate = &candidates->rates[index];
    return ms_ratio(rate->wins, rate->games) -
           ms_playing_rate(candidates->level->kit, rate->whose,
                           candidates->tuner->options->win_rate);
}

static int count_near(const Candidates *candidates)
{
    int near = 0;
    for (int i = 0; i < candidates->count; i++)
        near += candidates->rates[i].games > 0 &&
                ms_tuner_accepts(candidates->tuner, candidates->rates[i]);
    return near;
}

/* The seed that best makes up for what the pool misses by so far, or -1. */
static int best_addition(const Candidates *candidates, double pool_miss)
{
    int best = -1;
    for (int i = 0; i < candidates->count; i++)
        if (candidates->rates[i].games > 0 &&
            (best < 0 || fabs(pool_miss + miss_of(candidates, i)) <
                             fabs(pool_miss + miss_of(candidates, best))))
            best = i;
    return best;
}

static int compare_seeds(const void *a, const void *b)
{
    uint32_t one = *(const uint32_t *)a, other = *(const uint32_t *)b;
    return (one > other) - (one < other);
}

static void fill_pool(MsLevel *level, Candidates *candidates, int wanted)
{
    double pool_miss = 0;
    level->seed_count = 0;
    for (int best; level->seed_count < wanted && (best = best_addition(candidates, pool_miss)) >= 0;
         candidates->rates[best].games = 0) {
        level->seeds[level->seed_count++] = (uint32_t)best + 1;
        pool_miss += miss_of(candidates, best);
    }
    qsort(level->seeds, level->seed_count, sizeof level->seeds[0], compare_seeds);
}

static char *describe_pool(const MsLevel *level)
{
    g_autoptr(GString) seeds = g_string_new(NULL);
    for (int i = 0; i < level->seed_count; i++)
        g_string_append_printf(seeds, "%s%u", i > 0 ? ", " : "", level->seeds[i]);
    return g_strdup_printf(PLURAL("Play on seed %s", "Play on seeds %s", level->seed_count),
                           seeds->str);
}

MsLevel *ms_tune_seeds(MsTuner *tuner, const MsLevel *level, MsFindings *findings)
{
    int wanted = level->seed_count > 1 ? level->seed_count : DEFAULT_POOL;
    Candidates candidates = {.level = level, .tuner = tuner};
    for (; candidates.count < MOST_CANDIDATES && count_near(&candidates) < wanted;
         candidates.count += SEEDS_PER_ROUND) {
        ms_workers_run(tuner->options->workers, SEEDS_PER_ROUND, try_candidate, &candidates);
        if (ms_tuner_is_cancelled(tuner))
            return NULL;
        ms_tuner_count_games(tuner, SEEDS_PER_ROUND * GAMES_PER_SEED);
    }

    g_autoptr(MsLevel) tuned = ms_level_copy(level);
    fill_pool(tuned, &candidates, wanted);
    if (tuned->seed_count == 0) {
        if (findings)
            ms_findings_add(findings, MS_CODE_UNPROVEN, "goals",
                            _("none of the first %d seeds could be proved solvable"),
                            MOST_CANDIDATES);
        return NULL;
    }
    if (tuned->seed_count != level->seed_count ||
        memcmp(tuned->seeds, level->seeds, level->seed_count * sizeof *level->seeds) != 0) {
        MsChange change = {.lever = MS_LEVER_SEEDS, .sentence = describe_pool(tuned)};
        g_array_append_val(tuner->changes, change);
    }
    return g_steal_pointer(&tuned);
}
