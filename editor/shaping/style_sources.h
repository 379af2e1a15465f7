/* The levels from which the editor's generator learns a style. */
#pragma once

#include "editor/pack/pack.h"

typedef struct {
    GPtrArray *levels; /* the pack's, each from ms_level_share */
    char *samples;     /* a folder of more, for a pack that has too few; or NULL */
    MsLevel *like;     /* whose kit those get */
} MsStyleSources;

/* The pack's levels that have the mode and kit of `like`. `left_out` may be NULL. */
MsStyleSources *ms_style_sources_new(MsPack *pack, const MsLevel *like,
                                     const MsPackLevel *left_out);
void ms_style_sources_free(MsStyleSources *sources);

/* The work of a job, from an MsStyleSources to an MsStyle. */
gpointer ms_style_sources_learn(gpointer sources, GCancellable *cancellable);
