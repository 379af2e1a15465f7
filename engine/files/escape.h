/* Keeps users' text as text. Whatever bytes go in, valid UTF-8 comes out, in which nothing can be
 * taken for a command: characters that cannot be shown are spelt out, as in "\x1b". */
#pragma once

#include <glib.h>

/* The caller frees each result. */
char *ms_escape_terminal(const char *text);

/* For HTML and XML, in content or in a quoted attribute. */
char *ms_escape_markup(const char *text);

/* A whole field, quotes included, that no spreadsheet takes for a formula. */
char *ms_escape_csv(const char *text);

/* For GitHub's workflow commands. */
char *ms_escape_annotation_message(const char *text);
char *ms_escape_annotation_property(const char *text);

/* For a whole JSON text from cJSON, which lets invalid bytes and some control characters pass. */
char *ms_escape_printed_json(const char *json);

/* The columns that valid UTF-8 takes on a terminal. */
int ms_text_width(const char *text);
