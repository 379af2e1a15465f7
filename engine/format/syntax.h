/* A strict reader of JSON's syntax. It keeps where each value stands and names the cause of each
 * fault, which no common library does, and it leaves the engine with no need but libc. */
#pragma once

#include "core/findings.h"
#include "format/tree.h"

/* `text` has a terminator at `length`. At the first fault this appends one finding, without a line,
 * sets `fault` to its offset and returns NULL. */
MsJson *ms_syntax_scan(const char *text, int length, MsFindings *findings, int *fault);

/* The exact value of a number of sound syntax, if it is whole and has no more than 18 digits. */
bool ms_syntax_whole_number(const char *text, int64_t *value);
/* The same after its decimal point is moved right by so many places. */
bool ms_syntax_scaled_number(const char *text, int places, int64_t *value);
