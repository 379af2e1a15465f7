/* A search for levels, as a designer types it: "uses vase, off target" or "cellar under 20%". A
 * level has to meet every part. It knows no widget. */
#pragma once

#include "editor/judge/pack_level.h"

typedef struct MsQuery MsQuery;

/* Any text is one: what is no known phrase is looked for in names, ids and episodes. */
MsQuery *ms_query_parse(const char *text);
void ms_query_free(MsQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsQuery, ms_query_free)

bool ms_query_matches(const MsQuery *query, MsPackLevel *level);
