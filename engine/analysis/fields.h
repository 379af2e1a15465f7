/* Checks a level's "meta" against the "fields" of its kit. */
#pragma once

#include "core/level.h"

/* Adds a bad-field for each value of the wrong type, and each required one that is missing or null.
 * Keys that no field describes are the game's own affair. */
void ms_check_fields(const MsLevel *level, MsFindings *findings);

/* A "meta" with just the fields that the kit requires, or NULL where there are none. Each has its
 * value in `example`, which may be NULL, if that fits, and else a blank one. Release with free. */
char *ms_required_meta(const MsKit *kit, const char *example);
