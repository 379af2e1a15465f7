/* A source as the reader sees it: its text, its lines and its tree. */
#pragma once

#include "format/source.h"
#include "format/syntax.h"

struct MsSource {
    char *text; /* terminated, and without a byte order mark */
    int length;
    int *line_starts;
    int line_count;
    MsJson *root; /* NULL where the syntax is broken. */
};

/* A text of any size below 2 GiB, still without its tree. */
MsSource *ms_source_new(const char *text, size_t length);

/* The offset of a string's character, counting from 0, or else of its closing quote. */
int ms_source_character_offset(const MsSource *source, const MsJson *string, int index);

/* Gives the finding the line and column of the offset. */
void ms_source_point(const MsSource *source, int offset, MsFinding *finding);
