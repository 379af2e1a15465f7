/* What a number of wins in a number of games does and does not tell. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double low, high;
} MsInterval;

/* `total` / `count`, or 0 for no count: a rate or a mean. */
double ms_ratio(int64_t total, int64_t count);

/* The 95% Wilson interval of a win rate. */
MsInterval ms_wilson_interval(int64_t wins, int64_t games);

/* Whether two win rates differ by more than chance, at the 1% level: a pack has many levels, and
 * at 5% one in twenty would raise a false alarm. */
bool ms_rates_differ(int64_t wins, int64_t games, int64_t other_wins, int64_t other_games);

/* Counts of numbers by their six leading bits, so that any number is known to within about 3%. */
enum {
    MS_HISTOGRAM_BITS = 6,
    MS_HISTOGRAM_BINS = (64 - MS_HISTOGRAM_BITS + 1) << (MS_HISTOGRAM_BITS - 1)
};

typedef struct {
    int32_t counts[MS_HISTOGRAM_BINS];
} MsHistogram;

/* The number is not negative. */
void ms_histogram_add(MsHistogram *histogram, int64_t number);
void ms_histogram_merge(MsHistogram *total, const MsHistogram *part);

/* The number that `percent` of all lie below, rounded down to its bin; 0 where there are none. */
int64_t ms_histogram_percentile(const MsHistogram *histogram, int percent);
