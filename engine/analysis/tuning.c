/* Finds the limit or the seeds that give a wanted win rate. */
#include "analysis/tuning.h"

#include <math.h>

#include "analysis/validation.h"
#include "core/text.h"

enum {
    PILOT_GAMES = 100,
    CHOOSING_GAMES = 4000,
    CHECKING_GAMES = 4000,
    FIRST_CHECKING_GAME = 1000000,

    GAMES_PER_SEED = 400,
    SEEDS_PER_ROUND = 32,
    MOST_CANDIDATES = 256,
    DEFAULT_POOL = 8,
    /* A seed that takes long to prove is a poor one to ship, and there are always others. */
    SEED_BUDGET = 300000,
};

typedef struct {
    const MsLevel *level;
    const MsTuningOptions *options;
    int count;
    /* Of the seeds from 1. One has no games where it is unproven, or taken. */
    MsRate rates[MOST_CANDIDATES];
} Candidates;

static MsDifficulty *measure(const MsLevel *level, const MsTuningOptions *options, int games,
                             int first_game, int horizon)
{
    MsDifficultyOptions measuring = {
        .bot = options->bot,
        .games = games,
        .first_game = first_game,
        .horizon = horizon,
        .workers = options->workers,
        .cancellable = options->cancellable,
    };
    return ms_measure(level, &measuring, NULL);
}

static bool reaches(MsRate rate, const MsTuningOptions *options)
{
    return 100 * fabs(rate.value - options->win_rate) <= MS_TUNING_TOLERANCE;
}

/* In games. A limit within which nothing was won counts as 0, even where the forecast is more. */
static double miss_at_limit(const MsDifficulty *difficulty, int moves, double win_rate)
{
    MsRate rate = ms_difficulty_rate_within(difficulty, moves);
    double games = (double)rate.games;
    return fabs((rate.wins > 0 ? round(rate.value * games) : 0) - win_rate * games);
}

/* The fewest moves that come as near to the rate as any. */
static int closest_limit(const MsDifficulty *difficulty, double win_rate)
{
    int best = 1;
    for (int moves = 2; moves <= difficulty->horizon; moves++)
        if (miss_at_limit(difficulty, moves, win_rate) < miss_at_limit(difficulty, best, win_rate))
            best = moves;
    return best;
}

/* One run shows every limit, since bots ignore it. A few games first tell how far to play, so that
 * a level that is never won is not played thousands of times to the longest limit. */
static bool tune_limit(MsLevel *level, const MsTuningOptions *options)
{
    g_autoptr(MsLevel) longest = ms_level_copy(level);
    ms_level_set_paced_moves(longest, G_MAXINT);
    int most = ms_level_paced_moves(longest);
    g_autoptr(MsDifficulty) pilot = measure(longest, options, PILOT_GAMES, 0, most);
    if (!pilot || pilot->wins == 0)
        return pilot != NULL;

    int horizon = MIN(most, 2 * closest_limit(pilot, MIN(1, options->win_rate + 0.2)) + 10);
    g_autoptr(MsDifficulty) curve = measure(longest, options, CHOOSING_GAMES, 0, horizon);
    if (curve)
        ms_level_set_paced_moves(level, closest_limit(curve, options->win_rate));
    return curve != NULL;
}

static MsValidation *prove(const MsLevel *level, const uint32_t *one_seed, uint64_t budget,
                           GCancellable *cancellable)
{
    MsValidationOptions options = {
        .budget = budget, .skip_target = true, .one_seed = one_seed, .cancellable = cancellable};
    return ms_validate(level, &options);
}

bool ms_try_seed(const MsLevel *level, MsBot bot, uint32_t seed, int games,
                 GCancellable *cancellable, MsRate *result)
{
    g_autoptr(MsValidation) validation = prove(level, &seed, SEED_BUDGET, cancellable);
    if (ms_validation_verdict(validation) != MS_VERDICT_SOLVABLE)
        return false;
    g_autoptr(MsLevel) trial = ms_level_copy(level);
    trial->seeds[0] = seed;
    trial->seed_count = 1;
    g_autoptr(MsDifficulty) difficulty =
        measure(trial, &(MsTuningOptions){.bot = bot, .cancellable = cancellable}, games, 0,
                ms_level_paced_moves(trial));
    if (difficulty)
        *result = ms_difficulty_rate(difficulty);
    return difficulty != NULL;
}

