/* Copying a part of a level, and pasting it. */
#pragma once

#include "core/moving.h"

/* It counts cells from its own top left. */
typedef struct {
    MsBoard board;
    MsLayerSet layers; /* those that pasting replaces */
    int portal_count;
    MsPortal portals[MS_MAX_PORTALS];
} MsClip;

/* Both take an area that is on the board. Spawners and exits that follow from the board's shape
 * belong to no area, nor do the walls round it. A big thing that reaches out of it is cleared
 * whole, and is not copied. */
void ms_level_clear(MsLevel *level, MsArea area, MsLayerSet layers);
void ms_level_copy_area(const MsLevel *level, MsArea area, MsLayerSet layers, MsClip *clip);

/* As ms_level_flip of a level that is only the clip, with the mode and kit of `level`. The result
 * must fit an MsBoard. */
void ms_clip_flip(MsClip *clip, const MsLevel *level, MsFlip flip);

/* Takes a clip of the level's own mode and kit. */
void ms_level_paste(MsLevel *level, const MsClip *clip, MsCell corner);
