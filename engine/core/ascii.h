/* Letter case and digits, which unlike those of <ctype.h> are the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool ms_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline char ms_lower_case(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
}

/* What follows `prefix` in `text`, in any letter case; NULL where the text starts otherwise. */
static inline const char *ms_skip_prefix(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (ms_lower_case(*text) != ms_lower_case(*prefix))
            return NULL;
    return text;
}

static inline bool ms_equal_in_any_case(const char *text, const char *other)
{
    const char *rest = ms_skip_prefix(text, other);
    return rest && *rest == '\0';
}

/* Reads a text that is nothing but the digits of a number of 32 bits. */
static inline bool ms_parse_count(const char *digits, uint32_t *count)
{
    uint64_t value = 0;
    const char *digit = digits;
    for (; ms_is_digit(*digit) && value <= UINT32_MAX; digit++)
        value = 10 * value + (uint64_t)(*digit - '0');
    *count = (uint32_t)value;
    return digit > digits && *digit == '\0' && value <= UINT32_MAX;
}
