/* A strict check of JSON's syntax, which finds where each value stands. cJSON alone would pass much
 * that is not JSON, and cannot say what is wrong with the rest. */
#pragma once

#include "core/findings.h"

/* Offsets in the text. A string's include its quotes. */
typedef struct {
    int start, end;
} MsSpan;

typedef struct {
    MsSpan value;
    MsSpan key; /* of the member that the value is, or else lies in; empty at the top */
} MsToken;

typedef struct {
    MsToken *tokens; /* one for each value, in the order in which they start; from malloc */
    int token_count;
    int fault; /* the offset of broken syntax */
} MsSyntax;

/* `text` has a terminator at `length`. At the first fault this appends one finding, without a line,
 * and returns false. */
bool ms_syntax_scan(MsSyntax *syntax, const char *text, int length, MsFindings *findings);

/* The size in bytes of the character or escape at `text`, within a string of sound syntax. */
int ms_syntax_character_size(const char *text);

/* The exact value of a number of sound syntax, if it is whole and has no more than 18 digits. */
bool ms_syntax_whole_number(const char *text, int64_t *value);
/* ... once its point is moved right by so many places. */
bool ms_syntax_scaled_number(const char *text, int places, int64_t *value);
