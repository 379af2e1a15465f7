/* The levels that share a kit, and what a change to it means for them. It knows no widget. */
#pragma once

#include "editor/document/workspace.h"

/* The levels with the document's kit as they now stand: those that are open and, with `closed_too`,
 * those that are only on disk. */
GPtrArray *ms_kit_users_find(MsWorkspace *workspace, MsDocument *document, bool closed_too);

/* The names of those that paint, drop, put or ask for the thing. */
GStrv ms_kit_users_of_thing(const GPtrArray *users, MsThing thing);

/* A line for each kind of loss that moving them to `kit` brings, with their names. NULL where all
 * can follow. */
char *ms_kit_users_describe_losses(const GPtrArray *users, const MsKit *kit, const MsKitMap *map);
