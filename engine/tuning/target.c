/* The targets that go with a wanted win rate. */
#include "tuning/target.h"

#include <glib.h>
#include <math.h>

enum {
    WIDEST_BAND = 40 /* a target that is wider only says "at least" or "at most" */
};

static MsTargetRange range_around(double win_rate)
{
    int percent = (int)round(100 * win_rate);
    return (MsTargetRange){MAX(percent - MS_TUNING_TOLERANCE, 0),
                           MIN(percent + MS_TUNING_TOLERANCE, 100)};
}

static void set_target(MsLevel *level, MsTargetRange range)
{
    level->has_target = true;
    level->target_low = range.low;
    level->target_high = range.high;
}

void ms_level_aim_at(MsLevel *level, double win_rate)
{
    set_target(level, range_around(win_rate));
}

MsTargetRange ms_target_around(const MsLevel *level, double win_rate)
{
    int width = level->has_target ? level->target_high - level->target_low : 0;
    if (width <= 2 * MS_TUNING_TOLERANCE || width > WIDEST_BAND)
        return range_around(win_rate);
    int low = CLAMP((int)round(100 * win_rate) - width / 2, 0, 100 - width);
    return (MsTargetRange){low, low + width};
}

void ms_level_move_target(MsLevel *level, double win_rate)
{
    set_target(level, ms_target_around(level, win_rate));
}
