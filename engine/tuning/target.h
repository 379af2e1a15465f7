/* The targets that go with a wanted win rate, which is from 0 to 1. */
#pragma once

#include "core/level.h"

/* A tuned level counts as reached within this many points of the wanted rate. */
enum {
    MS_TUNING_TOLERANCE = 5
};

typedef struct {
    int low, high; /* percent */
} MsTargetRange;

/* Gives the level the target that a tuning to this rate meets. */
void ms_level_aim_at(MsLevel *level, double win_rate);

/* The same, but a wider target that the level has keeps its width, and stops at 0 or 100. */
MsTargetRange ms_target_around(const MsLevel *level, double win_rate);
void ms_level_move_target(MsLevel *level, double win_rate);
