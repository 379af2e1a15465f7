/* Seeded random values, for random levels and kits. */
#pragma once

#include "core/level.h"
#include "core/random.h"

bool chance(MsRandom *random, int one_in);
int between(MsRandom *random, int low, int high);
/* ... or 0. */
int maybe_between(MsRandom *random, int low, int high);

/* Up to so many parts or awkward characters, or NULL. The caller frees it. */
char *any_text_of(MsRandom *random, const char *const *parts, int part_count, int longest);
char *any_text(MsRandom *random, int longest);

MsThing any_color(MsRandom *random);
int any_option_value(MsRandom *random, MsOption option);
MsThing any_thing(MsRandom *random, const MsKit *kit, MsMode mode, MsTrait trait);
