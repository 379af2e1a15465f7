/* The escapes within JSON's strings. */
#pragma once

#include <stddef.h>

/* The UTF-16 unit of a \u escape at `text`, or -1. */
long ms_escaped_unit(const char *text);

/* The size in bytes of the character or escape at `text`. It is 0 for an escape that JSON does not
 * have, and for half a surrogate pair. */
int ms_escaped_character_size(const char *text);

/* What stands between the quotes of a sound string, as UTF-8. The caller frees it. */
char *ms_unescape(const char *text, size_t length);
