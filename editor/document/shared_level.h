/* A level that never changes again, which widgets and jobs can hold without a copy each. */
#pragma once

#include "cleanup.h"

/* Takes a level, and gives bytes that own it. g_bytes_get_data is the way back. */
static inline GBytes *ms_level_share(MsLevel *level)
{
    return g_bytes_new_with_free_func(level, sizeof *level, (GDestroyNotify)ms_level_free, level);
}
