/* What "Effects" hands to the one effect that has a file of its own. */
#pragma once

#include "reference/swap/rules.h"

typedef struct {
    RefThing thing; /* as it lay when the effects began */
    bool present;   /* it acts in `onTurn`, and has not been replaced */
} RefActor;

/* One time that effects run. */
typedef struct {
    RefSwap *game;
    int choices_made;
    bool has_put;
} RefRun;

/* Several actors, which have one name, act as one. */
void ref_put(RefRun *run, const MsEffect *effect, RefActor *actors, int count);
