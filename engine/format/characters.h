/* The characters of a user's text, treated the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/ascii.h"

enum {
    MS_MOST_QUOTED = 40 /* characters */
};

/* A short piece of a message. */
typedef struct {
    char text[MS_MOST_QUOTED * 6 + 80];
} MsPhrase;

/* The size in bytes of the character that starts the terminated `text`, or 0 if it is not UTF-8. */
int ms_utf8_decode(const char *text, uint32_t *character);
/* Writes up to four bytes, and returns how many. */
int ms_utf8_encode(uint32_t character, char *bytes);
int ms_utf8_count(const char *text, size_t length);
/* What follows the first `count` characters of a text that has so many. */
const char *ms_utf8_skip(const char *text, int count);

/* Controls, and characters that look like a space or like nothing. */
bool ms_is_invisible(uint32_t character);

/* A move list in UTF-8, with one space between its words in place of any white space and commas.
 * The caller frees it. */
char *ms_tidy_move_list(const char *text);

/* UTF-8 made fit for a message: cut short, and with invisible characters as escapes. */
MsPhrase ms_excerpt(const char *text, size_t length);
/* The same for just the first character. */
MsPhrase ms_excerpt_character(const char *text);

/* How many slips of the keyboard turn `known` into `typed`, or INT_MAX if it is another word. */
int ms_name_distance(const char *typed, const char *known);

/* A copy of the path with "/" for each "\", as Windows has it. The caller frees it. */
char *ms_tidy_path(const char *path);
