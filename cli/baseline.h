/* The win rates of an earlier run of analyze, read from its JSON. */
#pragma once

#include "run.h"

typedef struct Baseline Baseline;

Baseline *baseline_load(const char *path, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

/* Finds each level of the run in the baseline, and warns if it finds none. */
void baseline_match(Baseline *baseline, const Run *run);

/* Any thread may call it, once the levels are matched. It compares with earlier games of the bot
 * that played. Today's calibration makes both forecasts, so a new fit is no change in a level. */
Comparison baseline_compare(const Baseline *baseline, const Result *result,
                            const MsDifficulty *difficulty);

/* Counts a result's comparisons, and after the last result warns if there was none. */
void baseline_count(Baseline *baseline, const Result *result);
void baseline_warn_if_unused(const Baseline *baseline, const char *path);
