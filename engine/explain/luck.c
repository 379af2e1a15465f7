/* Splits the chance of a win into the seed's part and the player's.
 *
 * A game that is won with the chance p varies by p(1 - p). That is the sum of two parts: how much
 * the seeds' own win rates differ, and how much games differ on one seed, where only the player's
 * choices are left to vary. The first part's share is the luck of the seed. */
#include "explain/luck.h"

#include <math.h>

#include "analysis/deals.h"

enum {
    GAMES_FOR_A_SEED = 32,
    MOST_TRIED_SEEDS = 4 * MS_MAX_SEEDS,
    SEEDS_KEY = 0x10C,
    RANDOM_GAMES = 1000,
    EXPERT_GAMES = 200,
};

/* The standard deviations that eight in ten of normal outcomes stay within. */
static const double z_80 = 1.2815515655446004;

double ms_share_between_seeds(const MsSeedResult *seeds, int count)
{
    double mean = 0, within = 0;
    int counted = 0;
    for (const MsSeedResult *seed = seeds; seed < seeds + count; seed++) {
        if (seed->games < 2)
            continue;
        double rate = ms_ratio(seed->wins, seed->games);
        mean += rate;
        /* Dividing by one game fewer keeps the noise of a few games from passing for luck. */
        within += rate * (1 - rate) * ms_ratio(seed->games, seed->games - 1);
        counted++;
    }
    if (mean == 0 || mean == counted)
        return 0;
    mean /= counted;
    return fmax(0, 1 - within / counted / (mean * (1 - mean)));
}

static double rate_of(const MsSeedResult *seed)
{
    return ms_ratio(seed->wins, seed->games);
}

static void weigh_own_seeds(const MsDifficulty *difficulty, MsLuck *luck)
{
    const MsSeedResult *worst = difficulty->seeds, *best = worst;
    for (int i = 1; i < difficulty->seed_count; i++) {
        const MsSeedResult *seed = &difficulty->seeds[i];
        worst = rate_of(seed) < rate_of(worst) ? seed : worst;
        best = rate_of(seed) > rate_of(best) ? seed : best;
    }
    luck->share = ms_share_between_seeds(difficulty->seeds, difficulty->seed_count);
    luck->seed_rates = (MsInterval){rate_of(worst), rate_of(best)};
    luck->worst_seed = worst->seed;
    luck->best_seed = best->seed;
}

/* A copy with as many seeds as a level can have, leaving out those that cannot be dealt. */
static MsLevel *copy_with_sampled_seeds(const MsLevel *level)
{
    g_auto(MsDeals) deals;
    ms_deals_init(&deals, level, NULL, NULL);
    MsLevel *copy = ms_level_copy(level);
    copy->seed_count = 0;
    for (int i = 0; i < MOST_TRIED_SEEDS && copy->seed_count < MS_MAX_SEEDS; i++) {
        uint32_t seed = (uint32_t)ms_random_branch(SEEDS_KEY, (uint64_t)i).counter;
        MsPosition start;
        if (ms_position_start(&start, deals.rules, seed, NULL))
            copy->seeds[copy->seed_count++] = seed;
    }
    return copy;
}

static bool weigh_sampled_seeds(const MsLevel *level, MsDifficultyOptions options, MsLuck *luck)
{
    g_autoptr(MsLevel) sample = copy_with_sampled_seeds(level);
    options.games = GAMES_FOR_A_SEED * MS_MAX_SEEDS;
    g_autoptr(MsDifficulty) played =
        ms_measure(sample->seed_count ? sample : level, &options, NULL);
    if (!played)
        return false;
    luck->sampled = true;
    luck->share = ms_share_between_seeds(played->seeds, played->seed_count);
    double mean = ms_ratio(played->wins, played->games);
    double reach = z_80 * sqrt(luck->share * mean * (1 - mean));
    luck->seed_rates = (MsInterval){fmax(0, mean - reach), fmin(1, mean + reach)};
    return true;
}

static bool measure_rate(const MsLevel *level, const MsDifficulty *known,
                         const MsDifficultyOptions *options, double *rate)
{
    g_autoptr(MsDifficulty) measured =
        options->bot == known->bot ? NULL : ms_measure(level, options, NULL);
    const MsDifficulty *played = options->bot == known->bot ? known : measured;
    if (played)
        *rate = ms_ratio(played->wins, played->games);
    return played != NULL;
}

bool ms_weigh_luck(const MsLevel *level, const MsDifficulty *difficulty,
                   const MsDifficultyOptions *options, MsLuck *luck)
{
    *luck = (MsLuck){0};
    MsDifficultyOptions own = *options;
    own.horizon = difficulty->limit;
    MsDifficultyOptions random = own, expert = own;
    random.bot = MS_BOT_RANDOM;
    random.games = RANDOM_GAMES;
    expert.bot = MS_BOT_EXPERT;
    expert.games = EXPERT_GAMES;

    if (difficulty->seed_count > 1)
        weigh_own_seeds(difficulty, luck);
    else if (!weigh_sampled_seeds(level, own, luck))
        return false;
    return measure_rate(level, difficulty, &random, &luck->random_rate) &&
           measure_rate(level, difficulty, &expert, &luck->expert_rate);
}
