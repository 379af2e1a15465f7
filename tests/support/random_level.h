/* Seeded random swap levels that mix every mechanic, for property tests.
 *
 * No level has a layer conflict, a portal loop or a painted match. Most can be dealt, and the rest
 * are there to test failure. A goal may be out of reach. Release with ms_level_free.
 */
#pragma once

#include "core/level.h"

/* From 1x1 to 16x16. The level's one seed is `seed`. */
MsLevel *random_level(uint32_t seed);

/* From 3x3 to 5x5, with at most four moves and modest goals, so that every line of play can be
 * searched and both verdicts are common. */
MsLevel *random_small_level(uint32_t seed);

/* The same two, with whatever else a level can have: mostly a random kit, and the rules, points,
 * walls, gravity, drops, spawns and tutorial that go with one. The tutorial mostly fits the seed.
 */
MsLevel *random_kit_level(uint32_t seed);
MsLevel *random_small_kit_level(uint32_t seed);
