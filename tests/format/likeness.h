/* Compares kits field by field, so that no test trusts the writer to tell them apart. */
#pragma once

#include "core/level.h"

bool same_kits(const MsKit *a, const MsKit *b);

/* The kit, the options that the level gives itself, the spawns and the tutorial. */
bool same_kit_keys(const MsLevel *a, const MsLevel *b);
