/* The course of the win rate over a run of levels. */
#include "editor/shaping/profile.h"

#include <glib.h>
#include <math.h>

/* From the top of a tooth or a wave to its bottom. Players would not feel much less. */
static const double swing = 0.2;

static double between(double first, double last, int index, int count)
{
    return first + (last - first) * index / MAX(count - 1, 1);
}

/* Where the curve falls far enough, its ends are the top of the first tooth and the bottom of the
 * last. Otherwise the teeth stand around them. */
static double saw_tooth(MsProfile profile, int index, int count)
{
    int teeth = (count + profile.period - 1) / profile.period;
    if (teeth == 1)
        return between(profile.first, profile.last, index, count);
    double fall = profile.first - profile.last;
    double depth = MAX(swing, 0.6 * fall); /* or a steep fall would swallow the breathers */
    double inset = CLAMP(fall, 0, depth) / 2;
    double middle =
        between(profile.first - inset, profile.last + inset, index / profile.period, teeth);
    return between(middle + depth / 2, middle - depth / 2, index % profile.period, profile.period);
}

static double exact_rate(MsProfile profile, int index, int count)
{
    double slope = between(profile.first, profile.last, index, count);
    switch (profile.shape) {
    case MS_PROFILE_SLOPE:
        return slope;
    case MS_PROFILE_SAW_TOOTH:
        return saw_tooth(profile, index, count);
    case MS_PROFILE_WAVE:
        return slope - swing / 2 * sin(2 * G_PI * index / MAX(profile.period, 3));
    default:
        return profile.first;
    }
}

double ms_profile_rate(MsProfile profile, int index, int count)
{
    return round(100 * CLAMP(exact_rate(profile, index, count), 0, 1)) / 100;
}
