/* A dial for the count of each goal. */
#include <math.h>

#include "tuning/dials.h"
#include "tweaks/goals.h"

enum {
    STEPS_IN_A_COUNT = 50
};

/* "All but two" is another idea than "all", so it costs more than another number does. */
static const double count_fee = 0.05, all_fee = 0.25;

/* Colours that are wanted equally often stay so. */
static bool go_together(const MsLevel *level, MsThing goal, MsThing other)
{
    return goal == other || (ms_thing_is_color(goal) && ms_thing_is_color(other) &&
                             level->goals[goal] == level->goals[other]);
}

static bool has_dial_already(const MsLevel *level, MsThing goal)
{
    for (MsThing other = MS_THING_RED; other < goal && ms_thing_is_color(other); other++)
        if (go_together(level, goal, other))
            return true;
    return false;
}

/* The next multiple of a round step. */
static int64_t next_count(int64_t count, int way)
{
    int64_t step = ms_round_step(count / STEPS_IN_A_COUNT);
    return way == MS_HARDER ? (count / step + 1) * step : (count - 1) / step * step;
}

static void add_notches(MsDial *dial, const MsLevel *level, MsThing goal, int way)
{
    int64_t own = ms_goal_count(level, goal), most = ms_goal_most(level, goal);
    double fee = level->goals[goal] == MS_GOAL_ALL || own == most ? all_fee : count_fee;
    if (!ms_goal_can_change(level, goal, way == MS_EASIER))
        return;
    int64_t highest = way == MS_HARDER ? most : own;
    for (int64_t count = next_count(own, way); count >= 1 && count <= highest;
         count = next_count(count, way)) {
        GArray *tweaks = ms_dial_extend(dial, way, fee + fabs(log(ms_ratio(count, own))));
        MS_FOR_EACH_THING (other, level->kit) {
            MsTweak tweak = {.kind = MS_TWEAK_GOAL, .thing = other, .amount = (int)(count - own)};
            if (go_together(level, goal, other))
                g_array_append_val(tweaks, tweak);
        }
    }
}

void ms_add_goal_dials(MsDials *dials)
{
    const MsLevel *level = dials->level;
    MS_FOR_EACH_THING (goal, level->kit) {
        if (level->goals[goal] == 0 || has_dial_already(level, goal))
            continue;
        MsDial *dial = ms_dials_add(dials, MS_LEVER_GOALS, false);
        add_notches(dial, level, goal, MS_EASIER);
        add_notches(dial, level, goal, MS_HARDER);
    }
}
