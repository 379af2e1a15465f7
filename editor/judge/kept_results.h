/* The editor's verdicts and win rates, kept from one run to the next. `cache` is a folder, or NULL
 * to keep none. Any thread may call these. */
#pragma once

#include "analysis/rate.h"
#include "analysis/validation.h"

/* For a level that was judged fully. */
void ms_results_keep(const char *cache, const MsLevel *level, const MsValidation *validation,
                     MsRate rate);

/* NULL where none are kept. As from a fresh proof, the findings say nothing yet of the level's
 * target or its pictures. */
MsValidation *ms_results_recall(const char *cache, const MsLevel *level, MsRate *rate);
