/* Checks a level's "meta" against the "fields" of its kit. */
#pragma once

#include "core/level.h"

/* Adds a bad-field for each value of the wrong type, and each required one that is missing or null.
 * Keys that no field describes are the game's own affair. */
void ms_check_fields(const MsLevel *level, MsFindings *findings);
