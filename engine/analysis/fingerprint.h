/* A digest that is equal for levels that play the same. */
#pragma once

#include "core/digest.h"
#include "core/level.h"

/* Covers all that affects play: not the name, notes, meta, $schema, solutions, target or ignore. */
MsDigest ms_level_fingerprint(const MsLevel *level);
