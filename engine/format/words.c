/* The words of a kit's text. */
#include "format/words.h"

#include <stdio.h>

#include "core/ascii.h"

const char *const ms_cause_words[MS_CAUSE_WORDS] = {"match", "beside", "blast", "exit", "bare"};
const char *const ms_can_words[MS_CAN_WORDS] = {"fall", "swap", "match"};
const char *const ms_color_trait_words[MS_COLOR_EACH + 1] = {"none", "painted", "each"};
const char *const ms_wear_words[MS_WEAR_ONE + 1] = {"once", "each", "one"};
const char *const ms_field_type_words[MS_FIELD_CHOICE + 1] = {"text", "number", "switch", "choice"};

const char *ms_reach_word(MsEffectKind kind, MsReach reach)
{
    static const char *const of_put[MS_REACH_COUNT] = {
        [MS_REACH_HERE] = "here",
        [MS_REACH_BESIDE] = "beside",
        [MS_REACH_BOARD] = "any",
    };
    static const char *const of_blast[MS_REACH_COUNT] = {
        [MS_REACH_BOARD] = "board",
        [MS_REACH_ROW] = "row",
        [MS_REACH_COLUMN] = "column",
        [MS_REACH_CROSS] = "cross",
    };
    return kind == MS_EFFECT_PUT ? of_put[reach] : of_blast[reach];
}

/* This list is final. A kit's thing wins over any later built-in, so no upgrade breaks a kit. */
bool ms_thing_name_is_reserved(const char *name)
{
    for (int thing = 0; thing <= MS_THING_HOMING; thing++)
        if (ms_equal_in_any_case(name, ms_thing_name(thing)))
            return true;
    return ms_equal_in_any_case(name, MS_SELF) || ms_equal_in_any_case(name, MS_OWN);
}

static bool is_letter(char character)
{
    return ms_lower_case(character) >= 'a' && ms_lower_case(character) <= 'z';
}

bool ms_thing_name_is_well_formed(const char *name)
{
    int length = 0;
    while (is_letter(name[length]) || ms_is_digit(name[length]) || name[length] == '-')
        length++;
    return is_letter(name[0]) && !name[length] && length <= MS_MAX_THING_NAME;
}

MsThingName ms_thing_name_of(const char *name)
{
    MsThingName copy = {""};
    snprintf(copy.text, sizeof copy.text, "%s", name);
    return copy;
}
