/* The canonical text of a level. */
#pragma once

#include "core/level.h"

/* The caller frees it. */
char *ms_level_write(const MsLevel *level);
