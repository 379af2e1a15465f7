/* The settings of drops and of spawns, in the shape that the table of settings wants. */
#pragma once

#include "cleanup.h"

const char *ms_add_drop(MsLevel *level, int index, int64_t value);
const char *ms_remove_drop(MsLevel *level, int index, int64_t value);
const char *ms_drop_piece_choice(const MsLevel *level, int index, int value);
const char *ms_set_drop_piece(MsLevel *level, int index, int64_t value);
bool ms_drop_takes_color(const MsLevel *level, int index);
const char *ms_drop_color_choice(const MsLevel *level, int index, int value);

/* A drop either comes `every` so many moves, or replaces new pieces. */
bool ms_drop_counts_moves(const MsLevel *level, int index);
bool ms_drop_replaces(const MsLevel *level, int index);
int64_t ms_get_drop_replaces(const MsLevel *level, int index);
const char *ms_set_drop_replaces(MsLevel *level, int index, int64_t value);
const char *ms_set_drop_at_least(MsLevel *level, int index, int64_t value);
const char *ms_set_drop_nth(MsLevel *level, int index, int64_t value);
const char *ms_set_drop_first(MsLevel *level, int index, int64_t value);
char *ms_format_drop_chance(const MsLevel *level, int index);
char *ms_parse_drop_chance(MsLevel *level, int index, const char *text);
char *ms_format_drop_at(const MsLevel *level, int index);
char *ms_parse_drop_at(MsLevel *level, int index, const char *text);

const char *ms_add_spawn(MsLevel *level, int index, int64_t value);
const char *ms_remove_spawn(MsLevel *level, int index, int64_t value);
char *ms_format_spawn_at(const MsLevel *level, int index);
char *ms_parse_spawn_at(MsLevel *level, int index, const char *text);
char *ms_format_spawn_first(const MsLevel *level, int index);
char *ms_parse_spawn_first(MsLevel *level, int index, const char *text);

/* The index of these is a spawn's times MS_COLOR_COUNT, plus a colour's place from red. */
int64_t ms_get_spawn_weight(const MsLevel *level, int index);
int64_t ms_get_spawn_dealt(const MsLevel *level, int index);
const char *ms_set_spawn_weight(MsLevel *level, int index, int64_t value);
