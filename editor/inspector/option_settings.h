/* What rules and points are called, and their settings in the shape that the table wants. */
#pragma once

#include "editor/inspector/settings.h"

/* The texts go through _(). An option with two values and no `choices` is a check box, so its title
 * states what the second value means. */
typedef struct {
    const char *title, *help;
    bool common;            /* a level shows it without unfolding */
    const char *choices[3]; /* from its lowest value */
} MsOptionWording;

const MsOptionWording *ms_option_wording(MsOption option);

bool ms_has_option(const MsLevel *level, int index);
MsRange ms_option_range(const MsLevel *level, int index);
int64_t ms_get_option(const MsLevel *level, int index);
const char *ms_set_option(MsLevel *level, int index, int64_t value);

bool ms_has_option_choice(const MsLevel *level, int index);
const char *ms_option_choice(const MsLevel *level, int index, int value);

bool ms_has_kit_option(const MsLevel *level, int index);
int64_t ms_get_option_from_kit(const MsLevel *level, int index);
const char *ms_set_option_from_kit(MsLevel *level, int index, int64_t value);
