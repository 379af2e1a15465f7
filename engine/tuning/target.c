/* The targets that go with a wanted win rate. */
#include "tuning/target.h"

#include <glib.h>
#include <math.h>

/* Near 0 and 100 it narrows, so that its middle, which tuning aims for, stays the wanted rate. */
static MsTargetRange range_around(double win_rate, int reach)
{
    int percent = (int)round(100 * win_rate);
    reach = MIN(reach, MAX(MIN(percent, 100 - percent), MS_TUNING_TOLERANCE));
    return (MsTargetRange){MAX(percent - reach, 0), MIN(percent + reach, 100)};
}

static void set_target(MsLevel *level, MsTargetRange range)
{
    level->has_target = true;
    level->target_low = range.low;
    level->target_high = range.high;
}

void ms_level_aim_at(MsLevel *level, double win_rate)
{
    set_target(level, range_around(win_rate, MS_TUNING_TOLERANCE));
}

/* One that ends at 0 or 100 was cut off there, or is open on that side, so it has no width to keep.
 */
MsTargetRange ms_target_around(const MsLevel *level, double win_rate)
{
    bool has_width = level->has_target && level->target_low > 0 && level->target_high < 100;
    return range_around(win_rate, has_width ? (level->target_high - level->target_low + 1) / 2
                                            : MS_TUNING_TOLERANCE);
}

void ms_level_move_target(MsLevel *level, double win_rate)
{
    set_target(level, ms_target_around(level, win_rate));
}
