/* Where a pack uses each obstacle and special. It knows no widget. */
#pragma once

#include "editor/pack/pack.h"

typedef struct {
    MsKit *kit; /* a reference to one that has the thing, or NULL */
    MsThing thing;
    GArray *places; /* the int of each level that has it, rising */
    /* The most levels in a row that go without it once it has appeared, and the first of those. */
    int longest_gap, gap_start;
} MsThingUse;

/* An MsThingUse for each, in the order in which they first appear. The kits' things that never do
 * come last. Things of one name count as one. */
GArray *ms_thing_uses_of(MsPack *pack);
