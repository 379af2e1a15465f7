/* The win rates of an earlier run of analyze, read from its JSON. */
#pragma once

#include "result.h"

typedef struct Baseline Baseline;

Baseline *baseline_load(const char *path, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

/* Finds the level by its path or, as for another checkout of the pack, by an id that only one
 * level had. Any thread may call it. */
Comparison baseline_compare(const Baseline *baseline, const Result *result,
                            const MsDifficulty *difficulty);
