/* What a level that is made in the editor starts as. */
#include "editor/document/new_level.h"

enum {
    LARGEST_ROLL = 999999
};

uint32_t ms_roll_seed(void)
{
    return (uint32_t)g_random_int_range(1, LARGEST_ROLL + 1);
}

MsLevel *ms_new_level(MsMode mode)
{
    const MsSizeLimits *limits = ms_size_limits(mode);
    MsLevel *level = ms_level_new_starter(mode, limits->new_width, limits->new_height);
    level->seeds[0] = ms_roll_seed();
    return level;
}
