/* A level's results as bytes. Only the engine that wrote them reads them, so their form is free to
 * change. */
#pragma once

#include "analysis/validation.h"

/* The games of the bot that plays for the level; none where they were not counted. */
typedef struct {
    int64_t games, wins;
} MsTally;

GBytes *ms_cache_entry_write(const MsValidation *validation, MsTally tally);

/* Any bytes give NULL, or a validation that is safe to use. */
MsValidation *ms_cache_entry_read(GBytes *bytes, MsTally *tally);
