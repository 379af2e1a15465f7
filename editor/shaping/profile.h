/* The course of the win rate over a run of levels. It is a plain value. */
#pragma once

typedef enum {
    MS_PROFILE_SLOPE,
    /* Each tooth grows harder, and the next starts with a breather:
     *
     *     80% \
     *          \  \
     *           \  \  \
     *               \  \
     *     30%           \
     */
    MS_PROFILE_SAW_TOOTH,
    MS_PROFILE_WAVE,
    MS_PROFILE_FLAT,
} MsProfileShape;

typedef struct {
    MsProfileShape shape;
    double first, last; /* from 0 to 1; a flat one has only the first */
    int period;         /* the levels in a tooth or a wave, from 2 */
} MsProfile;

/* The rate of one of `count` levels, as a whole percentage from 0 to 1. */
double ms_profile_rate(MsProfile profile, int index, int count);
