/* Keeps verdicts and win rates in a folder, a file for each. A file is named by all that its result
 * depends on, so none is ever out of date, and programs can share the folder. Any thread may call
 * these. */
#pragma once

#include "analysis/cache_entry.h"

/* Differs between any two versions of the engine's source. */
extern const char ms_engine_digest[];

/* Where the result of validating the level in this way would be. Each `program` has results of its
 * own, since each keeps what it needs. The caller frees it. */
char *ms_cache_path(const char *folder, const char *program, const MsLevel *level,
                    const MsValidationOptions *options);

/* NULL where the file is absent or damaged. `tally` may be NULL. */
MsValidation *ms_cache_load(const char *path, MsTally *tally);

/* A failure is not told, since it only costs time. */
void ms_cache_store(const char *path, const MsValidation *validation, MsTally tally);

/* Removes the results that nobody has loaded for so many days. */
void ms_cache_prune(const char *folder, int days);
