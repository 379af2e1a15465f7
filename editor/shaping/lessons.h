/* The levels from which the editor's generator learns a style. */
#pragma once

#include "editor/pack/pack.h"

typedef struct {
    GPtrArray *levels; /* the pack's, each from ms_level_share */
    char *samples;     /* a folder of more, for a pack that has too few; or NULL */
    MsLevel *like;     /* whose kit those get */
} MsLessons;

/* The pack's levels that have the mode and kit of `like`. `left_out` may be NULL. */
MsLessons *ms_lessons_new(MsPack *pack, const MsLevel *like, const MsPackLevel *left_out);
void ms_lessons_free(MsLessons *lessons);

/* The work of a job, from an MsLessons to an MsStyle. */
gpointer ms_lessons_learn(gpointer lessons, GCancellable *cancellable);
