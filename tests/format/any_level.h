/* Seeded random levels of both modes that use every key up to its limits. Unlike those of
 * support/random_level.h they make no sense as designs: they are for reading and writing. */
#pragma once

#include "core/level.h"

MsLevel *any_level(uint32_t seed);
