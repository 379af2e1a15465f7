/* The words of a kit's text, for its reader and its writer. An enum indexes each table. */
#pragma once

#include "core/kit.h"

#define MS_CLEAR_PREFIX "clear:"

enum {
    MS_CAUSE_WORDS = 5,
    MS_CAN_WORDS = 3,
    MS_REACH_COUNT = MS_REACH_CROSS + 1,
};

/* Word i of these two is the bit MS_CAUSE_MATCH << i, and MS_TRAIT_FALLS << i. */
extern const char *const ms_cause_words[MS_CAUSE_WORDS];
extern const char *const ms_can_words[MS_CAN_WORDS];

extern const char *const ms_color_trait_words[MS_COLOR_EACH + 1];
extern const char *const ms_wear_words[MS_WEAR_ONE + 1];
extern const char *const ms_field_type_words[MS_FIELD_CHOICE + 1];

/* NULL for a radius, and for a reach that such an effect cannot have. */
const char *ms_reach_word(MsEffectKind kind, MsReach reach);

/* Whether a kit cannot give a thing this name, in any letter case, because it means another. */
bool ms_thing_name_is_reserved(const char *name);

/* Whether it is up to 32 letters, digits and hyphens, and starts with a letter. */
bool ms_thing_name_is_well_formed(const char *name);

/* The name as a value. */
MsThingName ms_thing_name_of(const char *name);
