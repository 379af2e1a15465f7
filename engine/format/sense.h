/* The combinations of traits that make no sense, which the engine trusts that no kit has. */
#pragma once

#include "core/things.h"

typedef struct {
    const char *key;   /* the trait to blame; NULL where all is well */
    const char *cause; /* with its cure, in the user's language */
} MsNonsense;

/* The first such fault of a kit's thing. What its effects put is not looked at. */
MsNonsense ms_find_nonsense(const MsThingInfo *thing);
