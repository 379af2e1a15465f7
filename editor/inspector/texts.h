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
char *ms_format_tutorial_text(const MsLevel *level, int index);
char *ms_parse_tutorial_text(MsLevel *level, int index, const char *text);

/* Parts of the settings in other files. A complaint is NULL where all is well. */
char *ms_complain_of_length(const char *text, int most);
char *ms_format_cells(const MsLevel *level, const MsCellSet *cells);
char *ms_parse_cells(const MsLevel *level, MsCellSet *cells, const char *text);

/* The text without the spaces and commas that a person may put between letters. */
char *ms_dup_letters(const char *text);
