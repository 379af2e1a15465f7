/* Finds the levels of a pack that play the same as an earlier one. */
#pragma once

#include "cleanup.h"

/* The first path at which each fingerprint was seen. It keeps no levels. */
typedef struct MsDuplicates MsDuplicates;

MsDuplicates *ms_duplicates_new(void);
void ms_duplicates_free(MsDuplicates *duplicates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsDuplicates, ms_duplicates_free)

/* Takes a pack's levels in order. One that ignores `duplicate-level` is a copy on purpose, and
 * takes no part. */
void ms_duplicates_add(MsDuplicates *duplicates, const MsLevel *level, const char *path);

/* Appends a `duplicate-level` finding if the first level that plays like this one is another file.
 * Threads may call it at the same time, once all levels are added. */
void ms_duplicates_check(const MsDuplicates *duplicates, const MsLevel *level, const char *path,
                         MsFindings *findings);
