/* Finds which level of this run each level of an earlier run is. */
#pragma once

#include "files/pack.h"

/* Both arrays hold MsPackEntry pointers. The earlier paths are as they were typed then, in a folder
 * that is not known: the working folder is tried first, and then `folder`.
 *
 * Returns a table from the path of a present level to its earlier entry, and uses no entry twice.
 * It borrows both. */
GHashTable *pair_levels(const GPtrArray *present, const GPtrArray *earlier, const char *folder);
