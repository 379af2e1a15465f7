/* A source as the reader sees it: cJSON's tree, and the text behind each node. */
#pragma once

#include <cJSON.h>

#include "format/source.h"
#include "format/syntax.h"

struct MsSource {
    char *text; /* terminated, and without a byte order mark */
    int length;
    int *line_starts;
    int line_count;
    MsSyntax syntax;
    cJSON *root; /* NULL where the syntax is broken. Read a number from its text, not its node. */
};

const MsToken *ms_source_token(const MsSource *source, const cJSON *node);

/* The offset of a string's character, counting from 0, or else of its closing quote. */
int ms_source_character_offset(const MsSource *source, const cJSON *string, int index);

/* Gives the finding the line and column of the offset. */
void ms_source_point(const MsSource *source, int offset, MsFinding *finding);

/* The first member with this name in any letter case. NULL if it is null, or `object` is none. */
const cJSON *ms_json_member(const cJSON *object, const char *name);
/* ... even if it is null. */
const cJSON *ms_json_member_or_null(const cJSON *object, const char *name);

/* Whether the node is this word, in any letter case. */
bool ms_json_is_word(const cJSON *node, const char *word);

/* Negative, zero or positive as `a` starts before, with or after `b`. */
int ms_json_compare_order(const cJSON *a, const cJSON *b);
