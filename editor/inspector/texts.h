/* The settings that are typed as text, in the shape that the table of settings wants. */
#pragma once

#include "cleanup.h"

char *ms_format_name(const MsLevel *level, int index);
char *ms_parse_name(MsLevel *level, int index, const char *text);
char *ms_format_notes(const MsLevel *level, int index);
char *ms_parse_notes(MsLevel *level, int index, const char *text);
char *ms_format_seeds(const MsLevel *level, int index);
char *ms_parse_seeds(MsLevel *level, int index, const char *text);
char *ms_format_sequence(const MsLevel *level, int index);
char *ms_parse_sequence(MsLevel *level, int index, const char *text);
char *ms_format_drop_at(const MsLevel *level, int index);
char *ms_parse_drop_at(MsLevel *level, int index, const char *text);
