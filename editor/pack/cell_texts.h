/* A level's values as single lines, in the shape that the table of columns wants. Any thread may
 * call these. */
#pragma once

#include "cleanup.h"

/* `key` is that of a field. A parser takes a line with no space around it, and returns NULL or a
 * complaint, after which the level is only good for freeing. Release both results with g_free. */
typedef char *(*MsCellFormatter)(const MsLevel *level, const char *key);
typedef char *(*MsCellParser)(MsLevel *level, const char *key, const char *text);

char *ms_format_name_cell(const MsLevel *level, const char *key);
char *ms_format_size_cell(const MsLevel *level, const char *key);
char *ms_format_limit_cell(const MsLevel *level, const char *key);
char *ms_format_colors_cell(const MsLevel *level, const char *key);
char *ms_format_goals_cell(const MsLevel *level, const char *key);
char *ms_format_target_cell(const MsLevel *level, const char *key);
char *ms_format_field_cell(const MsLevel *level, const char *key);

char *ms_parse_name_cell(MsLevel *level, const char *key, const char *text);
char *ms_parse_limit_cell(MsLevel *level, const char *key, const char *text);
char *ms_parse_colors_cell(MsLevel *level, const char *key, const char *text);
char *ms_parse_goals_cell(MsLevel *level, const char *key, const char *text);
char *ms_parse_target_cell(MsLevel *level, const char *key, const char *text);
char *ms_parse_field_cell(MsLevel *level, const char *key, const char *text);