static void try_candidate(int index, gpointer data)
{
    Candidates *candidates = data;
    index += candidates->count;
    ms_try_seed(candidates->level, candidates->options->bot, (uint32_t)index + 1, GAMES_PER_SEED,
                candidates->options->cancellable, &candidates->rates[index]);
}

/* In the playing bot's own wins, which add up over a pool as forecasts do not. */
static double miss_of(const Candidates *candidates, int index)
{
    const MsRate *rate = &candidates->rates[index];
    return ms_ratio(rate->wins, rate->games) -
           ms_playing_rate(candidates->level->kit, rate->whose, candidates->options->win_rate);
}

static int count_near(const Candidates *candidates)
{
    int near = 0;
    for (int i = 0; i < candidates->count; i++)
        near +=
            candidates->rates[i].games > 0 && reaches(candidates->rates[i], candidates->options);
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

static bool tune_seeds(MsLevel *level, const MsTuningOptions *options, MsFindings *findings)
{
    int wanted = level->seed_count > 1 ? level->seed_count : DEFAULT_POOL;
    Candidates candidates = {.level = level, .options = options};
    for (; candidates.count < MOST_CANDIDATES && count_near(&candidates) < wanted;
         candidates.count += SEEDS_PER_ROUND)
        ms_workers_run(options->workers, SEEDS_PER_ROUND, try_candidate, &candidates);

    double pool_miss = 0;
    level->seed_count = 0;
    for (int best;
         level->seed_count < wanted && (best = best_addition(&candidates, pool_miss)) >= 0;
         candidates.rates[best].games = 0) {
        level->seeds[level->seed_count++] = (uint32_t)best + 1;
        pool_miss += miss_of(&candidates, best);
    }
    qsort(level->seeds, level->seed_count, sizeof level->seeds[0], compare_seeds);
    if (level->seed_count == 0 && findings)
        ms_findings_add(findings, MS_CODE_UNPROVEN, "goals",
                        _("none of the first %d seeds could be proved solvable"), MOST_CANDIDATES);
    return level->seed_count > 0;
}

/* A level that stores solutions gets one for each of its new seeds, where one is found. */
static void renew_solutions(MsLevel *level, const MsLevel *original, GCancellable *cancellable)
{
    if (original->solution_count == 0)
        return;
    g_autoptr(MsValidation) validation = prove(level, NULL, MS_DEFAULT_BUDGET, cancellable);
    for (int i = 0; i < original->seed_count; i++)
        if (ms_level_find_seed(level, original->seeds[i]) < 0)
            ms_level_set_solution(level, original->seeds[i], NULL);
    for (int i = 0; i < validation->proof_count; i++) {
        const MsProof *proof = &validation->proofs[i];
        g_autofree char *moves = proof->solution ? g_strjoinv(" ", proof->solution) : NULL;
        if (moves && !proof->stored)
            ms_level_set_solution(level, proof->seed, moves);
    }
}

static bool can_be_dealt(const MsLevel *level, MsFindings *findings)
{
    g_auto(MsDeals) deals;
    return ms_deals_init(&deals, level, NULL, findings);
}

MsTuning *ms_tune(const MsLevel *level, const MsTuningOptions *options, MsFindings *findings)
{
    g_autoptr(MsLevel) tuned = ms_level_copy(level);
    if (!can_be_dealt(level, findings) || !ms_check_bot(level, options->bot, findings) ||
        !(options->by == MS_TUNE_LIMIT ? tune_limit(tuned, options)
                                       : tune_seeds(tuned, options, findings)))
        return NULL;
    renew_solutions(tuned, level, options->cancellable);
    g_autoptr(MsDifficulty) check =
        measure(tuned, options, CHECKING_GAMES, FIRST_CHECKING_GAME, ms_level_paced_moves(tuned));
    if (!check)
        return NULL;

    MsTuning *tuning = g_new(MsTuning, 1);
    bool reached = reaches(ms_difficulty_rate(check), options);
    *tuning = (MsTuning){
        .level = g_steal_pointer(&tuned),
        .reached = reached,
        .check = g_steal_pointer(&check),
    };
    return tuning;
}

void ms_tuning_free(MsTuning *tuning)
{
    if (!tuning)
        return;
    ms_level_free(tuning->level);
    ms_difficulty_free(tuning->check);
    g_free(tuning);
}
