/* A digest that is equal for levels that play the same. */
#pragma once

#include "core/digest.h"
#include "core/level.h"

/* Covers all that affects play: not the name, notes, meta, $schema, solutions, target or ignore. */
MsDigest ms_level_fingerprint(const MsLevel *level);

/* A fingerprint to store, in hexadecimal. It is the same on every platform and in every release. */
typedef struct {
    char text[33];
} MsStamp;

/* Equal for levels on which a seed and moves give the same game, so it leaves out the list of seeds
 * and the stars. Saves and records carry it. */
MsStamp ms_level_stamp(const MsLevel *level);
