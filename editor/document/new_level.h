/* What a level that is made in the editor starts as. */
#pragma once

#include "cleanup.h"

/* A random seed that is short enough to read out to a colleague. */
uint32_t ms_roll_seed(void);

/* The mode's starter at its usual size, with a seed of its own, so that the levels of a pack do not
 * all open with the same deal. */
MsLevel *ms_new_level(MsMode mode);
