/* The win rates of an earlier run of analyze, read from its JSON. */
#pragma once

#include "run.h"

typedef struct Baseline Baseline;

Baseline *baseline_load(const char *path, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

/* Finds each level of the run in the baseline, and warns if that leaves nothing to compare. */
void baseline_match(Baseline *baseline, const Run *run);

/* Any thread may call it, once the levels are matched. */
Comparison baseline_compare(const Baseline *baseline, const Result *result,
                            const MsDifficulty *difficulty);
