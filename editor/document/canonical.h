/* Levels as their canonical text, by which the editor tells one from another. */
#pragma once

#include "files/level_file.h"

/* Whether the two would be saved as the same text. NULL equals only NULL. */
bool ms_levels_equal(const MsLevel *a, const MsLevel *b);

/* What loading would give, had the level been saved. */
MsLevelFile *ms_level_file_holding(const MsLevel *level);
