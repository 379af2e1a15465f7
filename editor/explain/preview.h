/* An edit as the board shows it before it is made. */
#pragma once

#include "tweaks/tweak.h"

typedef struct {
    MsLevel *level; /* edited */
    MsBoard *deal;  /* NULL where it cannot be dealt */
    MsCellSet cells;
    char *caption;
} MsPreview;

MsPreview *ms_preview_new(const MsTweak *tweak, const MsLevel *level, uint32_t seed);
void ms_preview_free(MsPreview *preview);
