/* Percentiles of any number of scores, in fixed memory. */
#include "analysis/histogram.h"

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
