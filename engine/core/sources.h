/* Which things can come to lie on a level's board, and by what way. */
#pragma once

#include "core/level.h"

typedef enum {
    MS_SOURCE_PAINTED = 1 << 0,
    MS_SOURCE_DROPPED = 1 << 1,
    MS_SOURCE_PUT = 1 << 2, /* by an effect of a thing that has a source itself */
} MsSourceKind;

typedef struct {
    uint8_t of[MS_THING_LIMIT]; /* a bit for each MsSourceKind */
} MsSources;

/* What matches make, and the colours that are dealt or drawn, are not counted. */
void ms_sources_find(MsSources *sources, const MsLevel *level);

/* How many of its kit's things the level uses: those with a source, and those that a goal wants. */
int ms_sources_count_used(const MsSources *sources, const MsLevel *level);

/* Whether a thing that leaves by an exit has a source or is asked for. */
bool ms_level_uses_exits(const MsLevel *level);

/* What a name in the traits of `owner` stands for. MS_THING_DEALT is a piece of its own colour. */
MsThing ms_thing_meant(const MsKit *kit, MsThing owner, MsThingName name);
