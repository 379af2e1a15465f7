/* Intervals and comparisons of win rates. */
#include "analysis/statistics.h"

#include <math.h>

static const double z_95 = MS_Z_95, z_99 = 2.575829303548901;

double ms_ratio(int64_t total, int64_t count)
{
    return count > 0 ? (double)total / (double)count : 0;
}

int ms_percent(double rate)
{
    double percent = floor(100 * rate + 0.5);
    return (int)(rate > 0 && rate < 1 ? fmin(fmax(percent, 1), 99) : percent);
}

static MsInterval wilson(double wins, double games, double z)
{
    if (games == 0)
        return (MsInterval){0, 1};
    double weight = games + z * z;
    double middle = (wins + z * z / 2) / weight;
    double spread = wins / games * (games - wins) + z * z / 4;
    double reach = z * sqrt(spread) / weight;
    /* Rounding must not pull an interval off the end that it touches. */
    return (MsInterval){wins == 0 ? 0 : middle - reach, wins == games ? 1 : middle + reach};
}

MsInterval ms_wilson_interval(int64_t wins, int64_t games)
{
    return wilson((double)wins, (double)games, z_95);
}

/* The noise of the games played and that of the games to come add up to the noise of one smaller
 * sample. Near 0 and 1, Wilson's interval for that sample is too short on its outer side, so both
 * sides get the length of the inner one. */
MsInterval ms_prediction_interval(int64_t wins, int64_t games, int64_t other_games)
{
    double scale = ms_ratio(other_games, games + other_games);
    MsInterval arms = wilson(scale * (double)wins, scale * (double)games, z_99);
    double rate = ms_ratio(wins, games), reach = fmax(rate - arms.low, arms.high - rate);
    return (MsInterval){fmax(0, rate - reach), fmin(1, rate + reach)};
}

bool ms_rates_differ(int64_t wins, int64_t games, int64_t other_wins, int64_t other_games)
{
    if (games == 0 || other_games == 0)
        return false;
    double pooled = ms_ratio(wins + other_wins, games + other_games);
    double variance = pooled * (1 - pooled) * (ms_ratio(1, games) + ms_ratio(1, other_games));
    return fabs(ms_ratio(wins, games) - ms_ratio(other_wins, other_games)) > z_99 * sqrt(variance);
}
