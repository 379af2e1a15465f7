/* Intervals and comparisons of win rates. */
#include "analysis/statistics.h"

#include <math.h>

/* Standard normal deviates that 95% and 99% of outcomes stay within. */
static const double z_95 = 1.959963984540054, z_99 = 2.575829303548901;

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

enum {
    BINS_PER_DOUBLING = 1 << (MS_HISTOGRAM_BITS - 1)
};

void ms_histogram_add(MsHistogram *histogram, int64_t number)
{
    int shift = 0;
    while (number >> shift >= 2 * BINS_PER_DOUBLING)
        shift++;
    histogram->counts[shift * BINS_PER_DOUBLING + (number >> shift)]++;
}

void ms_histogram_merge(MsHistogram *total, const MsHistogram *part)
{
    for (int bin = 0; bin < MS_HISTOGRAM_BINS; bin++)
        total->counts[bin] += part->counts[bin];
}

static int64_t lowest_in_bin(int bin)
{
    int shift = bin < 2 * BINS_PER_DOUBLING ? 0 : bin / BINS_PER_DOUBLING - 1;
    return (int64_t)(bin - shift * BINS_PER_DOUBLING) << shift;
}

int64_t ms_histogram_percentile(const MsHistogram *histogram, int percent)
{
    int64_t total = 0, seen = 0;
    for (int bin = 0; bin < MS_HISTOGRAM_BINS; bin++)
        total += histogram->counts[bin];
    for (int bin = 0; bin < MS_HISTOGRAM_BINS; bin++) {
        seen += histogram->counts[bin];
        if (100 * seen > percent * total)
            return lowest_in_bin(bin);
    }
    return 0;
}
