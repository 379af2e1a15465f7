/* A selection that was pasted or moved, and so lies over the board: what it covers comes back when
 * it moves on. */
#pragma once

#include "core/clip.h"
#include "core/moving.h"

typedef struct {
    MsLevel *ground; /* as it was before; NULL where nothing floats */
    MsArea source;   /* the part of the ground that was lifted; empty for a paste */
    MsClip clip;     /* what was pasted */
    MsFlip flip;
    MsArea place;     /* where it last landed */
    MsArea crosswise; /* where it lay before its last rotation; empty once it has moved */
} MsFloating;

/* Both start afresh, and copy the level. */
void ms_floating_lift(MsFloating *self, const MsLevel *level, MsArea area);
void ms_floating_paste(MsFloating *self, const MsLevel *level, const MsClip *clip);

/* Flips the part about its middle, and returns where it is to land. It must fit the board. */
MsArea ms_floating_flip(MsFloating *self, MsFlip flip);

/* A new level with the part at `place`, which has the part's size and is on the board. */
MsLevel *ms_floating_land(MsFloating *self, MsArea place);

void ms_floating_clear(MsFloating *self);
