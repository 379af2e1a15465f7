/* Intervals and comparisons of win rates. */
#include "analysis/statistics.h"

#include <math.h>

static const double z_95 = MS_Z_95, z_99 = 2.575829303548901;

double ms_ratio(int64_t total, int64_t count)
{
    return count > 0 ? (double)total / (double)count : 0;
}

MsInterval ms_wilson_interval(int64_t wins, int64_t games)
{
    if (games == 0)
        return (MsInterval){0, 1};
    double weight = (double)games + z_95 * z_95;
    double middle = ((double)wins + z_95 * z_95 / 2) / weight;
    double spread = ms_ratio(wins, games) * (double)(games - wins) + z_95 * z_95 / 4;
    double reach = z_95 * sqrt(spread) / weight;
    /* Rounding must not pull an interval off the end that it touches. */
    return (MsInterval){wins == 0 ? 0 : middle - reach, wins == games ? 1 : middle + reach};
}

bool ms_rates_differ(int64_t wins, int64_t games, int64_t other_wins, int64_t other_games)
{
    if (games == 0 || other_games == 0)
        return false;
    double pooled = ms_ratio(wins + other_wins, games + other_games);
    double variance = pooled * (1 - pooled) * (ms_ratio(1, games) + ms_ratio(1, other_games));
    return fabs(ms_ratio(wins, games) - ms_ratio(other_wins, other_games)) > z_99 * sqrt(variance);
}
