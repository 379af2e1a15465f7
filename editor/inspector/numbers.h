/* The settings that are numbers but no plain member of a level, in the shape that the table of
 * settings wants. A setter is only called with a new value within the setting's range. */
#pragma once

#include "cleanup.h"

/* Whether the number is that of a thing with this trait, in the level's kit and mode. */
bool ms_level_offers(const MsLevel *level, int number, MsTrait trait);

int64_t ms_get_mode(const MsLevel *level, int index);
const char *ms_set_mode(MsLevel *level, int index, int64_t value);
const char *ms_set_width(MsLevel *level, int index, int64_t value);
const char *ms_set_height(MsLevel *level, int index, int64_t value);
const char *ms_set_well_height(MsLevel *level, int index, int64_t value);
int64_t ms_get_timed(const MsLevel *level, int index);
const char *ms_set_timed(MsLevel *level, int index, int64_t value);

/* For settings that only do something, and so have no value. */
int64_t ms_get_nothing(const MsLevel *level, int index);
const char *ms_replace_last_seed(MsLevel *level, int index, int64_t value);
const char *ms_add_seed(MsLevel *level, int index, int64_t value);
const char *ms_shorten_tutorial(MsLevel *level, int index, int64_t value);
const char *ms_remove_tutorial(MsLevel *level, int index, int64_t value);

/* For settings that apply only while their item is there, and can only remove it. */
int64_t ms_get_present(const MsLevel *level, int index);
const char *ms_remove_solution(MsLevel *level, int index, int64_t value);

int64_t ms_get_dealt(const MsLevel *level, int index);
const char *ms_set_weight(MsLevel *level, int index, int64_t value);
int64_t ms_get_goal(const MsLevel *level, int index);
const char *ms_set_goal(MsLevel *level, int index, int64_t value);
const char *ms_set_goal_count(MsLevel *level, int index, int64_t value);
int64_t ms_get_goal_all(const MsLevel *level, int index);
const char *ms_set_goal_all(MsLevel *level, int index, int64_t value);
int64_t ms_get_star(const MsLevel *level, int index);
const char *ms_set_star(MsLevel *level, int index, int64_t value);
int64_t ms_get_target_low(const MsLevel *level, int index);
const char *ms_set_target_low(MsLevel *level, int index, int64_t value);
int64_t ms_get_target_high(const MsLevel *level, int index);
const char *ms_set_target_high(MsLevel *level, int index, int64_t value);
bool ms_has_target(const MsLevel *level, int index);
int64_t ms_get_target_bot(const MsLevel *level, int index);
const char *ms_set_target_bot(MsLevel *level, int index, int64_t value);
int64_t ms_get_ignored(const MsLevel *level, int index);
const char *ms_toggle_ignored(MsLevel *level, int index, int64_t value);
