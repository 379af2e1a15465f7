/* What the editor knows of a level from its path alone. */
#pragma once

#include "files/pack.h"

/* An absolute path for people: with its last folder or, if it lies within `folder`, with all from
 * that one down. `folder` may be NULL. */
char *ms_dup_short_path(const char *path, const char *folder);
