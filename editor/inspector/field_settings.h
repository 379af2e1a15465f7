/* The settings for a kit's fields, which edit keys of the level's "meta", in the shape that the
 * table of settings wants. Each index is a field's. All else in "meta" keeps its order and its
 * spelling. */
#pragma once

#include "editor/inspector/settings.h"

typedef enum {
    MS_FIELD_UNSET,
    MS_FIELD_SOUND,
    MS_FIELD_WRONG, /* of another type, or none of the choices */
} MsFieldState;

MsFieldState ms_field_state(const MsLevel *level, int index);

/* A text as it reads, and any other value as "meta" spells it. A blank removes the key. */
char *ms_format_field(const MsLevel *level, int index);
char *ms_parse_field(MsLevel *level, int index, const char *text);

/* The same for a table, in which a choice has no quotation marks either. */
char *ms_field_as_shown(const MsLevel *level, int index);

/* MS_BLANK while "meta" has neither true nor false. */
int64_t ms_get_field_switch(const MsLevel *level, int index);
const char *ms_set_field_switch(MsLevel *level, int index, int64_t value);

/* The choices count from 1, and 0 is none of them. */
MsRange ms_field_choice_range(const MsLevel *level, int index);
const char *ms_field_choice(const MsLevel *level, int index, int value);
int64_t ms_get_field_choice(const MsLevel *level, int index);
const char *ms_set_field_choice(MsLevel *level, int index, int64_t value);
