/* Percentiles of any number of scores, in fixed memory. */
#pragma once

#include <stdint.h>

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
