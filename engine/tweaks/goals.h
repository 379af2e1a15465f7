/* The counts that a level's goals have, and may have. */
#pragma once

#include "analysis/difficulty.h"

/* How many a goal asks for, with "all" as the number that it stands for at the start. */
int32_t ms_goal_count(const MsLevel *level, MsThing goal);

/* The highest count that the level could meet, or MS_MAX_GOAL where that is not known. */
int32_t ms_goal_most(const MsLevel *level, MsThing goal);

/* "all" can go no higher, and no count means the same as all of a thing that spreads. */
bool ms_goal_can_change(const MsLevel *level, MsThing goal, bool easier);

/* Lowers each goal that asks for more than the level can give. */
void ms_lower_goals_to_supply(MsLevel *level);

/* A designer changes a score of 18,000 by 2,000, and not by 1,837. It is at least 1. */
int ms_round_step(int64_t step);

/* The mean share of the goals that the level's games met; below 0 where the goals grow. */
double ms_goal_progress(const MsLevel *level, const MsDifficulty *difficulty);
