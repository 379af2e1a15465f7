/* What a game's levels look like. Once it has learned them, threads may share it. */
#pragma once

#include "cleanup.h"

typedef struct MsStyle MsStyle;

MsStyle *ms_style_new(void);
void ms_style_free(MsStyle *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsStyle, ms_style_free)

/* Keeps a copy of the level. One that cannot be dealt teaches nothing: then it appends why to
 * `findings`, and returns false. The order of the levels is part of the style. */
bool ms_style_learn(MsStyle *style, const MsLevel *level, MsFindings *findings);

int ms_style_count_levels(const MsStyle *style);

/* The names of the things that a new level can feature, up to a NULL. Release with g_strfreev. */
GStrv ms_style_list_things(const MsStyle *style);
